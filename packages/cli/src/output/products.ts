import { basename } from "node:path";
import { type Fit, InputError, type PlotInput, type Points, type Widths, widthAlong } from "@principal-curves/core";
import { bandRadius, columnOf } from "@principal-curves/core/toolkit";
import {
  type Data,
  formatFor,
  type Lines,
  lineageValues,
  type NamedValues,
  resultColumns,
  type Table,
  tableLines,
  toGeoJson,
  toGpx,
  widthValues,
  writeCurves,
} from "@principal-curves/io";
import { embedFit, smoothAlong, type Trends } from "@principal-curves/smoothers";
import type { Report } from "../terminal.js";
import { isTrackName, suffixOf } from "./names.js";
import type { Content } from "./write.js";

/** A fit, its table, and the trends of the further columns. */
export interface Outcome {
  data: Data;
  result: Fit;
  trends?: Trends;
  widths?: Widths;
}

export function outcomeOf(data: Data, result: Fit, withWidths = data.options.area): Outcome {
  return {
    data,
    result,
    trends: data.smooth && smoothAlong(result, data.smooth.points),
    widths: withWidths ? widthAlong(result) : undefined,
  };
}

function trendValues({ smooth }: Data, points: Points | undefined): NamedValues {
  return (smooth?.names ?? []).map((name, j) => [
    `smooth_${name}`,
    (i) => points?.data[i * points.dim + j] ?? Number.NaN,
  ]);
}

/** The table's rows, each with its results. A row that was not fitted keeps its place. */
export function rowTable(
  path: string,
  table: Table,
  { data, result, trends, widths }: Outcome,
  perRow: boolean,
  report: Report,
): AsyncIterable<Lines> {
  const { uncertainty } = result;
  const listed = {
    ...(uncertainty && { lambdaLow: uncertainty.lambdaLow, lambdaHigh: uncertainty.lambdaHigh }),
    ...(perRow && result.perRow),
  };
  const snake = (name: string): string => name.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
  const more: NamedValues = Object.entries(listed).map(([name, values]) => [snake(name), (i) => values[i]]);
  const { names, next } = resultColumns(result, result, data.columns, [
    ...widthValues(widths?.atRows),
    ...more,
    ...trendValues(data, trends?.atRows),
    ...lineageValues(result, data.points),
  ]);
  let row = 0;
  function nextRow(): readonly number[] {
    if (row++ % 1024 === 0) report(row / data.points.n);
    return next();
  }
  return tableLines(table, { names, next: nextRow }, formatFor(suffixOf(path), table.layout));
}

/** Throws unless the curve can be written under this name. */
export function checkCurveName(path: string, { options, points: { dim } }: Data): void {
  if (suffixOf(path) === "gpx" && !options.geo)
    throw new InputError(`--curve ${path} needs --geo, with longitude and latitude`);
  if (isTrackName(path) && (dim < 2 || dim > 3))
    throw new InputError(`--curve ${path} needs 2 or 3 columns; got ${dim}`);
}

/** The curves as a table or, by the file's name, as GPX or GeoJSON. */
export function curveFile(path: string, { data, result, trends, widths }: Outcome): Content {
  if (isTrackName(path)) {
    const height = data.smooth?.names.findIndex((name) => /^(ele|alt|height)/i.test(name)) ?? -1;
    const elevations = height < 0 ? undefined : trends?.atVertices.map((points) => columnOf(points, height));
    return [suffixOf(path) === "gpx" ? toGpx(result, elevations) : toGeoJson(result, elevations, widths?.atVertices)];
  }
  const bandOn = (c: number): NamedValues => {
    const radiusAt = result.uncertainty && bandRadius(result.uncertainty, c);
    return radiusAt ? [["band", (k) => radiusAt(result.curves[c].arcLength[k])]] : [];
  };
  return writeCurves(result, data.columns, formatFor(suffixOf(path), data.layout), (c) => [
    ...bandOn(c),
    ...widthValues(widths?.atVertices[c]),
    ...trendValues(data, trends?.atVertices[c]),
  ]);
}

/** What the plots show: the fit, in the embedding if there is one. */
export function pictureOf({ data, result }: Outcome, source: string): PlotInput & { title: string } {
  const title = basename(source);
  const { embedding } = data;
  if (!embedding) return { points: data.points, result, columns: data.columns, title };
  const { points, names } = embedding;
  const branch = result.branch.map((own, i) =>
    points.data.subarray(i * points.dim, (i + 1) * points.dim).includes(Number.NaN) ? -1 : own,
  );
  return { points, result: { ...embedFit(result, points), branch }, columns: names, title };
}
