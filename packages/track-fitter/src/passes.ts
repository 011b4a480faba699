// Estimates the common route of repeated passes, each row's position on it, and the detours.
import type { Curve, FitterInput, PassLabels, Points } from "@principal-curves/core";
import {
  averagesPasses,
  differences,
  evenIndices,
  extendCurve,
  extent,
  findFeet,
  groupRows,
  indicesWhere,
  quantile,
  selectValues,
  stretchOf,
  sum,
} from "@principal-curves/core/internal";
import { placeRun } from "./align.js";
import { averageRuns, type Run } from "./average.js";
import { withClosure } from "./closure.js";
import { corridorOf } from "./corridor.js";
import { firstRoute } from "./first-route.js";
import { runsOf } from "./runs.js";
import { withoutStrays } from "./strays.js";
import {
  type Groups,
  groupsOf,
  orderedTracks,
  representedLengths,
  sliceTrace,
  type Trace,
  type Track,
} from "./trace.js";
import { tracksOf, typicalOf } from "./tracks.js";
import { untwisted } from "./untwist.js";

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
  /** For a network, the track of each pass; for one curve, their runs and their route. */
  tracks?: Track[];
  runs?: Runs;
  route?: Route;
}

/**
 * Lower bounds on the corridor, as multiples of the noise and of the lower-quartile step. That by the mean step keeps
 * the steps of the walk in proportion to the rows.
 */
const MIN_CORRIDOR = { noise: 5, step: 0.25, meanStep: 0.02 };
/** The rounds of averaging. Whether the route is a loop is decided after the first `beforeClosure`. */
const ROUNDS = { all: 4, beforeClosure: 2 };
/** A round that changes the length by more than this factor is undone. A route as small as its noise would vanish. */
const MAX_CHANGE = 3;
/** The relative weight of a row on a detour: positive, as fitters require, but negligible. */
const MIN_WEIGHT = 1e-9;
/** The median weight is that of at most this many rows. */
const MAX_MEDIAN_ROWS = 100_000;

/** Weights proportional to the length of track that each row represents. A row in no trace gets the median. */
function weightsByLength(traces: Iterable<Groups>, weights: Float64Array): Float64Array {
  const lengths = new Float64Array(weights.length);
  for (const trace of traces) {
    const [{ rows, firsts }, shares] = [trace, representedLengths(trace)];
    const meanWeight = sum(selectValues(weights, rows)) / rows.length;
    // Cap the lengths, since a long step is a gap in the record that the fixes at its ends do not represent.
    const maxLength = 3 * quantile(shares, 0.5);
    for (let k = 0; k < shares.length; k++) {
      const [length, count] = [Math.min(maxLength, shares[k]), firsts[k + 1] - firsts[k]];
      for (let at = firsts[k]; at < firsts[k + 1]; at++)
        lengths[rows[at]] = (length * weights[rows[at]]) / meanWeight / count;
    }
  }
  if (!lengths.includes(0)) return lengths;
  const traced = indicesWhere(lengths.length, (i) => lengths[i] > 0);
  const median = quantile(
    selectValues(
      lengths,
      evenIndices(traced.length, MAX_MEDIAN_ROWS).map((k) => traced[k]),
    ),
    0.5,
  );
  for (let i = 0; i < lengths.length; i++) lengths[i] ||= median;
  return lengths;
}

/** The smallest corridor that the noise and the steps of the typical trace allow. */
function minCorridor(traces: Trace[], width: number): number {
  const typical = typicalOf(traces.map(({ curve }) => curve.length));
  const lengths = traces.map(({ curve }) => Math.min(typical, curve.length));
  const median = (of: (trace: Trace) => number): number => quantile(traces.map(of), 0.5, lengths);
  return Math.max(
    width,
    MIN_CORRIDOR.noise * median(({ noise }) => noise),
    MIN_CORRIDOR.step * median(({ curve }) => quantile(differences(curve.arcLength), 0.25)),
  );
}

