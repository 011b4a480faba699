import { arc, type Capability, registry, sCurve, spiral } from "principal-curves";
import { markdownTable, writeSection } from "../markdown.js";
import { gallery, panel } from "./gallery.js";

const OPTIONS: readonly Capability[] = ["closed", "weights", "start", "ends"];

/** Every registered method at its defaults, on the same clouds. It also writes the page's table. */
export function methods(): Promise<string> {
  const fitters = registry.list("fitter");
  const rows = fitters.map((plugin) => [
    `\`${plugin.name}\``,
    plugin.description,
    ...OPTIONS.map((option) => (plugin().supports.includes(option) ? "✓" : "")),
  ]);
  writeSection(
    "docs/methods.md",
    "support",
    markdownTable(["Method", "What it is", ...OPTIONS.map((name) => `\`${name}\``)], rows),
  );

  const clouds = [arc({ n: 400 }), sCurve({ n: 500 }), spiral({ n: 700 })].map((set) => set.load());
  const panels = fitters.flatMap(({ name }) => clouds.map((cloud) => panel(cloud, name, { method: name }, 170)));
  return gallery(panels, 2 * clouds.length);
}
