// Pictures of the default fit on the built-in datasets.
import * as curves from "principal-curves";
import { gallery, panel } from "./gallery.js";

const spiral = curves.spiral({ n: 900, turns: 3 });
const flower = curves.flower({ n: 700 });
const cluttered = curves.sCurve({ n: 800, outliers: 0.25 });

/** The kinds of shape that the default fit finds. */
export function shapes(): Promise<string> {
  const sets = {
    "a curve": spiral,
    "a loop": flower,
    "among clutter": cluttered,
    "a tree": curves.tree(),
    "a network": curves.randomNetwork({ kind: "cycles", seed: 3 }),
  };
  return gallery(Object.entries(sets).map(([title, set]) => panel(set.load(), title)));
}

/** The default fit above the Hastie–Stuetzle fit, on the same clouds. */
export function hardClouds(): Promise<string> {
  const clouds = [spiral, curves.hairpin(), curves.figureEight(), flower, cluttered].map((set) => set.load());
  const classical = clouds.map((cloud) => panel(cloud, "Hastie–Stuetzle", { method: "hs", closed: cloud.closed }));
  return gallery([...clouds.map((cloud) => panel(cloud, "default")), ...classical], clouds.length);
}
