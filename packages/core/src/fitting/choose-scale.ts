// Lets the method say how the columns are to be read.
import { selectRows, selectValues } from "../geometry/points.js";
import { columnSpreads, type Space } from "../geometry/space.js";
import type { WeightedRows } from "../numerics/sampling.js";
import type { Choice, FitterInput } from "../plugins/fitter.js";
import type { CheckedOptions } from "./options.js";

/** Units may differ if, in order of their spreads, one column spreads this many times as far as the next. */
const UNIT_GAP = 10;
/** That is judged on as many rows as hold this many values, within these bounds. */
const JUDGED = { values: 30_000, fewest: 2000, most: 10_000 };

function fewRows({ points, weights }: WeightedRows): WeightedRows {
  const step = Math.ceil(points.n / Math.max(JUDGED.fewest, Math.min(JUDGED.most, JUDGED.values / points.dim)));
  if (step === 1) return { points, weights };
  const rows = Int32Array.from({ length: Math.ceil(points.n / step) }, (_, k) => k * step);
  return { points: selectRows(points, rows), weights: selectValues(weights, rows) };
}

function unevenSpreadsOf({ points, weights }: WeightedRows, centre: number[]): number[] | undefined {
  const spreads = columnSpreads(points, weights, centre);
  const ranked = spreads.filter((spread) => spread > 0).sort((a, b) => a - b);
  const hasGap = ranked.some((spread, k) => ranked[k + 1] > UNIT_GAP * spread);
  return hasGap ? spreads.map((spread) => spread || 1) : undefined;
}

/** The method's reading of the columns, in which the user's `scale` stands. A width, passes or an area imply one unit of length. */
export function chooseScale(input: FitterInput, { centre }: Space, options: CheckedOptions): Choice {
  const { method, geo, width, passes, area, columns: names } = options;
  const scale = options.scale ?? (geo || width || passes || area ? false : undefined);
  if (!method.choose && !method.prefersScaled) return { scale };
  const few = fewRows(input);
  const unevenSpreads = scale === undefined ? unevenSpreadsOf(few, centre) : undefined;
  const choice = method.choose?.(input, { scale, names, centre, few, unevenSpreads });
  return {
    ...choice,
    scale: scale ?? choice?.scale ?? (unevenSpreads && method.prefersScaled?.(input, unevenSpreads)),
  };
}
