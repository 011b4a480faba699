// Estimates the common route of repeated passes, each row's position on it, and the detours.
import {
  type Curve,
  createCurve,
  type FitterInput,
  type PassLabels,
  type Points,
  sliceCurve,
} from "@principal-curves/core";
import {
  averagesPasses,
  differences,
  extendCurve,
  extent,
  findFeet,
  groupRows,
  quantile,
  selectValues,
  stretchOf,
  sum,
  totalVariance,
} from "@principal-curves/core/internal";
import { placeRun } from "./align.js";
import { averageRuns, type Run } from "./average.js";
import { corridorOf } from "./corridor.js";
import { runsOf } from "./runs.js";
import { withoutSpikes } from "./spikes.js";
import { representedLengths, type Trace, traceOf } from "./trace.js";
import { isUnordered, noiseOf, tracksOf } from "./tracks.js";
import { walkRoute } from "./walk.js";

/** The runs of the passes, and how near to a route they must be to follow it. */
export interface Runs {
  runs: Run[];
  corridor: number;
}

/** The route that the passes took. */
export interface Route {
  curve: Curve;
  /** Each row's position on it, or NaN on a detour. */
  positions: Float64Array;
}

/** What is estimated from the passes. If their rows are unordered, only the weights are. */
export interface Passes {
  /** Weights under which the passes count equally per unit length, and stops and detours add nothing. */
  weights: Float64Array;
  /** For a network, the trace of each pass; for one curve, their runs and their route. */
  traces?: Trace[];
  runs?: Runs;
  route?: Route;
}

/** Lower bounds on the corridor, as multiples of the noise, of the lower-quartile step and of the longest trace. */
const MIN_CORRIDOR = { noise: 5, step: 0.25, length: 1e-4 };
/** Consecutive rows within this fraction of the data's radius are merged into one centroid. */
const MIN_MERGE_RADIUS = 5e-4;
/** The relative weight of a row on a detour: positive, as fitters require, but negligible. */
const MIN_WEIGHT = 1e-9;

/** Weights proportional to the length of track that each row represents. A row in no trace gets the median. */
function weightsByLength(traces: Trace[], weights: Float64Array): Float64Array {
  const lengths = weights.map(() => Number.NaN);
  for (const trace of traces) {
    const shares = representedLengths(trace);
    const members = trace.groups.flatMap((rows) => [...rows]);
    const meanWeight = sum(selectValues(weights, members)) / members.length;
    // Cap the lengths, since a long step is a gap in the record that the fixes at its ends do not represent.
    const maxLength = 3 * quantile(shares, 0.5);
    for (const [k, rows] of trace.groups.entries()) {
      for (const i of rows) lengths[i] = (Math.min(maxLength, shares[k]) * weights[i]) / meanWeight / rows.length;
    }
  }
  const positive = lengths.filter((length) => length > 0);
  const median = quantile(positive, 0.5);
  return lengths.map((length) => length || median);
}

function findRuns(traces: Trace[], radius: number, factors?: Float64Array, width = 0): Runs {
  const lengths = traces.map(({ curve }) => curve.length);
  const median = (of: (trace: Trace) => number): number => quantile(traces.map(of), 0.5, lengths);
  const minimum = Math.max(
    width,
    MIN_CORRIDOR.noise * median(({ noise }) => noise),
    MIN_CORRIDOR.step * median(({ curve }) => quantile(differences(curve.arcLength), 0.25)),
    MIN_CORRIDOR.length * extent(lengths)[1],
  );
  const runs = traces.flatMap((trace) => {
    const weight = factors?.[trace.groups[0][0]] ?? 1;
    return runsOf(trace, radius, minimum).map((run) => ({ ...run, weight }));
  });
  return { runs, corridor: corridorOf(runs, minimum) };
}

/** A loop cut open, or an open curve closed, if that is asked for. */
function withClosure(route: Curve, closed: boolean | undefined, [{ centroids }]: Run[]): Curve {
  if (closed === undefined || closed === route.closed) return route;
  if (closed) return createCurve(route.vertices, true);
  const [first] = findFeet(route, centroids).lambda;
  return sliceCurve(route, first, first + route.length);
}

/** Each row's λ by the recorded order, or NaN on a detour. A row that is in no run is simply projected. */
function positionsOn(curve: Curve, points: Points, { runs, corridor }: Runs): Float64Array {
  const { lambda, distance } = findFeet(curve, points);
  const positions = lambda.map((at, i) => (distance[i] <= corridor ? at : Number.NaN));
  for (const run of runs) for (const rows of run.groups) for (const i of rows) positions[i] = Number.NaN;
  for (const run of runs) {
    placeRun(run, points, curve, corridor, (i, { at }) => {
      positions[i] = at;
    });
  }
  return positions;
}

function findRoute(found: Runs, { points, start, width }: FitterInput, closed?: boolean): Route {
  const { runs, corridor } = found;
  const densestFirst = runs
    .filter(({ curve }) => curve.length > 0)
    .map(({ curve }) => curve)
    .sort((a, b) => a.length / a.vertices.n - b.length / b.vertices.n);
  const first = start ?? withClosure(walkRoute(densestFirst, corridor), closed, runs);
  const mean = averageRuns(runs, first, corridor, width);
  // A centroid is the mean of its rows, so the outermost rows lie slightly beyond the ends.
  const reach = mean.closed ? 0 : Math.min(corridor, 2 * extent(runs.map(({ noise }) => noise))[1]);
  const longer = extendCurve(mean, reach, reach);
  const positions = positionsOn(longer, points, found);
  const [low, high] = extent(positions);
  if (mean.closed || !(high > low)) return { curve: longer, positions };
  return { curve: stretchOf(longer, low, high), positions: positions.map((at) => at - low) };
}

/** Estimates the weights and, unless a network is wanted, the runs and the route. */
export function readPasses(input: FitterInput, { codes, time, factors }: PassLabels, closed?: boolean): Passes {
  const { points, weights } = input;
  function withFactors(even: Float64Array): Float64Array {
    const scaled = even.map((weight, i) => weight * (factors?.[i] ?? 1));
    const [, largest] = extent(scaled);
    return scaled.map((weight) => Math.max(MIN_WEIGHT, weight / largest));
  }
  const tracks = tracksOf(codes, time).map((track) => withoutSpikes(points, track));
  const tracked = new Float64Array(points.n);
  for (const track of tracks) for (const i of track) tracked[i] = weights[i];
  const radius = Math.sqrt(totalVariance(points, tracked));
  const isOrdered = !tracks.some((track) => isUnordered(points, track, radius));
  const traces = isOrdered
    ? tracks.map((track) => traceOf(input, track, noiseOf(points, track), MIN_MERGE_RADIUS * radius))
    : [];
  if (!traces.some(({ curve }) => curve.length > 0)) {
    const totals = groupRows(codes).map((members) => sum(selectValues(weights, members)));
    return { weights: withFactors(weights.map((weight, i) => weight / totals[codes[i]])) };
  }
  const even = weightsByLength(traces, weights);
  if (!averagesPasses(input)) return { weights: withFactors(even), traces };
  const runs = findRuns(traces, radius, factors, input.width);
  const route = findRoute(runs, input, closed);
  const onRoute = even.map((weight, i) => (Number.isNaN(route.positions[i]) ? 0 : weight));
  return { weights: withFactors(onRoute), runs, route };
}
