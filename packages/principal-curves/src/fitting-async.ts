// The functions that do not block, with the workers.
import { type Fitting, withRegistry } from "@principal-curves/workers";
import { pool } from "#pool";
import { type BuiltInMethods, methods } from "./methods.js";

type BuiltIn = Fitting<BuiltInMethods, "auto">;
const fitting: BuiltIn = withRegistry(methods, pool);

/** @function */
export const fitAsync: BuiltIn["fitAsync"] = fitting.fitAsync;
/** @function */
export const bootstrapAsync: BuiltIn["bootstrapAsync"] = fitting.bootstrapAsync;
/** @function */
export const fitGroupsAsync: BuiltIn["fitGroupsAsync"] = fitting.fitGroupsAsync;
