import type { PluginInfo } from "@principal-curves/core";
import { banfieldRaftery } from "./banfield-raftery.js";
import { hastieStuetzle } from "./hastie-stuetzle.js";
import { line } from "./line.js";

export { arcMeanRadius, type NoisyCircle, selfConsistentRadius } from "./circle-bias.js";
export { banfieldRaftery, hastieStuetzle, line };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [hastieStuetzle, banfieldRaftery, line];
