import binary from "#wasm/rows";
import { createKernel, type Kernel } from "./kernel.js";

type Entry =
  "condense" | "drawLots" | "markAmbiguous" | "moments" | "products" | "project" | "scores" | "shiftAndScale";

/** The passes over all the rows, from `kernel/rows.ts`. */
export const rowKernel: Kernel<Entry> = /* @__PURE__ */ createKernel(binary);
