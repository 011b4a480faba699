import type { PluginInfo } from "@principal-curves/core";
import { hastieStuetzle } from "./hastie-stuetzle.js";
import { line } from "./line.js";

export { hastieStuetzle, line };

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [hastieStuetzle, line];
