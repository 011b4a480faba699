// The files that are made from the rows and a fit.

import {
  bezierListing,
  bezierSvg,
  collectDifferences,
  columnTypes,
  curveListing,
  curveMap,
  type Data,
  encodeLines,
  extendedColumns,
  formatFor,
  type Listing,
  lineageListing,
  listingColumns,
  outcomeOf,
  ownFurther,
  rowColumns,
  tableLines,
  trendListing,
  writeListing,
} from "@principal-curves/io/internal";
import { type ColumnTable, type Fit, type GroupFits, save } from "principal-curves";
import { parquet } from "principal-curves/formats";
import type { ReadRequest, Writing } from "../requests.js";
import { ifIncluded, openSource } from "./open.js";

/** A request for an exported file. */
export interface WriteRequest extends Writing {
  what: "rows" | "curve" | "geojson" | "gpx" | "bezier" | "trends" | "differences" | "lineages" | "model";
  readRequest: ReadRequest;
  data: Data;
  result: Fit | GroupFits;
}

type Chunks = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

async function contentOf(
  { what, readRequest, data, result, wishes, asParquet, bezierTolerance, between }: WriteRequest,
  report: (share: number) => void,
): Promise<[suffix: string, Chunks]> {
  const outcome = outcomeOf(data, result, wishes);
  const { open } = openSource(readRequest, report).source;
  const suffix = data.layout.separator === "\t" ? "tsv" : "csv";
  const format = formatFor(suffix, data.layout);
  const stored = (table: ColumnTable): [string, Chunks] => ["parquet", ifIncluded(parquet()).write?.(table) ?? []];
  const listed = (listing: Listing): [string, Chunks] =>
    asParquet ? stored(listingColumns(listing)) : [suffix, writeListing(listing, format)];
  async function* rows(): AsyncGenerator<Uint8Array> {
    for await (const lines of tableLines(await open(), rowColumns(outcome), format)) yield encodeLines(lines);
  }
  switch (what) {
    case "rows":
      return asParquet
        ? stored(extendedColumns(await open(), await columnTypes(await open()), rowColumns(outcome)))
        : [suffix, rows()];
    case "curve":
      return listed(curveListing(outcome));
    case "bezier":
      return data.points.dim === 2
        ? ["svg", [bezierSvg(outcome, bezierTolerance)]]
        : listed(bezierListing(outcome, bezierTolerance));
    case "trends":
      return listed(await trendListing(outcome, ownFurther(open, data, readRequest.roles)));
    case "differences": {
      const differences = collectDifferences(outcome, between);
      for await (const block of ownFurther(open, data, readRequest.roles)) differences.add(block);
      return listed(differences.finish());
    }
    case "lineages":
      return listed(lineageListing(outcome));
    case "model":
      return ["json", [save(result, { columns: data.columns })]];
    default:
      return [what, [curveMap(outcome, what)]];
  }
}

export async function write(
  request: WriteRequest,
  report: (share: number) => void,
): Promise<{ suffix: string; blob: Blob }> {
  const [suffix, content] = await contentOf(request, report);
  const chunks: BlobPart[] = [];
  for await (const chunk of content) chunks.push(chunk as BlobPart);
  return { suffix, blob: new Blob(chunks) };
}
