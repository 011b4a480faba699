import FlatQueue from "flatqueue";
import type { Bitmap } from "./bitmap.js";

/** For each pattern of neighbours, whether removing the cell preserves the topology (Yokoi's number is 1). */
function simplePatterns(): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, pattern) => {
    const isEmpty = (k: number): number => 1 - ((pattern >> (k % 8)) & 1);
    return Number(
      [0, 2, 4, 6].reduce((total, k) => total + isEmpty(k) * (1 - isEmpty(k + 1) * isEmpty(k + 2)), 0) === 1,
    );
  });
}

/**
 * The core: a mask of the cells left by topology-preserving thinning in order of distance from the shore. It has a ring
 * round each hole, paths between the rings, and one cell of each component with no hole.
 */
export function coreOf({ indexOf, cells, around }: Bitmap, radii: Float64Array): Uint8Array {
  const isSimple = simplePatterns();
  const [left, queued] = [0, 1].map(() => Uint8Array.from(cells, (cell, i) => Number(indexOf[cell] === i)));
  const heap = new FlatQueue();
  // Ties are broken by the cell, so that the order of the rows does not matter.
  const push = (i: number): void => heap.push(i, radii[i] + (1e-6 * cells[i]) / indexOf.length);
  for (let i = 0; i < cells.length; i++) if (left[i]) push(i);
  while (heap.length > 0) {
    const i = heap.pop() as number;
    queued[i] = 0;
    let pattern = 0;
    for (let k = 0; k < 8; k++) if (left[indexOf[cells[i] + around[k]]]) pattern |= 1 << k;
    if (!isSimple[pattern]) continue;
    left[i] = 0;
    for (const step of around) {
      const j = indexOf[cells[i] + step];
      if (j < 0 || !left[j] || queued[j]) continue;
      queued[j] = 1;
      push(j);
    }
  }
  return left;
}
