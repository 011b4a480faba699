import { defineFitter, meanSquare, principalLine, projectPoints } from "@principal-curves/core";

/** The first principal component line: the straight principal curve, and the baseline for the others. */
export const line = defineFitter({
  name: "line",
  description: "The first principal component line",
  create: () => ({
    supports: ["weights"],
    *run({ points, weights }) {
      const curves = [principalLine(points, weights)];
      yield { curves, meanSquaredDistance: meanSquare(projectPoints(curves, points).distance, weights), progress: 1 };
      return { curves, converged: true };
    },
  }),
});
