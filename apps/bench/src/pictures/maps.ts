import { streetFixes } from "../streets.js";
import { panel } from "./gallery.js";

/** The street network fitted to random trips through a town. */
export function streets(): Promise<string> {
  const fixes = streetFixes(8000);
  return panel(fixes, "40 trips", { passes: fixes.passes, shape: "network" }, 440);
}
