import { principalLine } from "../geometry/principal-line.js";
import { meanSquareTo } from "../geometry/projection.js";
import type { FitterInput, FitterRun } from "../plugins/fitter.js";

/** The principal line, for rows in which a method can find no shape, with a note that says so. */
export function* straightFit({ points, weights }: FitterInput): FitterRun<{ note: string }> {
  const curves = [principalLine(points, weights)];
  yield { curves, meanSquaredDistance: meanSquareTo(curves, { points, weights }) };
  return {
    curves,
    converged: true,
    details: { note: "The rows show this method no shape, so their principal line is returned" },
  };
}
