// The functions that block. They stand apart from the others, so that a bundle of them needs no worker.
import { type Fitting, withRegistry } from "@principal-curves/workers";
import { type BuiltInMethods, methods } from "./methods.js";

type BuiltIn = Fitting<BuiltInMethods, "auto">;
const fitting: BuiltIn = withRegistry(methods);

/** @function */
export const fit: BuiltIn["fit"] = fitting.fit;
/** @function */
export const steps: BuiltIn["steps"] = fitting.steps;
/** @function */
export const bootstrap: BuiltIn["bootstrap"] = fitting.bootstrap;
/** @function */
export const crossValidate: BuiltIn["crossValidate"] = fitting.crossValidate;
/** @function */
export const fitGroups: BuiltIn["fitGroups"] = fitting.fitGroups;
