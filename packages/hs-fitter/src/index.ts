import { banfieldRaftery } from "./banfield-raftery.js";
import { hastieStuetzle } from "./hastie-stuetzle.js";
import { line } from "./line.js";

export { arcMeanRadius, type NoisyCircle, selfConsistentRadius } from "./circle-bias.js";
export type { HsDetails } from "./hastie-stuetzle.js";
export { banfieldRaftery, hastieStuetzle, line };

/** This package's plugins, for a registry. */
export const plugins = [hastieStuetzle, banfieldRaftery, line] as const;
