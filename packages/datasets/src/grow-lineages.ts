import { createCurve, type Edge, toPoints } from "@principal-curves/core";
import { type Random, rowOf, segmentDirection } from "@principal-curves/core/internal";
import { between, randomDirection, rotated } from "./draws.js";

const STEPS = 24;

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
