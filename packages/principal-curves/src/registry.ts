import type { Registry } from "@principal-curves/core";
import { plugins as datasets } from "@principal-curves/datasets";
import { plugins as plots } from "@principal-curves/plotting";
import { methods } from "./methods.js";

/** Every built-in plugin. The first fitter is the default method. */
export const registry: Registry = methods.with([...datasets, ...plots]);
