import { defineFitter } from "@principal-curves/core";
import { straightFit } from "@principal-curves/core/toolkit";

/** The first principal component line: the straight principal curve, and the baseline for the others. */
export const line = defineFitter({
  name: "line",
  description: "The first principal component line",
  create: () => ({
    supports: ["weights"],
    *run(input) {
      const { curves } = yield* straightFit(input);
      return { curves, converged: true };
    },
  }),
});
