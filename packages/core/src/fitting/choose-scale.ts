// Asks the method whether to standardise the columns.
import { selectRows, selectValues } from "../geometry/points.js";
import { columnSpreads, type Space } from "../geometry/space.js";
import type { WeightedRows } from "../numerics/sampling.js";
import type { Choice, FitterInput } from "../plugins/fitter.js";
import type { CheckedOptions } from "./options.js";

/** Ratio between consecutive sorted standard deviations above which the columns may be in different units. */
const MAX_SPREAD_RATIO = 10;
/** The sample has as many rows as hold `values` cells, within these bounds. */
const SAMPLE = { values: 30_000, min: 2000, max: 10_000 };

function systematicSample({ points, weights }: WeightedRows): WeightedRows {
  const step = Math.ceil(points.n / Math.max(SAMPLE.min, Math.min(SAMPLE.max, SAMPLE.values / points.dim)));
  if (step === 1) return { points, weights };
  const rows = Int32Array.from({ length: Math.ceil(points.n / step) }, (_, k) => k * step);
  return { points: selectRows(points, rows), weights: selectValues(weights, rows) };
}

function unevenSpreadsOf({ points, weights }: WeightedRows, centre: number[]): number[] | undefined {
  const spreads = columnSpreads(points, weights, centre);
  const ranked = spreads.filter((spread) => spread > 0).sort((a, b) => a - b);
  const hasGap = ranked.some((spread, k) => ranked[k + 1] > MAX_SPREAD_RATIO * spread);
  return hasGap ? spreads.map((spread) => spread || 1) : undefined;
}

/** The method's choice of scaling, unless the user gave `scale`. `geo`, `width`, `passes` and `area` imply none. */
export function chooseScale(input: FitterInput, { centre, periodic }: Space, options: CheckedOptions): Choice {
  const { method, geo, width, passes, area, columns: names } = options;
  const scale = options.scale ?? (geo || width || passes || area ? false : undefined);
  if (area || (!method.choose && !method.prefersScaled)) return { scale };
  const few = systematicSample(input);
  // An angle is no measure. It shares a unit with the other columns unless it spreads far more or less than they do.
  if (periodic) return { scale: scale ?? (periodic.includes(null) && unevenSpreadsOf(few, centre) !== undefined) };
  const unevenSpreads = scale === undefined ? unevenSpreadsOf(few, centre) : undefined;
  const choice = method.choose?.(input, { scale, names, centre, few, unevenSpreads });
  return {
    ...choice,
    scale: scale ?? choice?.scale ?? (unevenSpreads && method.prefersScaled?.(input, unevenSpreads)),
  };
}
