import { type Centres, flatPoints, type Points, sum, type WeightedRows } from "@principal-curves/core";
import { kernel } from "./kernel.js";

/** Centres, and which of them have rows between them. */
export interface Skeleton extends Centres {
  /** For each centre, its linked neighbours, best supported first. */
  links: Int32Array[];
  /** 1 for a plain link in a chain, as opposed to a junction, a corner or part of a filled region. */
  plain: Int32Array;
}

type Parts = [
  centres: Float64Array,
  mass: Float64Array,
  firsts: Int32Array,
  links: Int32Array,
  plain: Int32Array,
  seeds: Float64Array,
];

function skeletonOf([centres, mass, firsts, all, plain]: Parts, dim: number): Skeleton {
  const links = Array.from(mass, (_, a) => all.subarray(firsts[a], firsts[a + 1]));
  return { points: flatPoints(centres, dim), mass, links, plain };
}

/** The centres that k-means finds from the first `count` of `seeds`, and their links. */
export function linkedCentres(
  { points: { data, dim }, weights }: WeightedRows,
  seeds: Points,
  count: number,
): Skeleton {
  return skeletonOf(kernel<Parts>("link", [data, dim, weights, seeds.data.subarray(0, count * dim), dim]), dim);
}

/**
 * Centres in single file along the cloud, as close as its local width allows. From `count` seeds, centres that lie
 * side by side with rows between them are merged, so a wide stretch ends with a few and a thin one keeps many.
 * Any first part of the seeds covers the cloud evenly.
 */
export function thinSkeleton(
  { points: { data, dim }, weights }: WeightedRows,
  count: number,
): Skeleton & { seeds: Points } {
  const parts = kernel<Parts>("thin", [data, dim, weights, Math.ceil(count)]);
  return { ...skeletonOf(parts, dim), seeds: flatPoints(parts[5], dim) };
}

/** The share of the weight whose centres are not plain. */
export function crowdedShare({ mass, plain }: Skeleton): number {
  return sum(mass.filter((_, k) => !plain[k])) / sum(mass);
}
