import { type DataLike, InputError, type Model, type PointsLike, type Smoother } from "@principal-curves/core";
import {
  checkNames,
  columnMoments,
  extent,
  indicesWhere,
  linspace,
  show,
  smoothColumns,
  validate,
} from "@principal-curves/core/internal";
import { SMOOTHER_SCHEMA } from "./along.js";
import {
  batchesOf,
  checkColumns,
  defaultSmoother,
  type Finder,
  GRID_SIZE,
  type LineageSmoothOptions,
  type Observed,
  observedOn,
  readColumns,
  type WeightedLineage,
  weightedLineages,
} from "./lineage-columns.js";

/**
 * How one column's smooths along two lineages differ, over the range of pseudotime in which both have values of it.
 * If there is no such range, the numbers are NaN.
 */
export interface LineageDifference {
  /** The column's name or, if there are none, its index. */
  column: string | number;
  /** The lineage with the higher smooth at `peak`, or null if the smooths do not differ. */
  higher: string | null;
  /** The other lineage, or null. */
  lower: string | null;
  /** `difference` in standard deviations of the column over the two lineages, which count equally. */
  effect: number;
  /** The root mean square of the difference between the smooths, in the column's units. */
  difference: number;
  /** The pseudotime at which the smooths are furthest apart, or NaN if they do not differ. */
  peak: number;
  /** How far apart they are there. */
  largest: number;
  /** The start of the range of pseudotime that is compared. */
  from: number;
  /** The end of that range. */
  to: number;
}

/** The options of {@link lineageDifferences}. */
export interface DifferenceOptions extends LineageSmoothOptions {
  /** The names of the two lineages. It may be left out if the model has just two. */
  between?: readonly string[];
}

/** A difference below this share of the column's mean is rounding error. */
const ROUNDING = 1e-12;

type Difference = Omit<LineageDifference, "column">;

const UNDEFINED: Difference = {
  higher: null,
  lower: null,
  effect: Number.NaN,
  difference: Number.NaN,
  peak: Number.NaN,
  largest: Number.NaN,
  from: Number.NaN,
  to: Number.NaN,
};

/** The two lineages that are named, in any letter case. */
function choosePair(lineages: WeightedLineage[], between: DifferenceOptions["between"]): WeightedLineage[] {
  const known = lineages.map(({ name }) => show(name)).join(", ");
  if (lineages.length < 2) throw new InputError(`a difference needs two lineages; the fit has only ${known}`);
  if (between === undefined && lineages.length === 2) return lineages;
  if (!Array.isArray(between) || between.length !== 2)
    throw new InputError(`between must name two of the lineages, which are ${known}`);
  const pair = between.map(String).map((wanted) => {
    const found =
      lineages.find(({ name }) => name === wanted) ??
      lineages.find(({ name }) => name.toLowerCase() === wanted.toLowerCase());
    if (!found) throw new InputError(`between: there is no lineage ${show(wanted)}; the lineages are ${known}`);
    return found;
  });
  if (pair[0] === pair[1]) throw new InputError(`between names ${show(pair[0].name)} twice; the lineages are ${known}`);
  return pair;
}

/** The difference in each column that is observed on two lineages, or none if their pseudotimes do not overlap. */
function differencesOf(pair: Observed[], names: string[], smoother: Smoother): Difference[] {
  const [[low, high], [otherLow, otherHigh]] = pair.map(({ t }) => extent(t));
  const [from, to] = [Math.max(low, otherLow), Math.min(high, otherHigh)];
  if (!(from < to)) return [];
  const grid = linspace(from, to, GRID_SIZE);
  const [first, second] = pair.map(({ y, t, w }) => smoothColumns(smoother, { t, w }, y)(grid));
  const [a, b] = pair.map(({ y, w }) => columnMoments(y, w));
  return Array.from({ length: first.dim }, (_, j) => {
    let [squares, gap, peak] = [0, 0, Number.NaN];
    for (let k = 0, at = j; k < GRID_SIZE; k++, at += first.dim) {
      const here = first.data[at] - second.data[at];
      squares += here * here;
      if (Math.abs(here) > Math.abs(gap)) [gap, peak] = [here, grid[k]];
    }
    if (Math.abs(gap) <= ROUNDING * Math.abs(a.means[j]))
      return { ...UNDEFINED, effect: 0, difference: 0, largest: 0, from, to };
    const variance = (a.variances[j] + b.variances[j]) / 2 + (a.means[j] - b.means[j]) ** 2 / 4;
    const difference = Math.sqrt(squares / GRID_SIZE);
    const [higher, lower] = gap > 0 ? names : names.toReversed();
    const effect = difference / Math.sqrt(variance);
    return { higher, lower, effect, difference, peak, largest: Math.abs(gap), from, to };
  });
}

/** Projects the rows on the lineages once, and returns a function that compares any columns between two of them. */
export function differenceFinder(
  model: Model,
  rows: DataLike,
  { names: _, weights, between, ...options }: DifferenceOptions,
): Finder<LineageDifference> {
  const { smoother = defaultSmoother() } = validate("lineageDifferences", SMOOTHER_SCHEMA, options);
  const pair = choosePair(weightedLineages(model, rows, weights), between);
  const onEither = indicesWhere(pair[0].weight.length, (i) => pair[0].weight[i] + pair[1].weight[i] > 0);
  const lineageNames = pair.map(({ name }) => name);
  return (values, names) => {
    checkColumns(pair[0], values, names);
    return batchesOf(values, onEither).flatMap((batch) => {
      const [first, second] = pair.map((lineage) => observedOn(lineage, values, batch));
      const found = first && second ? differencesOf([first, second], lineageNames, smoother) : [];
      return Array.from(batch, (j, k) => ({ column: names?.[j] ?? j, ...(found[k] ?? UNDEFINED) }));
    });
  };
}

const rankOf = ({ effect }: LineageDifference): number => (Number.isNaN(effect) ? -1 : effect);

/** Orders differences by falling `effect`, with those that have none last. */
export const byEffect = (a: LineageDifference, b: LineageDifference): number => rankOf(b) - rankOf(a);

/**
 * Ranks additional `columns`, such as genes, by how far apart their smooths along two lineages are at equal
 * pseudotimes. The arguments are as for `lineageTrends`. There are no p-values: the lineages were estimated from the
 * same data, so they would be too small.
 */
export function lineageDifferences(
  model: Model,
  rows: DataLike,
  columns: PointsLike | ArrayLike<number>,
  options: DifferenceOptions = {},
): LineageDifference[] {
  checkNames("lineageDifferences", options, ["between", "names", "weights", "smoother"]);
  const find = differenceFinder(model, rows, options);
  return find(readColumns(columns), options.names).sort(byEffect);
}
