import { flower, randomNetwork, sCurve, spiral, tree } from "principal-curves";
import { toGrid } from "principal-curves/plotting";
import { panel } from "./gallery.js";

/** The range of what the default fit finds, with no options. */
export async function shapes(): Promise<string> {
  const sets = {
    "a curve": spiral({ n: 900, turns: 3 }),
    "a loop": flower({ n: 700 }),
    "among clutter": sCurve({ n: 800, outliers: 0.25 }),
    "a tree": tree(),
    "a network": randomNetwork({ kind: "cycles", seed: 3 }),
  };
  const panels = Object.entries(sets).map(([title, set]) => panel(set.load(), title, {}));
  return toGrid(await Promise.all(panels), { columns: panels.length });
}
