import { checkSize } from "@principal-curves/core/internal";
import { TEXT_LIMITS } from "../text/limits.js";
import { LINE_END, type OpenText } from "../text/open.js";
import { dataRows } from "./data-rows.js";
import { findStart, namesOf } from "./header.js";
import { findNumberStyle } from "./numbers.js";
import { type Batch, sampleRows, streamRows } from "./rows.js";
import { findSeparator } from "./separator.js";
import type { Layout, Row, Table, TableOptions } from "./table.js";

/** Builds a table from batches. With `keep`, they are cached up to a size limit so that it can be read again. */
function tableOf(layout: Layout, batches: AsyncIterable<Batch>, keep = false): Table {
  let kept: Batch["again"][] | undefined;
  async function* first(): AsyncGenerator<Row[]> {
    let [cached, size]: [typeof kept, number] = [keep ? [] : undefined, 0];
    for await (const { rows, length, again } of batches) {
      size += length;
      if (size > TEXT_LIMITS.kept) cached = undefined;
      cached?.push(again);
      yield rows;
    }
    kept = cached;
  }
  function* replay(): Generator<Row[]> {
    for (const make of kept ?? []) yield make();
  }
  const again = (): Table | undefined => kept && { layout, batches: dataRows(replay(), layout), again };
  return { layout, batches: dataRows(first(), layout), again };
}

/** Detects the layout of delimited text from its first lines, and streams its rows. */
export function textTable({ head, chunks, byteOrderMark }: OpenText, options: TableOptions): Table {
  const separator = findSeparator(head);
  const sample = sampleRows(head, separator);
  const start = findStart(sample, separator, options.header);
  const { header, width, line } = start;
  checkSize(0, width);

  const data = sample.filter((row) => !row.comment && row.line >= line + (header ? 1 : 0));
  // A line end within quotes belongs to a cell.
  const [newline] = LINE_END.exec(head.replace(/"[^"]*"/g, "")) ?? [];
  const layout: Layout = {
    ...findNumberStyle(
      data.flatMap((row) => row.cells),
      separator,
      options.decimal,
    ),
    separator,
    newline: newline === "\r\n" ? newline : "\n",
    byteOrderMark,
    fromValues: false,
    unit: "line",
    header,
    names: namesOf(start),
    firstLine: line,
  };
  const expectedRows = options.size && (sample.length * options.size) / head.length;
  return { ...tableOf(layout, streamRows(chunks, layout, line), options.keep), expectedRows };
}
