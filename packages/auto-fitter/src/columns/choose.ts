// Decides how the default fit scales the columns, and whether there is enough evidence to search for a shape.
import { type Choice, type ColumnFacts, type FitterInput, InputError } from "@principal-curves/core";
import {
  createSpace,
  drain,
  type Sample,
  totalVariance,
  unitFreeSample,
  withoutGrossOutlierRows,
  withWeight,
} from "@principal-curves/core/internal";
import { drawSummary } from "../summary/summary-curve.js";
import { type ColumnKind, kindOf } from "./kind.js";
import { looksMeasured } from "./looks-measured.js";
import { someColumns } from "./some-columns.js";
import { linesUpWithin, thinness } from "./thinness.js";
import { prefersOwnUnits } from "./units.js";

/** How much freedom the evidence allows the fit. Without a verdict, the score alone chooses the shape. */
type Verdict = "summary curve" | "refined summary curve" | "any shape";

/**
 * Minimum `thinness` for a search, by what the column names suggest. A filled sheet gives up to 1.6, and nine real
 * tables in ten give less. The threshold for coordinates is just above chance.
 */
const MIN_THINNESS = { measures: 1.8, unnamed: 1.4, coordinates: 1.15 };
/**
 * The summary curve is only refined if it leaves less than this fraction of the variance unexplained. The refined curve
 * must then class less than this fraction of the rows as clutter.
 */
const MAX_UNEXPLAINED = 0.05;
/** For measures, side branches that hold less than this fraction of the rows are treated as outliers of one curve. */
const MIN_BRANCH_SHARE = 0.1;
/** Maximum clutter fraction for a curve whose rows do not pass the thinness test. */
const MAX_UNTESTED_CLUTTER = 1 / 3;
/** For measures, more components than this are taken to be separate subjects, which would each start at λ = 0. */
const MAX_PIECES = 10;
/** Size of the sample that is tested. With more rows, nearly any real table would show thin structure. */
const TESTED = { rows: 2000, columns: 100 };

/** A sample of distinct rows without gross outliers, optionally standardised. */
function sampleOf({ points, weights, seed }: FitterInput, standardised: boolean): Sample {
  const sample = unitFreeSample(someColumns(points, TESTED.columns), weights, TESTED.rows, seed);
  if (standardised) createSpace(sample.points, sample.weights, { scale: true });
  const { used, kept } = withWeight(sample.points, withoutGrossOutlierRows(sample.points, sample.weights));
  return { ...sample, ...used, rows: kept?.map((k) => sample.rows[k]) ?? sample.rows };
}

/** The verdict for standardised measures. */
function verdictOn(sample: Sample): Verdict {
  if (thinness(sample) < MIN_THINNESS.measures) return "summary curve";
  const { noise = 0 } = drain(drawSummary(sample)).details ?? {};
  const unexplained = ((sample.points.dim - 1) * noise ** 2) / totalVariance(sample.points, sample.weights);
  return unexplained < MAX_UNEXPLAINED ? "refined summary curve" : "any shape";
}

/** Whether columns not named as measures look like measures, and fail the thinness test both raw and standardised. */
function areShapelessMeasures(input: FitterInput, columns: ColumnFacts, kind?: ColumnKind): boolean {
  if (!looksMeasured(columns)) return false;
  const isThin = (sample: Sample): boolean => thinness(sample) >= MIN_THINNESS[kind ?? "unnamed"];
  const raw = sampleOf(input, false);
  return !isThin(raw) && !isThin(sampleOf(input, true)) && !linesUpWithin(raw);
}

/** Chooses the scale for an explicit summary curve. Any sign that unnamed columns are measures is enough. */
export function chooseForSummary(input: FitterInput, columns: ColumnFacts): Choice {
  const kind = kindOf(input, columns);
  const areMeasures = kind
    ? kind === "measures"
    : input.monotone || columns.unevenSpreads || areShapelessMeasures(input, columns);
  return { scale: areMeasures ? "unskew" : false };
}

/** Whether the options imply a shape beyond one gently bent curve, or say where it runs. */
function isGuided({ closed, shape = "curve", start, rooted, width, passes }: FitterInput): boolean {
  return Boolean(closed || shape !== "curve" || start || rooted || width || passes);
}

/**
 * Chooses the scale and the verdict. Measures (columns that are scaled, or named as different quantities) get the
 * summary curve unless they pass the thinness test. If they pass, that curve is refined or, if it fits poorly, any
 * shape is allowed. Other columns are searched unscaled, unless they look like measures and fail the test. `search`
 * skips the test.
 */
export function choose(input: FitterInput, columns: ColumnFacts, search = false): Choice & { verdict?: Verdict } {
  const { scale, unevenSpreads } = columns;
  if (input.monotone && search)
    throw new InputError("auto: monotone draws the summary curve, so it cannot go with search");
  if (input.monotone) return { ...chooseForSummary(input, columns), verdict: "summary curve" };
  const kind = kindOf(input, columns);
  const skipsTest = search || isGuided(input);
  if (kind === "measures") {
    const verdict = skipsTest ? undefined : verdictOn(sampleOf(input, !scale));
    if (verdict === "summary curve") return { scale: "unskew", verdict };
    const isRoad = verdict === "any shape" && unevenSpreads && prefersOwnUnits(input, unevenSpreads);
    return { scale: !isRoad, verdict };
  }
  if (skipsTest || !areShapelessMeasures(input, columns, kind)) return {};
  return { scale: kind === "coordinates" ? false : "unskew", verdict: "summary curve" };
}

/** The verdict that {@link choose} gave this input. */
export const verdictOf = ({ choice }: FitterInput): Verdict | undefined => choice?.verdict as Verdict | undefined;

/** Whether measures keep a network whose main path holds this fraction of the rows. With cycles it may hold all. */
export function keepsBranches(share: number): boolean {
  return share < 1 - MIN_BRANCH_SHARE || share === 1;
}

/** Whether the result may have this many connected components. */
export function mayHavePieces(input: FitterInput, count: number): boolean {
  return verdictOf(input) === undefined || count <= MAX_PIECES;
}

/** Whether a curve may class this fraction of the rows as clutter. It stops a filled region passing for a ring. */
export function mayHaveClutter(input: FitterInput, share: number): boolean {
  if (verdictOf(input) === "refined summary curve") return share < MAX_UNEXPLAINED;
  return share <= MAX_UNTESTED_CLUTTER || isGuided(input) || thinness(sampleOf(input, false)) >= MIN_THINNESS.unnamed;
}
