// The functions that do not block, with the workers.
import { type Fitting, withRegistry } from "@principal-curves/core";
import { pool } from "#pool";
import { type BuiltInMethods, methods } from "./methods.js";

type BuiltIn = Fitting<BuiltInMethods, "auto">;
const fitting: BuiltIn = withRegistry(methods, pool);

/** Fits without blocking: in workers if the job is large, and otherwise between other work on this thread. */
export const fitAsync: BuiltIn["fitAsync"] = fitting.fitAsync;
/** A bootstrap that does not block. A large job shares its replicates among workers. */
export const bootstrapAsync: BuiltIn["bootstrapAsync"] = fitting.bootstrapAsync;
/** One fit for each group, without blocking. A large job shares its groups among workers. */
export const fitGroupsAsync: BuiltIn["fitGroupsAsync"] = fitting.fitGroupsAsync;
