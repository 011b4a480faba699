import type { Points } from "@principal-curves/core";
import {
  createRandom,
  flatPoints,
  kMeans,
  nearestRows,
  rowOf,
  selectRows,
  squaredDistance,
  stepThrough,
} from "@principal-curves/core/internal";
import { Graph } from "../graph.js";
import { strandSpacing } from "../strand-spacing.js";
import { Field, type SketchRows } from "./field.js";
import { Vertex } from "./segment.js";
import { Sketch } from "./sketch.js";

const FEWEST_CENTRES = 4;
/** The search takes away most of the segments of a fine start, and with them this share of the price of its parameters. */
const SPARED = 0.85;
/** The finest centres stand for this many rows each. One with fewer than the second number is left out. */
const ROWS_PER_CENTRE = 4;
const FEWEST_ROWS = 3;
/** Finer starts are tried up to this many times the best number of centres, and at least up to the second number. */
const BEYOND_BEST = 4;
const ALWAYS_TRIED = 128;
/** Rows that line up within this many times the variance of a sketch are in strands that it has missed. */
const HIDDEN = 4;
/** The spanning tree is looked for among the links to this many nearest centres. */
const NEAREST = 8;
const ROUNDS = 3;

/** A first sketch, and the number of centres that it was made from. */
export interface Start {
  sketch: Sketch;
  count: number;
  /** What its merit may come to. */
  promise: number;
}

/** `count` centres: these, and rows drawn in proportion to their squared distance from them, moved by k-means. */
function moreCentres(
  { points, weights }: Field,
  centres: Points,
  count: number,
  rounds: number,
): { points: Points; mass: Float64Array } {
  const chances = nearestRows(centres, 1, points).squared.data.map((squared, i) => squared * weights[i]);
  const drawn = stepThrough(chances, count - centres.n, createRandom(count).uniform());
  const seeds = flatPoints(Float64Array.from([...centres.data, ...selectRows(points, drawn).data]), points.dim);
  return kMeans(points, weights, seeds, rounds);
}

/** A spanning tree that prefers short links between heavy centres. */
function spanningSketch(field: Field, points: Points, mass: Float64Array): Sketch {
  const graph = new Graph(points);
  const { rowsOf } = nearestRows(points, NEAREST + 1);
  const pairs = Array.from(mass.keys()).flatMap((a) => Array.from(rowsOf(a), (b) => [a, b] as const));
  graph.span(
    pairs.filter((pair) => pair.every((v) => mass[v] >= FEWEST_ROWS)),
    (a, b) => squaredDistance(points, a, points, b) * Math.sqrt(1 / mass[a] + 1 / mass[b]),
  );
  const sketch = new Sketch(field);
  const vertices = Array.from(mass, (_, v) => new Vertex(Array.from(rowOf(points, v))));
  const { rows, squared } = nearestRows(points, 1, field.points);
  const squares = new Float64Array(points.n);
  for (let i = 0; i < rows.length; i++) squares[rows[i]] += field.weights[i] * squared.data[i];
  for (const [a, near] of graph.neighbours.entries()) {
    for (const b of near.filter((other) => other > a)) {
      const variance = Math.max(field.leastVariance, (squares[a] + squares[b]) / (mass[a] + mass[b]) / (field.q + 2));
      sketch.add(vertices[a], vertices[b], mass[a] / near.length + mass[b] / graph.degree(b), variance);
    }
  }
  return sketch;
}

/** First sketches through ever more centres, from `fewest`, the most promising first. */
export function firstSketches(rows: SketchRows, fewest = FEWEST_CENTRES): Start[] {
  const field = new Field(rows);
  const most = Math.max(fewest, field.observations / ROWS_PER_CENTRE);
  const strands = strandSpacing(field.points, 3) ?? Infinity;
  const found: Start[] = [];
  let centres = selectRows(field.points, [0]);
  for (let count = FEWEST_CENTRES; count <= most; count *= 2) {
    const [best] = found;
    const isPast = best && count > Math.max(ALWAYS_TRIED, (fewest > FEWEST_CENTRES ? 2 : BEYOND_BEST) * best.count);
    // Strands that lie close together show only when the centres are closer still.
    if (isPast && strands > HIDDEN * best.sketch.usualVariance) break;
    const { points, mass } = moreCentres(field, centres, count, count < fewest ? 1 : ROUNDS);
    centres = points;
    if (count < fewest) continue;
    const sketch = spanningSketch(new Field(rows), points, mass);
    sketch.relax(2);
    sketch.relax(3, false);
    found.push({ sketch, count, promise: sketch.standing + sketch.freedom * SPARED });
    found.sort((a, b) => b.promise - a.promise);
  }
  return found;
}
