// A fit in other coordinates of the same rows, such as a UMAP.
import {
  type Edge,
  type Fit,
  InputError,
  lineagesOf,
  type Model,
  type Points,
  type PointsLike,
  type Smoother,
} from "@principal-curves/core";
import { extent, rowOf, selectRows, show, sum, validate, vertexPositions } from "@principal-curves/core/internal";
import { SMOOTHER_SCHEMA, smoothAlong } from "./along.js";
import { spline } from "./spline.js";

/**
 * Adjusts separately smoothed curves, in place, so that those sharing a node meet at the mean of their ends. A curve
 * with no rows, and so no smooth, runs straight between its nodes.
 */
function joinAtNodes(edges: readonly Edge[], lines: Points[]): void {
  const ends = edges.flatMap(({ nodes, closed }, c) =>
    closed
      ? []
      : nodes.map((node, side) => ({ node, c, side, place: rowOf(lines[c], side * (lines[c].n - 1)).slice() })),
  );
  const placed = ends.filter(({ place }) => !place.includes(Number.NaN));
  for (const { node, c, side, place } of ends) {
    const { arcLength, length } = edges[c];
    const meeting = placed.filter((end) => end.node === node);
    const target = place.map((_, j) => sum(meeting.map((end) => end.place[j])) / meeting.length);
    const isEmpty = place.includes(Number.NaN);
    if (isEmpty && side === 0) lines[c].data.fill(0);
    for (let k = 0; k < arcLength.length; k++) {
      const passed = (arcLength[k] - arcLength[0]) / length || 0;
      const nearness = side ? passed : 1 - passed;
      for (let j = 0; j < place.length; j++)
        rowOf(lines[c], k)[j] += isEmpty ? nearness * target[j] : nearness ** 3 * (target[j] - place[j]);
    }
  }
}

/** Ratio of the longest curve's length to the root mean squared distance, below which a trajectory counts as thick. */
const THICK_RATIO = 12;

/** For a thick trajectory, a spline with limited degrees of freedom, since cross-validation would chase clusters. */
function embeddingSmoother({ lineages, curves, meanSquaredDistance }: Fit): Smoother | undefined {
  const slenderness = lineages
    ? extent(curves.map(({ length }) => length))[1] / Math.sqrt(meanSquaredDistance)
    : Infinity;
  return slenderness < THICK_RATIO ? spline({ df: Math.max(4, slenderness) }) : undefined;
}

/** Maps a fit into other coordinates of the same rows, such as a 2-D embedding, for plotting. λ is unchanged. */
export function embedFit(result: Fit, embedding: PointsLike, options: { smoother?: Smoother } = {}): Fit {
  const { smoother = embeddingSmoother(result) } = validate("embedFit", SMOOTHER_SCHEMA, options);
  const { atVertices, atRows } = smoothAlong(result, embedding, { smoother });
  joinAtNodes(result.curves, atVertices);
  const curves = result.curves.map(({ arcLength, length, closed, nodes }, c) => ({
    vertices: atVertices[c],
    arcLength,
    length,
    closed,
    nodes,
  }));
  const space = { centre: Array(atRows.dim).fill(0), scale: Array(atRows.dim).fill(1) };
  return { ...result, curves, junctions: [], space, uncertainty: undefined };
}

/** A lineage as a line through some coordinates. */
export interface LineageCurve {
  name: string;
  /** The pseudotime at each point, rising from 0 at the root. */
  pseudotime: Float64Array;
  /** The points of the line. A loop ends on its first point again. */
  points: Points;
}

/** Each lineage of a model as a line, in the model's own coordinates. */
export function lineageCurves(model: Model): LineageCurve[] {
  return lineagesOf(model).map(({ name, curve }) => {
    const { vertices, closed } = curve;
    if (vertices.data.includes(Number.NaN))
      throw new InputError(`the embedding has no values for the rows on a branch of lineage ${show(name)}`);
    const order = Array.from({ length: vertices.n + Number(closed) }, (_, k) => k % vertices.n);
    return { name, pseudotime: vertexPositions(curve).slice(0, order.length), points: selectRows(vertices, order) };
  });
}

/** Each lineage as a line through an embedding of the fitted rows. These are the lines of {@link embedFit}. */
export function embedLineages(result: Fit, embedding: PointsLike, options?: { smoother?: Smoother }): LineageCurve[] {
  return lineageCurves(embedFit(result, embedding, options));
}
