// The functions that block. They stand apart from the others, so that a bundle of them needs no worker.
import { type Fitting, withRegistry } from "@principal-curves/core";
import { type BuiltInMethods, methods } from "./methods.js";

type BuiltIn = Fitting<BuiltInMethods, "auto">;
const fitting: BuiltIn = withRegistry(methods);

/** Fits a curve to the rows, and places each row on it. */
export const fit: BuiltIn["fit"] = fitting.fit;
/** Yields the state after each iteration, and returns the result. */
export const steps: BuiltIn["steps"] = fitting.steps;
/** Fits, and adds a band round the curve and an interval for each row's λ. */
export const bootstrap: BuiltIn["bootstrap"] = fitting.bootstrap;
/** Makes one fit for each value of the column `by`. */
export const fitGroups: BuiltIn["fitGroups"] = fitting.fitGroups;
