import { createWasm } from "@principal-curves/core/internal";
import binary from "#wasm/text";

/** The routines of `assembly/text.ts`, and their outputs. */
export const wasm = /* @__PURE__ */ createWasm(binary, {
  findLines: { spans: "integers" },
  parseCells: {},
  spell: { text: "bytes", omitted: "integers" },
});
