// Grows the branches ("arms") of a centre line from its core, each along the middle of the area to a distant tip (after
// Sato et al., 2000).

import { sortOrder } from "@principal-curves/core";
import { type ShortestPaths, shortestPaths } from "@principal-curves/core/internal";
import type { Bitmap } from "./bitmap.js";

/** A tip gets no arm if it is within `radii` local radii plus `cells` cells of the centre line so far. */
export const COVERED = { radii: 2, cells: 2 };
/** Minimum radius, in cells, for a round component to get a line. */
const MIN_RADIUS = 3;
/** A step costs length / radius^this, which keeps shortest paths in the middle of the area. */
const CENTRING_POWER = 4;

/** The least-cost path from the core to each cell. */
function pathsFrom(core: Uint8Array, { indexOf, cells, around }: Bitmap, radii: Float64Array): ShortestPaths {
  const sources = cells
    .filter((_, i) => core[i])
    .sort()
    .map((cell) => indexOf[cell]);
  const powers = radii.map((radius) => radius ** CENTRING_POWER);
  return shortestPaths(cells.length, sources, (i, visit) => {
    for (let k = 0; k < 8; k++) {
      const j = indexOf[cells[i] + around[k]];
      if (j >= 0) visit(j, (k % 2 ? Math.SQRT2 : 1) / powers[j]);
    }
  });
}

/** The arms, longest first and none shorter than `minLength`. Each lists its cells from a tip to the line so far. */
export function armsOf(core: Uint8Array, bitmap: Bitmap, radii: Float64Array, minLength: number): number[][] {
  const { width, indexOf, cells, around } = bitmap;
  const { parent, order } = pathsFrom(core, bitmap, radii);
  const [columns, rows] = [cells.map((cell) => cell % width), cells.map((cell) => cell / width)];
  const distance = (a: number, b: number): number =>
    Math.sqrt((columns[a] - columns[b]) ** 2 + (rows[a] - rows[b]) ** 2);
  const depths = new Float64Array(cells.length);
  for (const i of order) depths[i] = parent[i] < 0 ? 0 : depths[parent[i]] + distance(i, parent[i]);
  // Where paths merge, the one from the farthest tip continues and the others end.
  const tipOf = Int32Array.from(cells.keys());
  const isOwnTip = (i: number): boolean => tipOf[i] === i;
  for (const i of order.toReversed())
    if (parent[i] >= 0 && depths[tipOf[i]] > depths[tipOf[parent[i]]]) tipOf[parent[i]] = tipOf[i];
  const lengths = new Float64Array(cells.length);
  for (const i of order)
    if (parent[i] >= 0 && !lengths[tipOf[i]]) lengths[tipOf[i]] = depths[tipOf[i]] - depths[parent[i]];

  const [onLine, isCovered, isPainted] = [core.slice(), new Uint8Array(cells.length), new Uint8Array(cells.length)];
  const isBeside = new Uint8Array(cells.length);
  const reachOf = (i: number): number => Math.max(minLength, COVERED.radii * radii[i] + COVERED.cells);
  const reachedFrom = new Int32Array(cells.length).fill(-1);
  /** Marks the area around a cell of the line as covered, without crossing land. Skipped if a cell close by did so. */
  function cover(i: number): void {
    if (isPainted[i]) return;
    const reach = reachOf(i);
    let front = [i];
    for (let steps = 0; steps <= reach; steps++) {
      const next: number[] = [];
      for (const at of front) {
        const away = distance(i, at);
        if (away > reach) continue;
        isCovered[at] = 1;
        if (3 * away < radii[i]) isPainted[at] = 1;
        if (3 * away < radii[i] + 5) isBeside[at] = 1;
        for (const step of around) {
          const j = indexOf[cells[at] + step];
          if (j < 0 || reachedFrom[j] === i) continue;
          reachedFrom[j] = i;
          next.push(j);
        }
      }
      front = next;
    }
  }
  for (const i of order) if (core[i]) cover(i);

  const rootOf = Int32Array.from(cells.keys());
  for (const i of order) if (parent[i] >= 0) rootOf[i] = rootOf[parent[i]];
  /** Whether a core cell is still the whole line of a round component that is large enough to need an arm. */
  const isBare = (i: number): boolean =>
    radii[i] >= Math.max(MIN_RADIUS, minLength / 2) && around.every((step) => !onLine[indexOf[cells[i] + step]]);
  /** Whether a tip lies far up a narrow arm, so that a wide part nearby should not count as covering it. */
  function isFarUp(tip: number): boolean {
    let joint = tip;
    while (!isBeside[joint]) joint = parent[joint];
    return distance(tip, joint) > reachOf(joint);
  }
  const tips = order.filter((i) => parent[i] >= 0 && isOwnTip(i));
  const arms: number[][] = [];
  for (const tip of Array.from(sortOrder(tips.map((i) => -lengths[i])), (k) => tips[k])) {
    if (isCovered[tip] && !isBare(rootOf[tip]) && !isFarUp(tip)) continue;
    const arm = [tip];
    while (!onLine[arm[arm.length - 1]]) arm.push(parent[arm[arm.length - 1]]);
    for (const i of arm) onLine[i] = 1;
    for (const i of arm.toReversed()) cover(i);
    arms.push(arm);
  }
  return arms;
}
