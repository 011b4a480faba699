// The default fit for rooted data, such as single cells.
import {
  type FitterInput,
  type FitterResult,
  type FitterRun,
  type FitterStep,
  type Smoother,
  sliceCurve,
} from "@principal-curves/core";
import { averagesPasses, mapYields, sampleRows, wantsCurve } from "@principal-curves/core/internal";
import { type LineagesDetails, lineages } from "@principal-curves/lineage-fitter";
import type { AutoDetails } from "../details.js";
import { quickFit } from "../search/explore.js";
import {
  hasSameArms,
  middleOn,
  type ProjectedFit,
  prefersTube,
  projectSample,
  slendernessOf,
  THIN,
} from "./compare.js";

/** Number of rows on which the two results are compared. */
const SAMPLE_SIZE = 2000;
/** A tree whose `misfit` exceeds this has missed the shape. Single-cell data give 1.2 to 2.3. */
const MAX_MISFIT = 3;
/** Up to this many columns, the tube search is cheap. */
const FEW_COLUMNS = 3;
/** Above this many rows, the search runs on several samples in turn. */
const MANY_ROWS = 20_000;
/** Ambiguous fraction above which a curve is taken to run out and back along the tree's branches. */
const MAX_AMBIGUITY = 0.05;

/** Whether to try `lineages`. Options that fix one curve, or allow any network, rule it out. */
export function seeksLineages(input: FitterInput): boolean {
  const { rooted, states, shape, closed, ends, start, startOrigin } = input;
  if (!rooted || closed || ends || averagesPasses(input) || (start && startOrigin !== "time")) return false;
  return (
    Boolean(states?.fates) ||
    (shape !== "network" && shape !== "strands" && (!wantsCurve(input) || Boolean(states?.labels)))
  );
}

/** Rescales a fit's progress to run from `done` to `done + share`. */
function partOf<Result>(run: Generator<FitterStep, Result>, done: number, share: number): typeof run {
  return mapYields(run, (step) => ({ ...step, progress: done + share * (step.progress ?? 0) }));
}

function asAuto(tree: FitterResult<LineagesDetails>): FitterResult<AutoDetails> {
  const { noise, outliers, trajectory, warnings } = tree.details as LineagesDetails;
  return {
    ...tree,
    details: { closed: false, df: null, noise, outliers, straight: false, trajectory, ...(warnings && { warnings }) },
  };
}

/** The tube search's curve split at the root, if the tree has the same two arms. */
function inTwoArms(
  tube: FitterResult<AutoDetails>,
  ofTube: ProjectedFit,
  tree: FitterResult,
  ofTree: ProjectedFit,
  input: FitterInput,
): FitterResult<AutoDetails> | undefined {
  const [curve] = tube.curves;
  const root = input.states?.root?.points ?? input.from;
  const isTwoArms = tree.curves.length === 2 && tube.curves.length === 1 && !curve.closed && !input.states?.fates;
  if (!isTwoArms || !root || slendernessOf(ofTube) < 2 * THIN.plainly || !hasSameArms(ofTube, ofTree, root))
    return undefined;
  const middle = middleOn(curve, root);
  if (middle <= 0 || middle >= curve.length) return undefined;
  const curves = [sliceCurve(curve, 0, middle), sliceCurve(curve, middle, curve.length)];
  return {
    ...tube,
    curves,
    nodes: [
      [1, 0],
      [0, 2],
    ],
    root: 0,
  };
}

/** The input for the tube search, or undefined if that cannot beat the tree. */
function rivalInput(input: FitterInput, tree: ProjectedFit, misfit: number): FitterInput | undefined {
  const isOne = tree.curves.length === 1;
  if (!isOne && input.states?.fates) return undefined;
  const { n, dim } = input.points;
  const mayBeThin = slendernessOf(tree) > THIN.plainly / 2;
  if (dim <= FEW_COLUMNS || misfit > MAX_MISFIT || (mayBeThin && n <= MANY_ROWS)) return input;
  // Otherwise a full search would take longer than everything else, so a quick fit screens it first.
  const quick = isOne || mayBeThin ? quickFit(input) : undefined;
  if (!quick || (!isOne && quick.ambiguity > MAX_AMBIGUITY)) return undefined;
  const { curve } = quick;
  if (!prefersTube(projectSample(tree.sample, { curves: [curve] }), tree, input)) return undefined;
  // A false loop or a missed fork would ruin the ordering, so those cases get the full search.
  return isOne && !curve.closed ? { ...input, start: curve, startOrigin: "fit" } : input;
}

/** Fits the tree of lineages and, unless that is clearly adequate, compares it with the result of `runTube`. */
export function* trajectoryFit(
  input: FitterInput,
  runTube: (input: FitterInput) => FitterRun<AutoDetails>,
  smoother?: Smoother,
): FitterRun<AutoDetails> {
  const shape = wantsCurve(input) ? "curve" : "tree";
  const tree = yield* partOf(lineages({ smoother }).run({ ...input, shape }), 0, 0.4);
  const sample = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const ofTree = projectSample(sample, tree);
  const rival = rivalInput(input, ofTree, (tree.details as LineagesDetails).misfit);
  let result = asAuto(tree);
  if (rival) {
    const tube = yield* partOf(runTube(rival), 0.4, 0.6);
    const ofTube = projectSample(sample, tube);
    const { warnings, trajectory } = result.details as AutoDetails;
    // Giving nodes makes one curve a network, whose root may lie in the middle.
    const nodes = tube.nodes ?? (shape === "tree" ? [[0, Number(!tube.curves[0].closed)]] : undefined);
    const chosen =
      inTwoArms(tube, ofTube, tree, ofTree, input) ?? (prefersTube(ofTube, ofTree, input) && { ...tube, nodes });
    if (chosen) {
      const details = { ...(chosen.details as AutoDetails), trajectory, ...(warnings && { warnings }) };
      result = { ...chosen, details };
    }
  }
  const { curves, nodes, root, details } = result;
  const meanSquaredDistance = (details as AutoDetails).noise ** 2 * (input.points.dim - 1);
  yield { curves, nodes, root, meanSquaredDistance, progress: 1 };
  return result;
}
