import { arc, registry, sCurve, spiral } from "principal-curves";
import { gallery, panel } from "./gallery.js";

/** Every registered method at its defaults, on the same clouds. */
export function methods(): Promise<string> {
  const fitters = registry.list("fitter");
  const clouds = [arc({ n: 400 }), sCurve({ n: 500 }), spiral({ n: 700 })].map((set) => set.load());
  const panels = fitters.flatMap(({ name }) => clouds.map((cloud) => panel(cloud, name, { method: name }, 170)));
  return gallery(panels, 2 * clouds.length);
}
