import {
  createCurve,
  type FitterInput,
  type FitterRun,
  type Grid,
  InputError,
  type Points,
  principalLine,
} from "@principal-curves/core";
import { extent, meanSquareTo, nearestRows, sampleRows, selectRows, wantsCurve } from "@principal-curves/core/internal";
import { armsOf } from "./arms.js";
import { bitmapOf, radiiOf } from "./bitmap.js";
import { coreOf } from "./core-cells.js";
import {
  dropArms,
  dropMinorChannels,
  graphOf,
  isRing,
  keepLargest,
  keepPath,
  type LineGraph,
  mergeJunctions,
  openRings,
} from "./line-graph.js";
import { type Place, placerOf } from "./place.js";
import { traceChain } from "./trace.js";

/** Holes of up to this many cells are filled. */
const MAX_FILLED_HOLE = 4;
/** Number of rows on which the mean squared distance is estimated. */
const SAMPLE_SIZE = 2000;

/** Reduces the line to what `shape`, `closed` and `ends` ask for. */
function conform(line: LineGraph, input: FitterInput, place: Place): void {
  const { shape, closed, ends } = input;
  const { graph } = line;
  const isOne = wantsCurve(input);
  if (!isOne && shape !== "tree") return;
  keepLargest(line);
  if (closed) dropArms(line);
  if (closed && !isRing(line))
    throw new InputError("closed needs an area with exactly one hole, for the loop to go round");
  if (isOne && closed !== false && !ends && isRing(line)) return;
  openRings(line);
  const vertices = [...graph.neighbours.keys()].filter((v) => graph.degree(v) > 0);
  if (!isOne || vertices.length === 0) return;
  const nearest = (pin?: Points | null): number | undefined =>
    pin ? vertices[nearestRows(place(selectRows(graph.vertices, vertices)), 1, pin).rows[0]] : undefined;
  const [first, last] = [nearest(ends?.[0]), nearest(ends?.[1])];
  keepPath(line, [first, last === first ? undefined : last]);
}

/**
 * The centre line of the area whose cells are the rows: its pruned medial axis. It stays inside the area, and branches
 * where the area does. With `width`, arms and holes smaller than that are ignored.
 */
export function* traceArea(input: FitterInput, grid: Grid): FitterRun {
  const { points, weights, seed } = input;
  const probes = selectRows(points, [0, points.n >> 1, points.n - 1]);
  const side = Math.sqrt(extent(nearestRows(points, 2, probes).squared.data.filter(Boolean))[0]);
  const minLength = (input.width ?? 0) / side;
  const bitmap = bitmapOf(grid, Math.max(MAX_FILLED_HOLE, minLength ** 2));
  const sample = sampleRows(points, weights, SAMPLE_SIZE, seed);
  const straight = [principalLine(sample.points, sample.weights)];
  const waiting = { curves: straight, meanSquaredDistance: meanSquareTo(straight, sample) };
  const radii = radiiOf(bitmap);
  yield { ...waiting, progress: 0.2 };
  const core = coreOf(bitmap, radii);
  yield { ...waiting, progress: 0.5 };
  const line = graphOf(core, armsOf(core, bitmap, radii, minLength), bitmap, radii);
  const place = placerOf(bitmap, points);
  mergeJunctions(line);
  if (!input.closed) dropMinorChannels(line);
  conform(line, input, place);

  const chains = line.graph.chains();
  const curves = chains
    .map((chain) => traceChain(line, chain, bitmap))
    .map(({ vertices, closed }) => createCurve(place(vertices), closed));
  const found =
    chains.length > 0
      ? { curves, nodes: chains.map((chain) => [chain[0], chain[chain.length - 1]]) }
      : { curves: [principalLine(points, weights)] };
  yield { ...found, meanSquaredDistance: meanSquareTo(found.curves, sample), progress: 1 };
  const shore = Float64Array.from(
    bitmap.cells.subarray(0, points.n),
    (cell) => side * (radii[bitmap.indexOf[cell]] - 0.5),
  );
  return { ...found, converged: true, perRow: { shore: { kind: "length", values: shore } } };
}
