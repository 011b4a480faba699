import binary from "#wasm/rows";
import { createWasm } from "./host.js";

/** The routines of `assembly/rows.ts`, and what each gives. */
export const rowsWasm = /* @__PURE__ */ createWasm(binary, {
  condense: { means: "doubles", masses: "doubles", meanSquare: "doubles" },
  factorBand: { factors: "doubles" },
  invertBand: { inverse: "doubles" },
  solveBand: { solution: "doubles" },
  hashRows: {},
  markAmbiguous: {},
  moments: { means: "doubles", variances: "doubles" },
  normalLikelihoods: { likelihoods: "doubles" },
  products: { sums: "doubles" },
  project: {},
  projectOnMany: {},
  quantile: { quantile: "doubles" },
  scores: {},
  shiftAndScale: {},
  sortOrder: { order: "integers" },
  unskew: {},
  withoutGrossOutliers: { lows: "doubles", highs: "doubles", means: "doubles", spreads: "doubles" },
});
