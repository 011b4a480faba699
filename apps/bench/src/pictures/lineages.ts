import { randomCells } from "principal-curves";
import { toGrid } from "principal-curves/plotting";
import { panel } from "./gallery.js";

/** The default fit of several kinds of experiment, given their labels and root. */
export async function lineages(): Promise<string> {
  const kinds = ["fork", "stages", "middle", "rare"] as const;
  const panels = kinds.map((kind) => {
    const cloud = randomCells({ kind, seed: 1, n: 1500 }).load();
    return panel(cloud, kind, { labels: cloud.states.labels, from: cloud.states.from });
  });
  return toGrid(await Promise.all(panels), { columns: kinds.length });
}
