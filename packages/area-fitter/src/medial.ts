import {
  type Curve,
  createCurve,
  type FitterInput,
  type FitterRun,
  type Grid,
  InputError,
  type Points,
  principalLine,
  reverseCurve,
  type Space,
} from "@principal-curves/core";
import {
  cumulativeSums,
  distanceOf,
  distancesIn,
  evenIndices,
  flatPoints,
  interpolate,
  meanSquareTo,
  selectRows,
  selectValues,
  wantsCurve,
} from "@principal-curves/core/internal";
import { strandPaths } from "@principal-curves/skeleton/internal";
import { mergeJunctions } from "./junctions.js";
import { dropArms, dropMinorChannels, isRing, keepLargest, openRings, verticesOf } from "./line-graph.js";
import { keepMainLine, type Part } from "./main-line.js";
import { maskRegion } from "./mask-region.js";
import { polygonRegions } from "./polygon-regions.js";
import { pruned } from "./prune.js";
import type { Region } from "./region.js";
import { type Traced, tracePath } from "./trace.js";
import { medialAxis } from "./voronoi.js";

/** The standard deviation of the smoothing along a line, in radii of the area. A main line may carry a label. */
const SMOOTHING = { usual: 1, main: 1.8 };
/** Number of rows on which the mean squared distance is estimated. */
const SAMPLE_SIZE = 2000;

/** The diameters, in the units of λ, of circles in the plane of a region. */
function diametersOf(centres: Points, radii: ArrayLike<number>, { place }: Region, space: Space): Float64Array {
  const [below, above] = [-1, 1].map((sign) =>
    place(
      flatPoints(
        centres.data.map((x, at) => (at % 2 ? x + sign * radii[at >> 1] : x)),
        2,
      ),
    ),
  );
  return distancesIn(space, below, above);
}

function partOf(region: Region, input: FitterInput, space: Space): Part {
  const { width, closed, shape } = input;
  const axis = medialAxis(region);
  const widest = width ? axis.radius.reduce((best, radius, v) => (radius > axis.radius[best] ? v : best), 0) : 0;
  const middle = flatPoints(Float64Array.of(axis.x[widest], axis.y[widest]), 2);
  const radius = axis.radius[widest];
  const minLength = width ? (2 * radius * width) / diametersOf(middle, [radius], region, space)[0] : 0;
  const line = pruned(axis, region.resolution, minLength || 0);
  if (!closed && shape !== "strands" && line.hasRings) dropMinorChannels(line);
  if (!wantsCurve(input)) mergeJunctions(line, region.contains);
  return { region, line };
}

/** The part with the largest piece, reduced to that piece. */
function largestPart(regions: Region[], input: FitterInput, space: Space): Part {
  let best: (Part & { area: number }) | undefined;
  for (const region of regions.toSorted((a, b) => b.area - a.area)) {
    if (best && region.area <= best.area) break;
    const part = partOf(region, input, space);
    const area = region.area * keepLargest(part.line);
    if (!best || area > best.area) best = { ...part, area };
  }
  return best as Part;
}

/** Reduces one piece to the tree, loop or main line that `shape`, `closed` and `ends` ask for. */
function conform(part: Part, input: FitterInput, space: Space): void {
  const [{ line }, { closed, ends }] = [part, input];
  if (closed) dropArms(line);
  if (closed && !isRing(line))
    throw new InputError("closed needs an area with exactly one hole, for the loop to go round");
  if (!wantsCurve(input) || (closed === false && !ends && isRing(line))) openRings(line);
  else if (verticesOf(line).length > 0 && (ends || !isRing(line)))
    keepMainLine(part, ends, () => partOf(part.region.withoutHoles(), input, space));
}

/** A traced line in the fitting space, and the area's width as a function of position on it. */
function placed({ vertices, radii, closed }: Traced, region: Region, space: Space): [Curve, (at: number) => number] {
  const [places, widths] = [region.place(vertices), diametersOf(vertices, radii, region, space)];
  const positions = cumulativeSums(Array.from({ length: places.n - 1 }, (_, k) => distanceOf(places, k, k + 1)));
  return [createCurve(places, closed), (at) => interpolate(positions, widths, at)];
}

/**
 * The centre line of an area: the medial axis of its outline, pruned and smoothed. It stays inside the area, and
 * branches where the area does. With `width`, arms and holes smaller than that are ignored.
 */
export function* traceArea(input: FitterInput, grid = input.grid): FitterRun {
  const { points, weights, area, shape, width = 0 } = input;
  if (!area) throw new InputError("a centre line needs the option area");
  const { space, polygons } = area;
  const { regions, shore } = polygons
    ? polygonRegions(polygons, points, space, width)
    : maskRegion(grid as Grid, space, width);
  const isOnePiece = wantsCurve(input) || shape === "tree";
  const parts = isOnePiece
    ? [largestPart(regions, input, space)]
    : regions.map((region) => partOf(region, input, space));
  if (isOnePiece) conform(parts[0], input, space);

  const lines = parts.flatMap(({ region, line }, p) =>
    (shape === "strands" ? strandPaths(line.graph, line.radii) : line.graph.chains()).map((path) => {
      const ends = [path[0], path[path.length - 1]];
      const closed = ends[0] === ends[1] && (shape === "strands" || line.graph.degree(ends[0]) === 2);
      const traced = tracePath(line, path, region, closed, wantsCurve(input) ? SMOOTHING.main : SMOOTHING.usual);
      const [curve, widthAt] = placed(traced, region, space);
      const { data } = traced.vertices;
      return {
        curve,
        widthAt,
        nodes: ends.map((v) => v * parts.length + p),
        isLeftward: data[0] > data[data.length - 2],
      };
    }),
  );
  const curves = lines.length > 0 ? lines.map(({ curve }) => curve) : [principalLine(points, weights)];
  const sample = evenIndices(points.n, SAMPLE_SIZE);
  // A main line runs from left to right, so that a label along it can be read.
  const isLabel = wantsCurve(input) && lines.length === 1 && !curves[0].closed;
  const found = {
    curves,
    nodes: lines.length > 0 && shape !== "strands" ? lines.map(({ nodes }) => nodes) : undefined,
    direction: isLabel ? (lines[0].isLeftward ? reverseCurve(curves[0]) : curves[0]) : undefined,
  };
  const few = { points: selectRows(points, sample), weights: selectValues(weights, sample) };
  yield { ...found, meanSquaredDistance: meanSquareTo(curves, few), progress: 1 };
  const widths = lines.length > 0 ? lines.map(({ widthAt }) => widthAt) : undefined;
  return { ...found, widths, converged: true, perRow: { shore: { kind: "number", values: shore } } };
}
