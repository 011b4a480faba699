import type { Curve } from "@principal-curves/core";
import { rowOf } from "@principal-curves/core/toolkit";
import { Field, type SketchRows } from "./field.js";
import { Segment, Vertex } from "./segment.js";
import { Sketch } from "./sketch.js";

/** Maximum distance of the curve from the segment that replaces it, in σ. */
const TOLERANCE = 1.5;

/** Simplifies a curve to a sketch, given the noise variance and the density of positions at each vertex. */
export function sketchAlong(rows: SketchRows, curve: Curve, variance: Float64Array, density: Float64Array): Sketch {
  const field = new Field(rows);
  const { radius, observations, points } = field;
  const { n } = curve.vertices;
  const coordinates = (k: number): number[] =>
    Array.from({ length: points.dim }, (_, j) => (rowOf(curve.vertices, k)[j] ?? 0) / radius);
  const vertices = Array.from({ length: n }, (_, k) => new Vertex(coordinates(k)));
  const sketch = new Sketch(field);
  /** Douglas–Peucker: adds the chord between two vertices, or splits at the vertex farthest from it. */
  function span(from: number, to: number): void {
    const middle = ((from + to) >> 1) % n;
    const chord = new Segment(-1, [vertices[from], vertices[to % n]], 0, variance[middle] / radius ** 2);
    let [farthest, most] = [from, TOLERANCE * chord.noise];
    for (let k = from + 1; k < to; k++) {
      const away = Math.sqrt(chord.squaredDistance(vertices[k].at));
      if (away > most) [farthest, most] = [k, away];
    }
    if (farthest > from) {
      span(from, farthest);
      span(farthest, to);
    } else sketch.add(...chord.ends, observations * density[middle] * chord.length * radius, chord.variance);
  }
  const stops = curve.closed ? [0, 1, 2, 3].map((third) => Math.floor((third * n) / 3)) : [0, n - 1];
  for (let k = 1; k < stops.length; k++) span(stops[k - 1], stops[k]);
  sketch.relax(1);
  sketch.relax(2);
  return sketch;
}
