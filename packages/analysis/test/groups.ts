import { toRows } from "@principal-curves/core";
import { arc, circle } from "@principal-curves/datasets";

export const clouds = { bow: toRows(arc({ n: 100 }).load().points), ring: toRows(circle({ n: 100 }).load().points) };

/** Two groups that can be fitted, two that cannot, and a row in none. */
export const data = [
  ...clouds.bow.flatMap((_, i) =>
    Object.entries(clouds).map(([kind, rows]) => ({ kind, x: rows[i][0], y: rows[i][1], w: 1 + (i % 2) })),
  ),
  { kind: "lone", x: 0, y: 0, w: 1 },
  { kind: null, x: 0, y: 0, w: 1 },
  { kind: "gap", x: 0, y: 0, w: 1 },
  { kind: "gap", x: null, y: 0, w: 1 },
];

/** Six samples of a shape, and a table in which each is a group of its own place and size. */
export function scattered(shape) {
  const clouds = [1, 2, 3, 4, 5, 6].map((seed) => shape({ n: 150 + seed, seed: 7 * seed }).load());
  const rows = clouds.flatMap(({ points }, g) =>
    toRows(points).map(([x, y]) => ({ g, x: (g + 1) * x + 9 * g, y: (g + 1) * y })),
  );
  return { clouds, rows };
}
