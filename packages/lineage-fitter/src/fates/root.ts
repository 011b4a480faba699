// Settles which cells are the root.
import { columnMeans, distanceOf, flatPoints, nearestRows, quantile, sum } from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import { linkStates } from "../states/state-tree.js";
import { clusteredStates, type Root } from "../states/states.js";

/** A cell is not in the root's core if it is this many times as far from the medoid as is usual. */
const MAX_DISTANCE = 3;
/** The medoid is sought among this many cells. */
const MAX_CANDIDATES = 50;
/** Enough clusters for one to lie at each end of the cloud. */
const CLUSTERS = 10;

export function rootOf({ points }: Denoised, root: Int32Array): Root {
  const distances = Array.from(root.subarray(0, MAX_CANDIDATES), (from) =>
    Float64Array.from(root, (i) => distanceOf(points, from, i)),
  );
  const [fromMedoid] = distances.sort((a, b) => sum(a) - sum(b));
  const limit = MAX_DISTANCE * quantile(fromMedoid, 0.5);
  return { cells: root, core: root.filter((_, k) => fromMedoid[k] <= limit) };
}

/** A default root: the cluster that is farthest from the fates, or else from the middle. */
export function guessRoot(cells: Denoised, fates?: Int32Array[]): Int32Array {
  const { points, weights } = cells;
  const from = fates
    ? Int32Array.from(new Set(fates.flatMap((fate) => [...fate])))
    : nearestRows(points, 1, flatPoints(columnMeans(points, weights), points.dim)).rows;
  const { members, depth } = linkStates(
    cells,
    clusteredStates(cells, { root: { cells: from, core: from }, fates: [] }, CLUSTERS, 1)[0],
  );
  return members[depth.indexOf(Math.max(...depth))];
}
