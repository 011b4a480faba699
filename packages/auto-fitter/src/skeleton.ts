import { type Centres, flatPoints, type Points, sum, type WeightedRows } from "@principal-curves/core";
import { kernel } from "./kernel.js";

/** Centres, and which of them have rows between them. */
export interface Skeleton extends Centres {
  /** For each centre, its linked neighbours, best supported first. */
  links: Int32Array[];
  /** 1 for a plain link in a chain, as opposed to a junction, a corner or part of a filled region. */
  plain: Int32Array;
}

type Parts = [centres: Float64Array, mass: Float64Array, firsts: Int32Array, links: Int32Array, plain: Int32Array];

function skeletonBy(entry: "link" | "thin", { points: { data, dim }, weights }: WeightedRows, seeds: Points): Skeleton {
  const [centres, mass, firsts, all, plain] = kernel<Parts>(entry, [data, dim, weights, seeds.data, dim]);
  const links = Array.from(mass, (_, a) => all.subarray(firsts[a], firsts[a + 1]));
  return { points: flatPoints(centres, dim), mass, links, plain };
}

/** The centres that k-means finds from `seeds`, and their links. */
export function linkedCentres(rows: WeightedRows, seeds: Points): Skeleton {
  return skeletonBy("link", rows, seeds);
}

/**
 * Centres in single file along the cloud, as close as its local width allows. From many seeds, centres that lie side
 * by side with rows between them are merged, so a wide stretch ends with a few and a thin one keeps many.
 */
export function thinSkeleton(rows: WeightedRows, seeds: Points): Skeleton {
  return skeletonBy("thin", rows, seeds);
}

/** The share of the weight whose centres are not plain. */
export function crowdedShare({ mass, plain }: Skeleton): number {
  return sum(mass.filter((_, k) => !plain[k])) / sum(mass);
}
