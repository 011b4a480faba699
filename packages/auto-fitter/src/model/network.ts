import type { Merit } from "./score.js";
import type { Tube } from "./tube.js";

/** A network of tubes, and its merit. */
export interface Network extends Merit {
  tubes: Tube[];
}
