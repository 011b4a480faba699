// The functions that block. They stand apart from the others, so that a bundle of them needs no worker.
import { type Fitting, withRegistry } from "@principal-curves/workers";
import { type BuiltInMethods, methods } from "./methods.js";

type BuiltIn = Fitting<BuiltInMethods, "auto">;
const fitting: BuiltIn = withRegistry(methods);

/**
 * Fits a principal curve to some rows, and gives each row its position λ along it. With no options it chooses the shape
 * and the smoothness itself: an open curve, a loop, a tree or a network.
 *
 * The rows may be arrays of numbers, objects, or a table of columns: see {@link DataLike}. Bad input throws an
 * {@link InputError} that names the row and the column.
 *
 * @example
 * ```js
 * import { fit, project } from "principal-curves";
 *
 * const rows = Array.from({ length: 200 }, (_, i) => ({ x: Math.cos(i / 60), y: Math.sin(i / 60) }));
 * const result = fit(rows, { from: [1, 0] });
 * console.log(result.lambda[60]); // about 1: the arc length from the start
 * console.log(project(result, [{ x: 0, y: 1.1 }]).distance[0]); // about 0.1
 * ```
 *
 * @options FitOptions
 * @result Fit
 * @function
 */
export const fit: BuiltIn["fit"] = fitting.fit;
/** @function */
export const steps: BuiltIn["steps"] = fitting.steps;
/** @function */
export const bootstrap: BuiltIn["bootstrap"] = fitting.bootstrap;
/** @function */
export const crossValidate: BuiltIn["crossValidate"] = fitting.crossValidate;
/** @function */
export const fitGroups: BuiltIn["fitGroups"] = fitting.fitGroups;
