import type { Centres, Points } from "@principal-curves/core";
import {
  createRandom,
  distanceOf,
  findChains,
  kMeans,
  nearestRows,
  rowOf,
  selectRows,
  sum,
  systematicPpsSample,
} from "@principal-curves/core/internal";
import { concatRows } from "../concat-rows.js";
import { spanningForest } from "../spanning-forest.js";
import { strandSpacing } from "../strand-spacing.js";
import { chordsOf } from "./along.js";
import { Field, type SketchRows } from "./field.js";
import { Vertex } from "./segment.js";
import { Sketch } from "./sketch.js";

const MIN_CENTRES = 4;
/** Fraction of a start's parameter penalty that is refunded in ranking, since the search removes most segments. */
const REFUNDED_SHARE = 0.85;
/** Mean number of rows per centre in the finest start, and the minimum for a centre to be used. */
const ROWS_PER_CENTRE = 4;
const MIN_ROWS = 3;
/** Finer starts are tried up to this multiple of the best number of centres, and at least up to the second number. */
const BEYOND_BEST = 4;
const ALWAYS_TRIED = 128;
/** Starts get finer while the rows form curves at a squared spacing below this multiple of the sketch's variance. */
const UNRESOLVED_RATIO = 4;
const ROUNDS = 3;

/** A first sketch, and the number of centres that it was made from. */
export interface Start {
  sketch: Sketch;
  count: number;
  /** Estimate of its score after the search. */
  expectedScore: number;
}

/** Extends `centres` to `count` by sampling rows in proportion to squared distance, as in k-means++; then k-means. */
function moreCentres({ points, weights }: Field, centres: Points, count: number, rounds: number): Centres {
  const probabilities = nearestRows(centres, 1, points).squared.data.map((squared, i) => squared * weights[i]);
  const drawn = systematicPpsSample(probabilities, count - centres.n, createRandom(count).uniform());
  return kMeans(points, weights, concatRows([centres, selectRows(points, drawn)]), rounds);
}

/** A sketch along the centres' minimum spanning tree, under the edge cost d²·√(1/mₐ + 1/m_b). */
function spanningSketch(field: Field, points: Points, mass: Float64Array): Sketch {
  const forest = spanningForest(points, (a, b, squared) =>
    Math.min(mass[a], mass[b]) < MIN_ROWS ? Infinity : squared * Math.sqrt(1 / mass[a] + 1 / mass[b]),
  );
  const sketch = new Sketch(field);
  const vertices = Array.from(mass, (_, v) => new Vertex(Array.from(rowOf(points, v))));
  const { rows, squared } = nearestRows(points, 1, field.points);
  const squares = new Float64Array(points.n);
  for (let i = 0; i < rows.length; i++) squares[rows[i]] += field.weights[i] * squared.data[i];
  for (const [a, near] of forest.entries()) {
    for (const b of near.filter((other) => other > a)) {
      const variance = Math.max(field.minVariance, (squares[a] + squares[b]) / (mass[a] + mass[b]) / (field.q + 2));
      sketch.add(vertices[a], vertices[b], mass[a] / near.length + mass[b] / forest[b].length, variance);
    }
  }
  return sketch;
}

/**
 * A sketch along the straight runs of the rows' own spanning tree; undefined unless most rows are on those. It finds
 * curves that are sampled so sparsely that a k-means centre would take rows from several.
 */
function rowSketch(field: Field): Sketch | undefined {
  const { points } = field;
  const forest = spanningForest(points);
  const chains = findChains(forest).filter(({ length }) => length > MIN_ROWS);
  if (sum(chains.map(({ length }) => length - 1)) <= points.n / 2) return undefined;
  const spacing = sum(forest.flatMap((near, a) => near.map((b) => distanceOf(points, a, b)))) / (2 * points.n);
  const vertices = forest.map((_, i) => new Vertex(Array.from(rowOf(points, i))));
  const variance = Math.max(field.minVariance, (spacing / 8) ** 2);
  const sketch = new Sketch(field);
  for (const chain of chains) {
    const path = chain.map((i) => vertices[i]);
    for (const [from, to] of chordsOf(path, () => spacing / 2))
      if (to - from >= MIN_ROWS) sketch.add(path[from], path[to], to - from, variance);
  }
  return sum(sketch.segments.map(({ mass }) => mass)) > points.n / 2 ? sketch : undefined;
}

/** Starting sketches through 4, 8, 16… k-means centres (at least `minCount`), the most promising first. */
export function firstSketches(rows: SketchRows, minCount = MIN_CENTRES): Start[] {
  const field = new Field(rows);
  const maxCount = Math.max(minCount, field.observations / ROWS_PER_CENTRE);
  const strands = strandSpacing(field.points, 3) ?? Infinity;
  const found: Start[] = [];
  function add(sketch: Sketch, count: number): void {
    sketch.relax(2);
    sketch.relax(3, false);
    found.push({ sketch, count, expectedScore: sketch.comparisonScore + sketch.parameterPenalty * REFUNDED_SHARE });
    found.sort((a, b) => b.expectedScore - a.expectedScore);
  }
  let centres = selectRows(field.points, [0]);
  for (let count = MIN_CENTRES; count <= maxCount; count *= 2) {
    const [best] = found;
    const isPast = best && count > Math.max(ALWAYS_TRIED, (minCount > MIN_CENTRES ? 2 : BEYOND_BEST) * best.count);
    // Curves that lie close together are resolved only by centres that are closer still.
    if (isPast && strands > UNRESOLVED_RATIO * best.sketch.medianVariance) break;
    const { points, mass } = moreCentres(field, centres, count, count < minCount ? 1 : ROUNDS);
    centres = points;
    if (count >= minCount) add(spanningSketch(new Field(rows), points, mass), count);
  }
  const ofRows = minCount === MIN_CENTRES ? rowSketch(field) : undefined;
  if (ofRows) add(ofRows, ofRows.segments.length);
  return found;
}
