import type { PluginInfo } from "@principal-curves/core";
import { automatic } from "./automatic.js";

export { automatic };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [automatic];
