import { createCurve, type Edge, toPoints } from "@principal-curves/core";
import { dot, type Random, rowOf, segmentDirection } from "@principal-curves/core/internal";
import { between } from "./random-paths.js";

const STEPS = 24;

const normalised = (vector: number[]): number[] => vector.map((x) => x / Math.sqrt(dot(vector, vector)));

/** A random unit vector orthogonal to all of `across`, which must be orthonormal. */
export function randomDirection(random: Random, dim: number, across: ArrayLike<number>[] = []): number[] {
  let vector = Array.from({ length: dim }, () => random.normal());
  for (const other of across) {
    const along = dot(vector, other);
    vector = vector.map((x, j) => x - along * other[j]);
  }
  return normalised(vector);
}

/** The unit vector `from`, rotated by `angle` towards the orthogonal unit vector `towards`. */
const rotated = (from: ArrayLike<number>, towards: number[], angle: number): number[] =>
  towards.map((x, j) => Math.cos(angle) * from[j] + Math.sin(angle) * x);

/**
 * A tree in which curve `c` runs from the end of curve `parents[c]`, or from the origin if that is −1, to node `c + 1`.
 * Siblings diverge at 60° to 120°. Each then bends in a new direction, as when a new set of genes is expressed.
 */
export function growLineages(parents: number[], lengths: number[], dim: number, random: Random): Edge[] {
  const edges: Edge[] = [];
  const firstHeading = randomDirection(random, dim);
  const splitDirections = new Map<number, number[]>();
  for (const [c, parent] of parents.entries()) {
    const before = edges[parent];
    const arriving = before ? segmentDirection(before, STEPS - 1) : firstHeading;
    const aside = splitDirections.get(parent)?.map((x) => -x) ?? randomDirection(random, dim, [arriving]);
    splitDirections.set(parent, aside);
    const heading = rotated(arriving, aside, between(random, Math.PI / 6, Math.PI / 3));
    const bend = randomDirection(random, dim, [arriving, aside]);
    const turn = between(random, 0.3, 1.4) * lengths[c];
    const vertices = [before ? [...rowOf(before.vertices, STEPS)] : new Array<number>(dim).fill(0)];
    for (let k = 0; k < STEPS; k++) {
      vertices.push(
        rotated(heading, bend, (turn * k) / STEPS).map((x, j) => vertices[k][j] + (x * lengths[c]) / STEPS),
      );
    }
    edges.push({ ...createCurve(toPoints(vertices)), nodes: [parent + 1, c + 1] });
  }
  return edges;
}
