import type { Points } from "principal-curves";
import { createPoints, createRandom } from "principal-curves/toolkit";

/** The number of crossings along each side of the town, and their spacing in metres. */
const [SIDE, BLOCK] = [7, 250];
/** The number of streets. The two that meet at each corner of the town count as one. */
export const STREETS: number = 2 * SIDE * (SIDE - 1) - 4;
/** In metres: the standard deviation of a fix's error, and the distance between consecutive fixes. */
const [NOISE, STEP] = [6, 25];
const FIXES_PER_TRIP = 200;

/** GPS fixes along random walks on a jittered street grid, and the trip of each fix. */
export function streetFixes(n: number): { points: Points; passes: Int32Array } {
  const random = createRandom(1);
  const pick = (count: number): number => Math.floor(count * random.uniform());
  const crossings = Array.from({ length: SIDE * SIDE }, (_, k) =>
    [k % SIDE, Math.floor(k / SIDE)].map((cell) => BLOCK * (cell + 0.3 * random.uniform())),
  );
  const neighbours = crossings.map((_, k) =>
    [k - SIDE, k + SIDE, ...[k - 1, k + 1].filter((next) => Math.floor(next / SIDE) === Math.floor(k / SIDE))].filter(
      (next) => crossings[next],
    ),
  );
  const [points, passes] = [createPoints(n, 2), new Int32Array(n)];
  let [from, to, passed] = [0, 0, 0];
  const length = (): number => Math.hypot(crossings[to][0] - crossings[from][0], crossings[to][1] - crossings[from][1]);
  for (let i = 0; i < n; i++, passed += STEP) {
    if (i % FIXES_PER_TRIP === 0) {
      from = pick(crossings.length);
      [to, passed] = [from, STEP * random.uniform()];
    }
    while (passed >= length()) {
      passed -= length();
      const onward = neighbours[to].filter((next) => next !== from);
      [from, to] = [to, onward[pick(onward.length)]];
    }
    passes[i] = i / FIXES_PER_TRIP;
    for (let j = 0; j < 2; j++) {
      const [start, end] = [crossings[from][j], crossings[to][j]];
      points.data[2 * i + j] = start + (passed / length()) * (end - start) + NOISE * random.normal();
    }
  }
  return { points, passes };
}
