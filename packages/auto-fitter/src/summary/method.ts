import { defineFitter } from "@principal-curves/core";
import { chooseForSummary } from "../columns/choose.js";
import { drawSummary } from "./summary-curve.js";

/**
 * One gently bent curve for a table of measures: each column is smoothed once against the first principal component of
 * the unskewed columns. That is Hastie and Stuetzle's first iteration. Further iterations would lie nearer to the rows,
 * but on real tables they order them worse.
 */
export const summaryCurve = defineFitter({
  name: "summary",
  description: "One score for a table: each unskewed column smoothed once against the first principal component",
  schema: {
    smoother: { type: "smoother", description: "Smooths each column against the component; a spline by default" },
  },
  create: ({ smoother }) => ({
    supports: ["weights", "ends", "monotone"],
    choose: chooseForSummary,
    run: (input) => drawSummary(input, smoother),
  }),
});
