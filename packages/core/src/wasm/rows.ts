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
  products: { sums: "doubles" },
  project: {},
  projectOnMany: {},
  scores: {},
  shiftAndScale: {},
  sortOrder: { order: "integers" },
});
