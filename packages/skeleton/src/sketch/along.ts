import type { Curve } from "@principal-curves/core";
import { rowOf } from "@principal-curves/core/toolkit";
import { Field, type SketchRows } from "./field.js";
import { Segment, Vertex } from "./segment.js";
import { Sketch } from "./sketch.js";

/** Maximum distance of the curve from the segment that replaces it, in σ. */
const TOLERANCE = 1.5;

/** The ends of the chords that follow a path, from index `from` to `to`, within a tolerance (Douglas–Peucker). */
export function chordsOf(path: Vertex[], tolerance: (k: number) => number, from = 0, to = path.length - 1): number[][] {
  const chord = new Segment(-1, [path[from], path[to]], 0, 0);
  let [farthest, most] = [from, tolerance((from + to) >> 1) ** 2];
  for (let k = from + 1; k < to; k++) {
    const squared = chord.squaredDistance(path[k].at);
    if (squared > most) [farthest, most] = [k, squared];
  }
  return farthest === from
    ? [[from, to]]
    : [...chordsOf(path, tolerance, from, farthest), ...chordsOf(path, tolerance, farthest, to)];
}

/** New vertices at those of a curve, in the units of a field. A loop ends with its first vertex again. */
function verticesAlong({ vertices, closed }: Curve, { points, radius }: Field): Vertex[] {
  const coordinates = (k: number): number[] =>
    Array.from({ length: points.dim }, (_, j) => (rowOf(vertices, k)[j] ?? 0) / radius);
  const path = Array.from({ length: vertices.n }, (_, k) => new Vertex(coordinates(k)));
  return closed ? [...path, path[0]] : path;
}

/** Simplifies a curve to a sketch, given the noise variance and the density of positions at each vertex. */
export function sketchAlong(rows: SketchRows, curve: Curve, variance: Float64Array, density: Float64Array): Sketch {
  const sketch = new Sketch(new Field(rows));
  const { radius, observations } = sketch.field;
  const path = verticesAlong(curve, sketch.field);
  for (const [from, to] of chordsOf(path, (k) => (TOLERANCE * Math.sqrt(variance[k])) / radius)) {
    const segment = sketch.add(path[from], path[to], 0, variance[(from + to) >> 1] / radius ** 2);
    segment.mass = observations * density[(from + to) >> 1] * segment.length * radius;
  }
  sketch.relax(1);
  sketch.relax(2);
  return sketch;
}
