import { figureEight, flower, hairpin, sCurve, spiral } from "principal-curves";
import { toGrid } from "principal-curves/plotting";
import { panel } from "./gallery.js";

/** The default fit above the classical one, on the same clouds. */
export async function hardClouds(): Promise<string> {
  const sets = [
    spiral({ n: 900, turns: 3 }),
    hairpin(),
    figureEight(),
    flower({ n: 700 }),
    sCurve({ n: 800, outliers: 0.25 }),
  ];
  const clouds = sets.map((set) => set.load());
  const panels = [
    ...clouds.map((cloud) => panel(cloud, "default", {})),
    ...clouds.map((cloud) => panel(cloud, "Hastie–Stuetzle", { method: "hs", closed: cloud.closed })),
  ];
  return toGrid(await Promise.all(panels), { columns: clouds.length });
}
