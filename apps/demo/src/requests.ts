// Parses the text of the controls into requests for the reader, the fit and the writer.

import { findLonLat, rowOf, SHAPES } from "@principal-curves/core/internal";
import {
  type ColumnRoles,
  type FileOptions,
  MAX_TRENDS_DF,
  type ModelColumns,
  oneName,
  PERIODS_EXAMPLE,
  parsePeriods,
  parseWays,
  savedModels,
  splitNames,
  WAYS_EXAMPLE,
  type Wishes,
} from "@principal-curves/io/internal";
import { type FitOptions, InputError, type Points } from "principal-curves";
import type { Values } from "./form/controls.js";
import type { OpenModel } from "./saved-model.js";
import type { Choice } from "./settings.js";

/** Where the rows come from, and how they are read. */
export interface ReadRequest {
  origin: { dataset: Choice<"dataset"> } | { drawing: number[] } | { files: File[] };
  options: Omit<FileOptions, "formats">;
  genes: { layer?: string; geneNames?: string };
  roles: ColumnRoles;
  /** The columns of the model on which the rows are to be placed. */
  model?: ModelColumns;
}

/** One fit of those rows. */
export interface FitRequest {
  method: Choice<"fitter">;
  options: Pick<
    FitOptions,
    "closed" | "shape" | "scale" | "monotone" | "periodic" | "width" | "from" | "ends" | "seed"
  >;
  resampling?: { replicates: number; level?: number };
  /** The method whose fit is the start. */
  start?: string;
  model?: { name: string; use: "place" | "start"; hasGroups: boolean };
  /** For the trends that are drawn. */
  wishes: Pick<Wishes, "level" | "trendsDf">;
  /** The folds of a cross-validation, if the user gave them. */
  folds?: number;
}

/** How the files are to be written. */
export interface Writing {
  wishes: Wishes;
  asParquet: boolean;
  bezierTolerance?: number;
  /** The two lineages whose differences are listed. */
  between?: string[];
}

const numberIn = (text?: string): number | undefined => (text === undefined ? undefined : Number(text));
const switchIn = (text?: string): boolean | undefined => (text === undefined ? undefined : text === "true");

const scaleIn = (text?: string): FitOptions["scale"] => (text === "unskew" ? text : switchIn(text));
const namesIn = (text?: string): string[] | undefined => (text ? splitNames(text) : undefined);

function pointIn(text: string): number[] | undefined {
  const point = text.split(",").map((part) => (part.trim() ? Number(part) : Number.NaN));
  return point.every(Number.isFinite) ? point : undefined;
}

/** The text that a click on a row puts in the control `from`. */
export const rowText = (row: number): string => `row ${row + 1}`;
const ROW = /^row (\d+)$/i;

/** Whether `from` is a row or a point, which does not require reading the table again. */
const isPlace = (from: string): boolean => ROW.test(from) || (pointIn(from)?.length ?? 0) > 1;

function columnsOf(saved: OpenModel["saved"]): ModelColumns {
  const [{ columns, space }] = savedModels(saved);
  return { columns, space, by: "groups" in saved ? saved.by : undefined };
}

/** Builds the request to read the rows. `names` are the table's columns, once they are known. */
export function readRequestOf(
  origin: ReadRequest["origin"],
  values: Values,
  names: readonly string[] = [],
  placedOn?: OpenModel["saved"],
): ReadRequest {
  const { decimal, encoding, layer, geneNames, weights, time, passes, labels, by, from, rising } = values;
  const geo = values.geo === "sky" ? values.geo : switchIn(values.geo);
  const [smooth, embedding, to] = [values.smooth, values.embedding, values.to].map(namesIn);
  const header = numberIn(values.header);
  if (header !== undefined && !(Number.isInteger(header) && header >= 0))
    throw Object.assign(new InputError("expected a whole number, 0 or more"), { option: "header" });
  const root = from === undefined || isPlace(from) ? undefined : (pointIn(from) ?? oneName(from));
  return {
    origin,
    options: {
      decimal: decimal as FileOptions["decimal"],
      encoding,
      header,
      outline: switchIn(values.outline),
      geo: geo && true,
      background: values.background as FileOptions["background"],
    },
    genes: { layer, geneNames },
    model: placedOn && columnsOf(placedOn),
    roles: {
      ...{ columns: namesIn(values.columns), geo, area: switchIn(values.area), weights, time, passes, labels, by },
      ...{ from: root, to, smooth, embedding },
      // These affect reading only if the table has longitude and latitude. Other tables need not be read again.
      ...(findLonLat(names) && {
        scale: scaleIn(values.scale),
        monotone: values.ways !== undefined || switchIn(values.monotone),
        periodic: values.periodic,
      }),
      ...{ rising, missing: values.missing === "fit" ? values.missing : undefined },
    },
  };
}

