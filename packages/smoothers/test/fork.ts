import { createCurve, defineFitter, fit, toPoints } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";

const random = createRandom(1);
const ARMS = [
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** A trunk from (−1, 0) to the origin, and two arms that go up and down from there. */
export const rows = Array.from({ length: 900 }, (_, i) =>
  ARMS[i % 3].map((x) => (x * Math.floor(i / 3)) / 299 + 0.01 * random.normal()),
);
export const labels = rows.map((_, i) => ["trunk", "up", "down"][i % 3]);
const known = defineFitter({
  name: "known",
  description: "",
  schema: {},
  create: () => ({
    supports: ["labels"],
    *run() {
      // The rows' mean is (−1/6, 0).
      const curves = ARMS.map(([x, y]) =>
        createCurve(toPoints([0, 0.25, 0.5, 0.75, 1].map((at) => [1 / 6 + at * x, at * y]))),
      );
      yield { curves, meanSquaredDistance: 0 };
      return { curves, nodes: ARMS.map((_, c) => [0, c + 1]), root: 1, converged: true };
    },
  }),
});
export const result = fit(rows, { method: known(), labels, from: "trunk" });
