import type { Centres, Points } from "@principal-curves/core";
import { flatPoints, rowsBetween, sum, type WeightedRows } from "@principal-curves/core/internal";
import { wasm } from "./wasm.js";

/** k-means centres, linked where rows lie between them. */
export interface Skeleton extends Centres {
  /** For each centre, its linked neighbours, best supported first. */
  links: Int32Array[];
  /** 1 for a centre in a smooth chain; 0 at a junction, at a corner or in a filled region. */
  plain: Int32Array;
}

function skeletonOf({ centres, mass, firsts, links, plain }: ReturnType<typeof wasm<"link">>, dim: number): Skeleton {
  const linksOf = Array.from(mass, (_, a) => links.subarray(firsts[a], firsts[a + 1]));
  return { points: flatPoints(centres, dim), mass, links: linksOf, plain };
}

/** Runs k-means from the first `count` of `seeds`, and links the centres. */
export function linkedCentres({ points, weights }: WeightedRows, seeds: Points, count: number): Skeleton {
  return skeletonOf(wasm("link", { points, weights, seeds: rowsBetween(seeds, 0, count) }), points.dim);
}

/**
 * A single chain of centres along the cloud, as closely spaced as its local width allows. Starting from `count` seeds,
 * side-by-side centres are merged unless a density valley parts them. Any prefix of the returned seeds covers the
 * cloud.
 */
export function thinSkeleton({ points, weights }: WeightedRows, count: number): Skeleton & { seeds: Points } {
  const parts = wasm("thin", { points, weights, count: Math.ceil(count) });
  return { ...skeletonOf(parts, points.dim), seeds: flatPoints(parts.seeds, points.dim) };
}

/** Fraction of the weight whose centres are not in a smooth chain. */
export function crowdedShare({ mass, plain }: Skeleton): number {
  return sum(mass.filter((_, k) => !plain[k])) / sum(mass);
}
