import { nearestRows, principalComponents, sum, type WeightedRows } from "@principal-curves/core/internal";
import { Graph } from "@principal-curves/skeleton";

const NEIGHBOURS = 10;

/** Γ(x), by Stirling's series once the recurrence Γ(x) = Γ(x + 1)/x has raised x to at least 10. */
function gamma(x: number): number {
  if (x < 10) return gamma(x + 1) / x;
  return Math.sqrt((2 * Math.PI) / x) * (x / Math.E) ** x * Math.exp(1 / (12 * x) - 1 / (360 * x ** 3));
}

/**
 * The constant B for which the minimum spanning tree of n uniform points in unit volume has length ≈ B·n^(1 − 1/dim).
 */
export function treeConstant(dim: number): number {
  const ball = Math.PI ** (dim / 2) / gamma(dim / 2 + 1);
  const terms = Array.from({ length: 30 }, (_, k) => gamma(k + 1 / dim) / gamma(k + 2) / (k + 1) ** (1 + 1 / dim));
  return sum(terms) / (dim * ball ** (1 / dim));
}

/** Delicado's slab half-width for C_H = 1, and the longest edge of the rows' minimum spanning tree. */
export function slabWidth({ points, weights }: WeightedRows): { width: number; link: number } {
  const { n, dim } = points;
  const [graph, { rowsOf }] = [new Graph(points), nearestRows(points, NEIGHBOURS)];
  graph.span(graph.neighbours.flatMap((_, a) => [...rowsOf(a)].map((b) => [a, b] as const)));
  const edges = graph.neighbours.flatMap((near, a) => near.map((b) => graph.distance(a, b)));
  const { variances, totalVariance } = principalComponents(points, 1, weights);
  const power = (dim - 1) / dim;
  const spread =
    ((sum(edges) / 2 / (treeConstant(dim) * n ** power)) *
      ((2 * (dim - 1)) / (1 - variances[0] / totalVariance)) ** (power / 2) *
      power ** (dim / 2)) /
    Math.sqrt(2 * Math.PI);
  // Cap the estimate, which diverges as the rows approach a straight line.
  const bounded = Math.min(spread || Infinity, Math.sqrt(totalVariance));
  return { width: 2.214 * (4 / 3 / n) ** 0.2 * bounded, link: Math.max(...edges) };
}
