// Grows the arms of a centre line from its core, each along the middle of the area to a far tip (after Sato et al., 2000).

import { sortOrder } from "@principal-curves/core";
import { type ShortestPaths, shortestPaths } from "@principal-curves/core/internal";
import type { Bitmap } from "./bitmap.js";

/** A tip is no arm's if it is within this many radii, and so many cells, of the centre line so far. */
export const COVERED = { radii: 2, cells: 2 };
/** A round piece of a smaller radius, in cells, gets no line. */
const SPECK_RADIUS = 3;
/** A step costs its length over this power of the radius, which keeps a way in the middle. */
const CENTRING = 4;

/** The cheapest path from the core to each cell. */
function pathsFrom(core: Uint8Array, { indexOf, cells, around }: Bitmap, radii: Float64Array): ShortestPaths {
  const sources = cells
    .filter((_, i) => core[i])
    .sort()
    .map((cell) => indexOf[cell]);
  const powers = radii.map((radius) => radius ** CENTRING);
  return shortestPaths(cells.length, sources, (i, visit) => {
    for (let k = 0; k < 8; k++) {
      const j = indexOf[cells[i] + around[k]];
      if (j >= 0) visit(j, (k % 2 ? Math.SQRT2 : 1) / powers[j]);
    }
  });
}

/**
 * The arms, each as its cells from a tip to one that is on the core or an earlier arm. The longest come first. None
 * is shorter than `least`.
 */
export function armsOf(core: Uint8Array, bitmap: Bitmap, radii: Float64Array, least: number): number[][] {
  const { width, indexOf, cells, around } = bitmap;
  const { parent, order } = pathsFrom(core, bitmap, radii);
  const [columns, rows] = [cells.map((cell) => cell % width), cells.map((cell) => cell / width)];
  const distance = (a: number, b: number): number =>
    Math.sqrt((columns[a] - columns[b]) ** 2 + (rows[a] - rows[b]) ** 2);
  const depths = new Float64Array(cells.length);
  for (const i of order) depths[i] = parent[i] < 0 ? 0 : depths[parent[i]] + distance(i, parent[i]);
  // Of the ways that meet in a cell, the one from farthest away goes on, and the others end there.
  const tipOf = Int32Array.from(cells.keys());
  const isOwnTip = (i: number): boolean => tipOf[i] === i;
  for (const i of order.toReversed())
    if (parent[i] >= 0 && depths[tipOf[i]] > depths[tipOf[parent[i]]]) tipOf[parent[i]] = tipOf[i];
  const lengths = new Float64Array(cells.length);
  for (const i of order)
    if (parent[i] >= 0 && !lengths[tipOf[i]]) lengths[tipOf[i]] = depths[tipOf[i]] - depths[parent[i]];

  const [onLine, isCovered, isPainted] = [core.slice(), new Uint8Array(cells.length), new Uint8Array(cells.length)];
  const isBeside = new Uint8Array(cells.length);
  const reachOf = (i: number): number => Math.max(least, COVERED.radii * radii[i] + COVERED.cells);
  const reachedFrom = new Int32Array(cells.length).fill(-1);
  /** Covers the area about a cell of the line, but not across land. Cells close beside one that has done so need not. */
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
  /** Whether a cell of the core is still all the line of a round piece, which is no speck and so needs one arm. */
  const isBare = (i: number): boolean =>
    radii[i] >= Math.max(SPECK_RADIUS, least / 2) && around.every((step) => !onLine[indexOf[cells[i] + step]]);
  /** Whether a tip is far up a narrow arm, which a wide place close by does not stand for. */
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
