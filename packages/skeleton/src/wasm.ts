import { createWasm } from "@principal-curves/core/toolkit";
import binary from "#wasm/skeleton";

const LINKED = {
  centres: "doubles",
  mass: "doubles",
  firsts: "integers",
  links: "integers",
  plain: "integers",
} as const;

/** The routines of `assembly/skeleton.ts`, and what each gives. */
export const wasm = /* @__PURE__ */ createWasm(binary, {
  arrange: { order: "integers" },
  reaches: { reach: "doubles" },
  distances: { slopes: "doubles", total: "doubles" },
  link: LINKED,
  route: { route: "integers" },
  settle: {
    merit: "doubles",
    near: "integers",
    intensities: "doubles",
    sizes: "doubles",
    rows: "doubles",
    prices: "doubles",
    vertices: "doubles",
  },
  thin: { ...LINKED, seeds: "doubles" },
});
