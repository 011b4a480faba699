import { createWasm } from "@principal-curves/core/toolkit";
import binary from "#wasm/skeleton";

const LINKED = {
  centres: "doubles",
  mass: "doubles",
  firsts: "integers",
  links: "integers",
  plain: "integers",
} as const;

/** The routines of `assembly/skeleton.ts`, and their outputs. */
export const wasm = /* @__PURE__ */ createWasm(binary, {
  arrange: { order: "integers" },
  neighbourDistances: { reach: "doubles" },
  distances: { slopes: "doubles", total: "doubles" },
  link: LINKED,
  route: { route: "integers" },
  settle: {
    score: "doubles",
    firsts: "integers",
    members: "integers",
    sizes: "doubles",
    penalties: "doubles",
    vertices: "doubles",
  },
  thin: { ...LINKED, seeds: "doubles" },
});
