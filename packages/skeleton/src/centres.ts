import type { Centres, Points } from "@principal-curves/core";
import { flatPoints, sum, type WeightedRows } from "@principal-curves/core/internal";
import { wasm } from "./wasm.js";

/** Centres, and which of them have rows between them. */
export interface Skeleton extends Centres {
  /** For each centre, its linked neighbours, best supported first. */
  links: Int32Array[];
  /** 1 for a plain link in a chain, as opposed to a junction, a corner or part of a filled region. */
  plain: Int32Array;
}

function skeletonOf({ centres, mass, firsts, links, plain }: ReturnType<typeof wasm<"link">>, dim: number): Skeleton {
  const linksOf = Array.from(mass, (_, a) => links.subarray(firsts[a], firsts[a + 1]));
  return { points: flatPoints(centres, dim), mass, links: linksOf, plain };
}

/** The centres that k-means finds from the first `count` of `seeds`, and their links. */
export function linkedCentres({ points, weights }: WeightedRows, seeds: Points, count: number): Skeleton {
  const { dim } = points;
  return skeletonOf(
    wasm("link", { points, weights, seeds: flatPoints(seeds.data.subarray(0, count * dim), dim) }),
    dim,
  );
}

/**
 * Centres in single file along the cloud, as close as its local width allows. From `count` seeds, centres that lie
 * side by side with rows between them are merged, so a wide stretch ends with a few and a thin one keeps many.
 * Any first part of the seeds covers the cloud evenly.
 */
export function thinSkeleton({ points, weights }: WeightedRows, count: number): Skeleton & { seeds: Points } {
  const parts = wasm("thin", { points, weights, count: Math.ceil(count) });
  return { ...skeletonOf(parts, points.dim), seeds: flatPoints(parts.seeds, points.dim) };
}

/** The share of the weight whose centres are not plain. */
export function crowdedShare({ mass, plain }: Skeleton): number {
  return sum(mass.filter((_, k) => !plain[k])) / sum(mass);
}
