// The burden of proof: how the default reads the columns, and whether it searches them for a shape at all.
import { type Choice, type ColumnFacts, type FitterInput, InputError } from "@principal-curves/core";
import {
  createSpace,
  drain,
  type Sample,
  totalVariance,
  unitFreeSample,
  withoutWildRows,
  withWeight,
} from "@principal-curves/core/internal";
import { drawSummary } from "../summary/summary-curve.js";
import { looksMeasured } from "./marks.js";
import { type ColumnKind, kindOf } from "./reading.js";
import { someColumns } from "./some-columns.js";
import { thinness } from "./thinness.js";
import { prefersOwnUnits } from "./units.js";

/** What the rows have earned. Without one, they are searched with no more asked of a shape than its score. */
type Verdict = "summary curve" | "refined summary curve" | "any shape";

/**
 * The thinness that proves a shape. A filled sheet gives up to 1.6, and nine real tables in ten give less.
 * Where the values look like measures but the names do not, less is asked, and of `x, y` just more than chance gives.
 */
const PROOF = { measures: 1.8, unnamed: 1.4, coordinates: 1.15 };
/**
 * Where the summary curve leaves less of the variance than this, no other shape would order measures better. Refined, it
 * must leave out less of the rows than this.
 */
const LEFT_OVER = 0.05;
/** Among measures, side branches with less of the rows than this are strays beside one curve. */
const LEAST_BRANCHES = 0.1;
/** Clutter may be this share of the rows beside a curve that has no such proof. */
const UNPROVED_CLUTTER = 1 / 3;
/** Among measures, more pieces than this are the records of separate subjects, which would each start from λ = 0. */
const MOST_PIECES = 10;
/** A table is judged by so many rows and columns. More rows would find thin structure in nearly any real table. */
const JUDGED = { rows: 2000, columns: 100 };

/** Some distinct rows, none of them wild: as they stand, or in standard deviations. */
function sampleOf({ points, weights, seed }: FitterInput, standardised: boolean): Sample {
  const sample = unitFreeSample(someColumns(points, JUDGED.columns), weights, JUDGED.rows, seed);
  if (standardised) createSpace(sample.points, sample.weights, { scale: true });
  const { used, kept } = withWeight(sample.points, withoutWildRows(sample.points, sample.weights));
  return { ...sample, ...used, rows: kept?.map((k) => sample.rows[k]) ?? sample.rows };
}

/** What measures have earned, given in standard deviations. */
function verdictOn(sample: Sample): Verdict {
  if (thinness(sample) < PROOF.measures) return "summary curve";
  const { noise = 0 } = drain(drawSummary(sample)).details ?? {};
  const leftOver = ((sample.points.dim - 1) * noise ** 2) / totalVariance(sample.points, sample.weights);
  return leftOver < LEFT_OVER ? "refined summary curve" : "any shape";
}

/** Whether columns that are not named as measures have the marks of measures all the same, and are thin in no units. */
function areShapelessMeasures(input: FitterInput, columns: ColumnFacts, kind?: ColumnKind): boolean {
  const isThin = (standardised: boolean): boolean =>
    thinness(sampleOf(input, standardised)) >= PROOF[kind ?? "unnamed"];
  return looksMeasured(columns) && !isThin(false) && !isThin(true);
}

/** The scale for a summary curve that the user asked for. Columns without telling names are measures at the least sign of it. */
export function chooseForSummary(input: FitterInput, columns: ColumnFacts): Choice {
  const kind = kindOf(input, columns);
  const areMeasures = kind
    ? kind === "measures"
    : input.monotone || columns.unevenSpreads || areShapelessMeasures(input, columns);
  return { scale: areMeasures ? "unskew" : false };
}

/** Whether the user has said that there is more than one gently bent curve, or has shown where it runs. */
function isGuided({ closed, shape = "curve", start, rooted, width, passes, grid }: FitterInput): boolean {
  return Boolean(closed || shape !== "curve" || start || rooted || width || passes || grid);
}

/**
 * Columns are measures if they are scaled, or are named as different quantities, and get the summary curve unless the
 * rows are thin beyond doubt. If they are, that curve is refined, or where it misses them any shape is searched for.
 * Other columns are searched as they stand, unless they have the marks of measures and show no thinness. With `search`,
 * no proof is asked.
 */
export function choose(input: FitterInput, columns: ColumnFacts, search = false): Choice & { verdict?: Verdict } {
  const { scale, unevenSpreads } = columns;
  if (input.monotone && search)
    throw new InputError("auto: monotone draws the summary curve, so it cannot go with search");
  if (input.monotone) return { ...chooseForSummary(input, columns), verdict: "summary curve" };
  const kind = kindOf(input, columns);
  const isExcused = search || isGuided(input);
  if (kind === "measures") {
    const verdict = isExcused ? undefined : verdictOn(sampleOf(input, !scale));
    if (verdict === "summary curve") return { scale: "unskew", verdict };
    const isRoad = verdict === "any shape" && unevenSpreads && prefersOwnUnits(input, unevenSpreads);
    return { scale: !isRoad, verdict };
  }
  if (isExcused || !areShapelessMeasures(input, columns, kind)) return {};
  return { scale: kind === "coordinates" ? false : "unskew", verdict: "summary curve" };
}

/** What {@link choose} found for this input. */
export const verdictOf = ({ choice }: FitterInput): Verdict | undefined => choice?.verdict as Verdict | undefined;

/** Whether measures are a network, if its main path holds this share of the rows. Round cycles, it may hold them all. */
export function provesBranches(share: number): boolean {
  return share < 1 - LEAST_BRANCHES || share === 1;
}

/** Whether the result may have so many pieces. */
export function mayHavePieces(input: FitterInput, count: number): boolean {
  return verdictOf(input) === undefined || count <= MOST_PIECES;
}

/** Whether a curve may call this share of the rows clutter. A filled region is not a ring in clutter. */
export function mayHaveClutter(input: FitterInput, share: number): boolean {
  if (verdictOf(input) === "refined summary curve") return share < LEFT_OVER;
  return share <= UNPROVED_CLUTTER || isGuided(input) || thinness(sampleOf(input, false)) >= PROOF.unnamed;
}