function findRuns(all: Trace[], factors?: Float64Array, width = 0): Runs {
  const traces = withoutStrays(all, corridorOf(all, minCorridor(all, width)));
  const meanStep = sum(traces.map(({ curve }) => curve.length)) / sum(traces.map(({ centroids }) => centroids.n));
  const minimum = Math.max(minCorridor(traces, width), MIN_CORRIDOR.meanStep * meanStep);
  const runs = traces.flatMap((trace) => {
    const weight = factors?.[trace.rows[0]] ?? 1;
    return runsOf(trace, minimum).map((run) => ({ ...run, weight }));
  });
  return { runs, corridor: corridorOf(runs, minimum) };
}

/** Each row's λ by the recorded order, or NaN on a detour. A row that is in no run is simply projected. */
function positionsOn(curve: Curve, points: Points, { runs, corridor }: Runs): Float64Array {
  const { lambda, distance } = findFeet(curve, points);
  const positions = lambda.map((at, i) => (distance[i] <= corridor ? at : Number.NaN));
  for (const run of runs) for (const i of run.rows) positions[i] = Number.NaN;
  for (const run of runs) {
    placeRun(run, points, curve, corridor, (i, { at }) => {
      positions[i] = at;
    });
  }
  return positions;
}

/** Where the route begins and ends: at the median end of the runs that end within a corridor of the outermost. */
function typicalEnds(positions: Float64Array, { runs, corridor }: Runs): number[] {
  const ranges = runs.map(({ rows }) => extent(selectValues(positions, rows)));
  return [0, 1].map((side) => {
    const ends = ranges.map((range) => range[side]).filter(Number.isFinite);
    const outermost = extent(ends)[side];
    return quantile(
      ends.filter((at) => Math.abs(at - outermost) <= corridor),
      0.5,
    );
  });
}

function findRoute(found: Runs, { points, start, width }: FitterInput, closed?: boolean): Route {
  const { runs, corridor } = found;
  let mean = start ?? firstRoute(runs, corridor);
  for (let round = 0; round < ROUNDS.all; round++) {
    if (round === ROUNDS.beforeClosure && !start) mean = withClosure(mean, runs, corridor, closed);
    const next = untwisted(averageRuns(runs, mean, corridor, width ?? 0), corridor);
    if (next.length > mean.length / MAX_CHANGE && next.length < MAX_CHANGE * (mean.length + corridor)) mean = next;
  }
  // A centroid is the mean of its rows, so the outermost rows lie slightly beyond the ends.
  const reach = mean.closed ? 0 : Math.min(corridor, 2 * extent(runs.map(({ noise }) => noise))[1]);
  const longer = extendCurve(mean, reach, reach);
  const positions = positionsOn(longer, points, found);
  if (mean.closed) return { curve: longer, positions };
  const [low, high] = typicalEnds(positions, found);
  if (!(high > low)) return { curve: longer, positions };
  return {
    curve: stretchOf(longer, low, high),
    positions: positions.map((at) => Math.max(low, Math.min(high, at)) - low),
  };
}

/** Estimates the weights and, unless a network is wanted, the runs and the route. */
export function readPasses(input: FitterInput, { codes, time, factors }: PassLabels, closed?: boolean): Passes {
  const { weights } = input;
  /** Scales weights in place by the user's factors, and so that the largest is 1. */
  function withFactors(even: Float64Array): Float64Array {
    for (let i = 0; factors && i < even.length; i++) even[i] *= factors[i];
    const [, largest] = extent(even);
    for (let i = 0; i < even.length; i++) even[i] = Math.max(MIN_WEIGHT, even[i] / largest);
    return even;
  }
  const tracks = orderedTracks(input.points, tracksOf(codes, time));
  if (groupsOf(input, tracks).next().done) {
    const totals = groupRows(codes).map((members) => sum(selectValues(weights, members)));
    return { weights: withFactors(weights.map((weight, i) => weight / totals[codes[i]])) };
  }
  if (!averagesPasses(input))
    return { weights: withFactors(weightsByLength(groupsOf(input, tracks), weights)), tracks };
  const traces = Array.from(groupsOf(input, tracks), (groups) => sliceTrace(groups, 0, groups.centroids.n));
  const even = weightsByLength(traces, weights);
  const runs = findRuns(traces, factors, input.width);
  const route = findRoute(runs, input, closed);
  const onRoute = even.map((weight, i) => (Number.isNaN(route.positions[i]) ? 0 : weight));
  return { weights: withFactors(onRoute.some(Boolean) ? onRoute : even), runs, route };
}
