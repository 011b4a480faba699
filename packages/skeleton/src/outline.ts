import { type Curve, createCurve, type FitterInput } from "@principal-curves/core";
import { drain, flatPoints, fromScores, sampleRows, sum } from "@principal-curves/core/internal";
import { Graph } from "./graph.js";
import { findResolution, unround } from "./resolution.js";
import { bestSketch } from "./sketch/search.js";
import { firstSketches } from "./sketch/starts.js";
import { strandsOf } from "./sketch/strands.js";
import { tidySketch } from "./sketch/tidy.js";
import { arranged, evidenceInView, logVolumeOf, viewIfCurved } from "./view.js";

/** A sketch in the input's own columns, for a method to start from. */
export interface Outline {
  graph: Graph;
  /** The smooth curves that make it up. */
  strands: Curve[];
  /** Whether it is long enough, relative to its noise, to be trusted. */
  isSlender: boolean;
  /** Distance from the graph within which its inliers lie. */
  reach: number;
}

/** Minimum number of distinct rows. */
const MIN_ROWS = 28;
/** `reach`, as a multiple of the RMS residual. */
const REACH_FACTOR = 4;
/** Minimum total length for `isSlender`, in noise standard deviations. */
const MIN_LENGTH = 50;

/** Sketches a sample of at most `size` rows. Returns undefined if they are too few, collinear, or fill a region. */
export function outlineOf(input: FitterInput, size: number): Outline | undefined {
  const drawn = sampleRows(input.points, input.weights, size, input.seed);
  const view = viewIfCurved(drawn, MIN_ROWS);
  if (!view) return undefined;
  const steps = findResolution(drawn.points);
  const sample = arranged(steps ? unround(drawn, steps, Math.min(size, input.points.n)) : drawn, view);
  const { radius, axes } = view;
  const [logVolume, minResidual] = [logVolumeOf(view, axes.n), (input.width ?? 0) / 2];
  const rows = { ...evidenceInView(sample, view), radius, logVolume, minResidual };
  const sketch = drain(bestSketch(firstSketches(rows), 2));
  if (sketch.isShapeless) return undefined;
  tidySketch(sketch);
  const { vertices, segments } = sketch;
  if (segments.length === 0) return undefined;
  const variance = sketch.quantileOf((segment) => segment.variance, 0.9);
  const places = Float64Array.from(vertices.flatMap(({ at }) => at.slice(0, axes.n).map((x) => x * radius)));
  const graph = new Graph(fromScores(flatPoints(places, axes.n), view));
  const numbers = new Map(vertices.map((vertex, v) => [vertex, v]));
  for (const { ends } of segments) graph.join(numbers.get(ends[0]) as number, numbers.get(ends[1]) as number);
  return {
    graph,
    strands: strandsOf(sketch).curves.map((curve) => createCurve(fromScores(curve.vertices, view), curve.closed)),
    isSlender: sum(segments.map(({ length, noise }) => length / noise)) > MIN_LENGTH,
    reach: REACH_FACTOR * Math.sqrt(variance * radius ** 2 * (axes.n - 1) + view.residualVariance),
  };
}