function placeIn(from: string, points: Points): number[] | undefined {
  const row = Number(ROW.exec(from)?.[1] ?? Number.NaN);
  if (Number.isNaN(row)) return pointIn(from);
  if (row < 1 || row > points.n) throw new InputError(`from must be a row from 1 to ${points.n}; got ${row}`);
  return [...rowOf(points, row - 1)];
}

function endsIn(text: string): FitOptions["ends"] {
  const ends = text.split(/[:;]/).map((end) => (end.trim() ? pointIn(end) : null));
  if (ends.length !== 2 || ends.includes(undefined))
    throw new InputError("ends must be two points, such as 0,0:6,0; leave one out to keep it free");
  return ends as unknown as FitOptions["ends"];
}

function periodsIn(text: string): FitOptions["periodic"] {
  const periods = parsePeriods(text);
  if (periods === undefined) throw new InputError(`periodic must be ${PERIODS_EXAMPLE}`);
  return periods;
}

function waysIn(text: string): FitOptions["monotone"] {
  const ways = parseWays(text);
  if (ways === undefined) throw new InputError(`ways must be ${WAYS_EXAMPLE}`);
  return ways;
}

/** The number in a control, if it has one. It throws unless that is as `expected`. */
function checked(
  values: Values,
  name: keyof Values,
  expected: string,
  holds: (value: number) => boolean,
): number | undefined {
  const value = numberIn(values[name]);
  if (value !== undefined && !holds(value)) throw new InputError(`${name} must be ${expected}; got ${value}`);
  return value;
}

function trendWishesOf(values: Values): FitRequest["wishes"] {
  return {
    level: checked(values, "level", "above 0 and below 1, such as 0.9", (level) => level > 0 && level < 1),
    trendsDf: checked(values, "trendsDf", `from 2 to ${MAX_TRENDS_DF}`, (df) => df >= 2 && df <= MAX_TRENDS_DF),
  };
}

export function fitRequestOf(method: Choice<"fitter">, values: Values, points: Points, open?: OpenModel): FitRequest {
  const { shape, from, ends, ways, start } = values;
  const [replicates, wishes] = [numberIn(values.replicates) ?? 0, trendWishesOf(values)];
  const folds = checked(
    values,
    "folds",
    "a whole number, at least 2, or 0",
    (k) => Number.isInteger(k) && k !== 1 && k >= 0,
  );
  const model: FitRequest["model"] = open && {
    name: open.name,
    use: values.use === "start" ? "start" : "place",
    hasGroups: "groups" in open.saved,
  };
  if (model && start) throw new InputError("start cannot go with a saved model, which is the start already");
  if (model?.use === "start" && model.hasGroups)
    throw new InputError(`${model.name} has a model for each group, and a fit starts from one`);
  if (folds && (model ?? start ?? values.by))
    throw new InputError("folds makes each fit afresh on a part of one table, so it cannot go with groups or a start");
  const isOneCurve = shape === "open" || shape === "loop";
  return {
    method,
    options: {
      closed: isOneCurve ? shape === "loop" : undefined,
      shape: isOneCurve ? "curve" : SHAPES.find((name) => name === shape),
      scale: scaleIn(values.scale),
      monotone: ways === undefined ? switchIn(values.monotone) : waysIn(ways),
      periodic: values.periodic === undefined ? undefined : periodsIn(values.periodic),
      width: numberIn(values.width),
      from: from !== undefined && isPlace(from) ? placeIn(from, points) : undefined,
      ends: ends === undefined ? undefined : endsIn(ends),
      seed: numberIn(values.seed),
    },
    resampling: replicates === 0 ? undefined : { replicates, level: wishes.level },
    ...{ start, model, wishes, folds },
  };
}

export function writingOf(values: Values): Writing {
  const { offsets, widths, perRow, stations, format, between } = values;
  return {
    wishes: {
      offsets: switchIn(offsets),
      widths: switchIn(widths),
      perRow: switchIn(perRow),
      stations: numberIn(stations),
      ...trendWishesOf(values),
    },
    asParquet: format === "parquet",
    bezierTolerance: checked(values, "bezierTolerance", "above 0", (tolerance) => tolerance > 0),
    between: namesIn(between),
  };
}
