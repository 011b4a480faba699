import * as analysis from "@principal-curves/analysis";
import { automatic } from "@principal-curves/auto-fitter";
import * as core from "@principal-curves/core";

const withDefault = (run) => (rows, options) => run(rows, { method: automatic(), ...options });

/** These use the automatic fit, unless they are given another method. */
export const fit = withDefault(core.fit);
export const bootstrap = withDefault(analysis.bootstrap);
export const crossValidate = withDefault(analysis.crossValidate);
export const fitGroups = withDefault(analysis.fitGroups);
