// What the default does when the user takes the rows for a trajectory.
import {
  type FitterInput,
  type FitterResult,
  type FitterRun,
  type FitterStep,
  type Smoother,
  sliceCurve,
} from "@principal-curves/core";
import { averagesPasses, sampleRows, wantsCurve } from "@principal-curves/core/internal";
import { type LineagesDetails, lineages } from "@principal-curves/lineage-fitter";
import type { AutoDetails } from "../details.js";
import { glance } from "../search/explore.js";
import {
  FEW_COLUMNS,
  hasSameArms,
  middleOn,
  prefersOwn,
  type Reading,
  readOn,
  slendernessOf,
  THIN,
} from "./compare.js";

/** The two results are compared on this many rows. */
const SAMPLE_SIZE = 2000;
/** A tree whose rows are this many times as far off as their noise has missed the shape. Cells give 1.2 to 2.3. */
const MISFIT = 3;
/** Above this many rows, the search runs on several samples in turn. */
const MANY_ROWS = 20_000;
/** A curve with this share of ambiguous rows goes out and back along the branches of the tree. */
const RETRACING = 0.05;

/** Whether `lineages` has a say. Options that settle one curve, or allow any network, leave it none. */
export function seeksLineages(input: FitterInput): boolean {
  const { rooted, states, shape, closed, ends, start, startOrigin } = input;
  if (!rooted || closed || ends || averagesPasses(input) || (start && startOrigin !== "time")) return false;
  return Boolean(states?.fates) || (shape !== "network" && (!wantsCurve(input) || Boolean(states?.labels)));
}

/** The steps of a fit, with their progress counted as the given share of the whole, after `done`. */
function* partOf<Result>(
  run: Generator<FitterStep, Result>,
  done: number,
  share: number,
): Generator<FitterStep, Result> {
  for (let next = run.next(); ; next = run.next()) {
    if (next.done) return next.value;
    yield { ...next.value, progress: done + share * (next.value.progress ?? 0) };
  }
}

function asAuto(tree: FitterResult<LineagesDetails>): FitterResult<AutoDetails> {
  const { noise, outliers, warnings } = tree.details as LineagesDetails;
  return {
    ...tree,
    details: { closed: false, df: null, noise, outliers, straight: false, ...(warnings && { warnings }) },
  };
}

/** The tube's curve as two arms, if that is what the tree found it to be. */
function inTwoArms(
  own: FitterResult<AutoDetails>,
  mine: Reading,
  tree: FitterResult,
  theirs: Reading,
  input: FitterInput,
): FitterResult<AutoDetails> | undefined {
  const [curve] = own.curves;
  const root = input.states?.root?.points ?? input.from;
  const isTwoArms = tree.curves.length === 2 && own.curves.length === 1 && !curve.closed && !input.states?.fates;
  if (!isTwoArms || !root || slendernessOf(mine) < THIN.inFew || !hasSameArms(mine, theirs, root)) return undefined;
  const middle = middleOn(curve, root);
  if (middle <= 0 || middle >= curve.length) return undefined;
  const curves = [sliceCurve(curve, 0, middle), sliceCurve(curve, middle, curve.length)];
  return {
    ...own,
    curves,
    nodes: [
      [1, 0],
      [0, 2],
    ],
    root: 0,
  };
}

/** The input on which to run the tube's search, or nothing if that has no chance against the tree. */
function rivalInput(input: FitterInput, tree: Reading, misfit: number): FitterInput | undefined {
  const isOne = tree.curves.length === 1;
  if (!isOne && input.states?.fates) return undefined;
  const { n, dim } = input.points;
  const mayBeThin = slendernessOf(tree) > THIN.inMany / 2;
  if (dim <= FEW_COLUMNS || misfit > MISFIT || (mayBeThin && n <= MANY_ROWS)) return input;
  // Otherwise a full search would take longer than all the rest, so a glance stands in for it.
  const seen = isOne || mayBeThin ? glance(input) : undefined;
  if (!seen || (!isOne && seen.ambiguity > RETRACING)) return undefined;
  const { curve } = seen;
  if (!prefersOwn(readOn(tree.sample, { curves: [curve] }), tree, input)) return undefined;
  // A false loop would ruin the order, and so would a missed fork.
  return isOne && !curve.closed ? { ...input, start: curve, startOrigin: "fit" } : input;
}

/** Grows the tree of lineages and, unless that plainly serves, compares it with the result of `runOwn`. */
export function* trajectoryFit(
  input: FitterInput,
  runOwn: (input: FitterInput) => FitterRun<AutoDetails>,
  smoother?: Smoother,
): FitterRun<AutoDetails> {
  const shape = wantsCurve(input) ? "curve" : "tree";
  const tree = yield* partOf(lineages({ smoother }).run({ ...input, shape }), 0, 0.4);
  const sample = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const theirs = readOn(sample, tree);
  const rival = rivalInput(input, theirs, (tree.details as LineagesDetails).misfit);
  let result = asAuto(tree);
  if (rival) {
    const own = yield* partOf(runOwn(rival), 0.4, 0.6);
    const mine = readOn(sample, own);
    const { warnings } = result.details as AutoDetails;
    const clutter = (own.details as AutoDetails).outliers / input.points.n;
    // As a network, one curve may have its root in the middle.
    const nodes = own.nodes ?? (shape === "tree" ? [[0, Number(!own.curves[0].closed)]] : undefined);
    const chosen =
      inTwoArms(own, mine, tree, theirs, input) ?? (prefersOwn(mine, theirs, input, clutter) && { ...own, nodes });
    if (chosen) result = { ...chosen, details: { ...(chosen.details as AutoDetails), ...(warnings && { warnings }) } };
  }
  const { curves, nodes, root, details } = result;
  yield {
    curves,
    nodes,
    root,
    meanSquaredDistance: (details as AutoDetails).noise ** 2 * (input.points.dim - 1),
    progress: 1,
  };
  return result;
}
