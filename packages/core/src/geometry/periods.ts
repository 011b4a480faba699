// Columns that wrap round, such as angles and times of day.
import { differences, extent, wrap } from "../numerics/statistics.js";
import { columnOf, createPoints, type Points } from "./points.js";

/** How a periodic column enters the fitting space. */
export interface Period {
  length: number;
  /** Values are returned in [low, low + length). */
  low: number;
  /**
   * The value at which the column is unrolled into a line, in a gap that holds no rows. If the rows go all the way
   * round there is none, and the column becomes the two coordinates of a circle whose circumference is the period.
   */
  cut?: number;
}

/** A period, or null, for each column. */
export type Periods = (Period | null)[];

/** The widest gap between the values is no chance if it is `ratio` times as wide as the gap of this `rank`. */
const GAP = { ratio: 4, rank: 5 };

const isCircle = (period: Period | null): boolean => period !== null && period.cut === undefined;

/** The middle of the widest gap between some values on a circle, if chance does not explain that gap. */
function cutOf(values: Float64Array, length: number): number | undefined {
  const sorted = values.map((value) => wrap(value, length)).sort();
  const gaps = new Float64Array(sorted.length).fill(sorted[0] + length - sorted[sorted.length - 1]);
  gaps.set(differences(sorted));
  const ranked = gaps.filter((gap) => gap > 0).sort();
  const [widest, usual] = [ranked[ranked.length - 1], ranked[Math.max(0, ranked.length - GAP.rank)]];
  return widest >= Math.min(length / 2, GAP.ratio * usual) ? sorted[gaps.indexOf(widest)] + widest / 2 : undefined;
}

/** Finds how each periodic column of some rows is best laid out. */
export function createPeriods(points: Points, lengths: readonly (number | null)[]): Periods {
  return lengths.map((length, j) => {
    if (length === null) return null;
    const values = columnOf(points, j);
    const [least, most] = extent(values);
    const low = [0, -length / 2].find((from) => least >= from && most <= from + length) ?? least;
    const cut = cutOf(values, length);
    return { length, low, ...(cut !== undefined && { cut }) };
  });
}

/** The columns that become circles. The second coordinate of each follows all the other columns, in this order. */
export function circlesOf(periods: Periods): number[] {
  return [...periods.keys()].filter((j) => isCircle(periods[j]));
}

/** The points in coordinates that have no seam among the rows. */
export function unwrapColumns(periods: Periods, { data, n, dim }: Points): Points {
  const circles = circlesOf(periods);
  const out = createPoints(n, dim + circles.length);
  for (const [j, period] of periods.entries()) {
    const second = dim + circles.indexOf(j);
    for (let i = 0; i < n; i++) {
      const x = data[i * dim + j];
      if (!period) out.data[i * out.dim + j] = x;
      else if (period.cut !== undefined) out.data[i * out.dim + j] = period.cut + wrap(x - period.cut, period.length);
      else {
        const radius = period.length / (2 * Math.PI);
        out.data[i * out.dim + j] = radius * Math.cos(x / radius);
        out.data[i * out.dim + second] = radius * Math.sin(x / radius);
      }
    }
  }
  return out;
}

/** A value keeps this fraction of the period clear of a cut, so that rounding cannot take it to the other side. */
const CUT_MARGIN = 1e-9;

/** The inverse of `unwrapColumns`. A point off a circle is taken at its angle, and one past a cut stops at the cut. */
export function wrapColumns(periods: Periods, { data, n, dim }: Points): Points {
  const circles = circlesOf(periods);
  const out = createPoints(n, periods.length);
  for (const [j, period] of periods.entries()) {
    const second = periods.length + circles.indexOf(j);
    for (let i = 0; i < n; i++) {
      let x = data[i * dim + j];
      if (period && !Number.isNaN(x)) {
        const { length, low, cut } = period;
        if (cut === undefined) x = (Math.atan2(data[i * dim + second], x) * length) / (2 * Math.PI);
        else x = cut + length * Math.max(CUT_MARGIN, Math.min(1 - CUT_MARGIN, (x - cut) / length));
        x = low + wrap(x - low, length);
      }
      out.data[i * out.dim + j] = x;
    }
  }
  return out;
}

/** The difference `to` − `from`, taken the shorter way round. */
export const stepRound = (from: number, to: number, length: number): number =>
  wrap(to - from + length / 2, length) - length / 2;
