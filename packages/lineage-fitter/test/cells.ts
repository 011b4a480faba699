import { createRandom } from "@principal-curves/core/toolkit";

const range = (n) => Array.from({ length: n }, (_, i) => i);

/** Rows in 8 columns about straight stretches, each `[label, from, to, count]` in the first few. */
export function cloud(stretches, noise = 0.1, seed = 1) {
  const random = createRandom(seed);
  const cells = stretches.flatMap(([label, from, to, count]) =>
    range(count).map(() => {
      const share = random.uniform();
      return {
        label,
        row: range(8).map((j) => (from[j] ?? 0) * (1 - share) + (to[j] ?? 0) * share + noise * random.normal()),
      };
    }),
  );
  const labels = cells.map(({ label }) => label);
  return {
    rows: cells.map(({ row }) => row),
    labels,
    rowsOf: (label) => range(cells.length).filter((i) => labels[i] === label),
  };
}
export const TRUNK = [
  ["stem", [0], [0.3], 80],
  ["trunk", [0.3], [2], 220],
];
export const FORK = [...TRUNK, ["left", [2], [3.5, 1.2], 200], ["right", [2], [3.5, -1.2], 200]];
