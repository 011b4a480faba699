// What repeated passes say of their route: its course, each row's place on it, and the detours.
import { type Curve, createCurve, type Points, sliceCurve } from "@principal-curves/core";
import {
  extendCurve,
  extent,
  findFeet,
  groupRows,
  quantile,
  selectValues,
  stretchOf,
  sum,
  totalVariance,
  type WeightedRows,
} from "@principal-curves/core/internal";
import { placeRun } from "./align.js";
import { averageRuns, type Run } from "./average.js";
import { corridorOf } from "./corridor.js";
import { type Course, courseOf, sharesOf } from "./course.js";
import { runsOf } from "./runs.js";
import { withoutSpikes } from "./spikes.js";
import { isJumbled, noiseOf, tracksOf } from "./tracks.js";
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

/** What the driver learns from passes. If their rows are in no order, that is only the weights. */
export interface Passes {
  /** Under these the passes count equally wherever they run together, and a stop or a detour not at all. */
  weights: Float64Array;
  /** For a network, the course of each pass; for one curve, their runs and their route. */
  courses?: Course[];
  runs?: Runs;
  route?: Route;
}

/** What bears on the route. With `branches` there is none. */
export interface RouteOptions {
  time?: Float64Array;
  /** A further factor on each row's weight, which is not evened out. */
  factors?: Float64Array;
  closed?: boolean;
  start?: Curve;
  width?: number;
  branches: boolean;
}

/** The corridor is at least so many times the noise, this share of a short step, and this share of the longest course. */
const LEAST_CORRIDOR = { noise: 5, step: 0.25, length: 1e-4 };
/** Rows within this share of the cloud's radius of one another are one place. */
const FINEST = 5e-4;
/** A row on a detour keeps this share of its weight, which is too little to count. */
const SET_ASIDE = 1e-9;

const meanAt = (values: Float64Array, rows: ArrayLike<number>): number => sum(selectValues(values, rows)) / rows.length;

function scaledToOne(weights: Float64Array): Float64Array {
  const [, largest] = extent(weights);
  return weights.map((weight) => Math.max(SET_ASIDE, weight / largest));
}

/** Each row's share of the length that its place stands for. A row that is in no course has the usual. */
function weighCourses(courses: Course[], weights: Float64Array): Float64Array {
  const lengths = weights.map(() => Number.NaN);
  for (const course of courses) {
    const [shares, usual] = [
      sharesOf(course),
      meanAt(
        weights,
        course.groups.flatMap((rows) => [...rows]),
      ),
    ];
    // A long step is a gap in the record, and the fixes at its ends do not stand for it.
    const most = 3 * quantile(shares, 0.5);
    for (const [k, rows] of course.groups.entries()) {
      for (const i of rows) lengths[i] = (Math.min(most, shares[k]) * weights[i]) / usual / rows.length;
    }
  }
  const usual = quantile(
    lengths.filter((length) => length > 0),
    0.5,
  );
  return lengths.map((length) => length || usual);
}

function findRuns(courses: Course[], radius: number, { factors, width = 0 }: RouteOptions): Runs {
  const lengths = courses.map(({ curve }) => curve.length);
  const usual = (of: (course: Course) => number): number => quantile(courses.map(of), 0.5, lengths);
  const least = Math.max(
    width,
    LEAST_CORRIDOR.noise * usual(({ noise }) => noise),
    LEAST_CORRIDOR.step *
      usual(({ curve: { arcLength } }) =>
        quantile(
          arcLength.subarray(1).map((at, k) => at - arcLength[k]),
          0.25,
        ),
      ),
    LEAST_CORRIDOR.length * extent(lengths)[1],
  );
  const runs = courses.flatMap((course) => {
    const weight = factors?.[course.groups[0][0]] ?? 1;
    return runsOf(course, radius, least).map((run) => ({ ...run, weight }));
  });
  return { runs, corridor: corridorOf(runs, least) };
}

/** A loop cut open, or an open curve closed, if that is asked for. */
function withClosure(route: Curve, closed: boolean | undefined, [{ places }]: Run[]): Curve {
  if (closed === undefined || closed === route.closed) return route;
  if (closed) return createCurve(route.vertices, true);
  const [first] = findFeet(route, places).lambda;
  return sliceCurve(route, first, first + route.length);
}

/** Each row's position on a curve by the recorded order, or NaN on a detour. A row that is in no run goes to the nearest place. */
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

function findRoute(points: Points, found: Runs, { start, closed, width }: RouteOptions): Route {
  const { runs, corridor } = found;
  const densestFirst = runs
    .filter(({ curve }) => curve.length > 0)
    .map(({ curve }) => curve)
    .sort((a, b) => a.length / a.vertices.n - b.length / b.vertices.n);
  const first = start ?? withClosure(walkRoute(densestFirst, corridor), closed, runs);
  const mean = averageRuns(runs, first, corridor, width);
  // A place is the mean of its rows, so the outermost rows lie a little further on.
  const reach = mean.closed ? 0 : Math.min(corridor, 2 * extent(runs.map(({ noise }) => noise))[1]);
  const longer = extendCurve(mean, reach, reach);
  const positions = positionsOn(longer, points, found);
  const [low, high] = extent(positions);
  if (mean.closed || !(high > low)) return { curve: longer, positions };
  return { curve: stretchOf(longer, low, high), positions: positions.map((at) => at - low) };
}

/** Reads passes. `labels` numbers the pass of each row. */
export function readPasses(rows: WeightedRows, labels: Int32Array, options: RouteOptions): Passes {
  const { points, weights } = rows;
  const withFactors = (even: Float64Array): Float64Array =>
    scaledToOne(even.map((weight, i) => weight * (options.factors?.[i] ?? 1)));
  const tracks = tracksOf(labels, options.time).map((track) => withoutSpikes(points, track));
  const tracked = new Float64Array(points.n);
  for (const track of tracks) for (const i of track) tracked[i] = weights[i];
  const radius = Math.sqrt(totalVariance(points, tracked));
  const isOrdered = !tracks.some((track) => isJumbled(points, track, radius));
  const courses = isOrdered
    ? tracks.map((track) => courseOf(rows, track, noiseOf(points, track), FINEST * radius))
    : [];
  if (!courses.some(({ curve }) => curve.length > 0)) {
    const totals = groupRows(labels).map((own) => sum(selectValues(weights, own)));
    return { weights: withFactors(weights.map((weight, i) => weight / totals[labels[i]])) };
  }
  const even = weighCourses(courses, weights);
  if (options.branches) return { weights: withFactors(even), courses };
  const runs = findRuns(courses, radius, options);
  const route = findRoute(points, runs, options);
  return {
    weights: withFactors(even.map((weight, i) => (Number.isNaN(route.positions[i]) ? 0 : weight))),
    runs,
    route,
  };
}
