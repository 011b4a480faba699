import { randomNetwork } from "principal-curves";
import { toGrid } from "principal-curves/plotting";
import { panel } from "./gallery.js";

/** The default fit of several kinds of network. */
export async function networks(): Promise<string> {
  const kinds = ["tree", "cycles", "separate", "clutter", "large"] as const;
  const panels = kinds.map((kind) => panel(randomNetwork({ kind, seed: 3 }).load(), kind, {}));
  return toGrid(await Promise.all(panels), { columns: kinds.length });
}
