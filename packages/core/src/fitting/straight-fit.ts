import { principalLine } from "../geometry/principal-line.js";
import { meanSquareTo } from "../geometry/projection.js";
import type { FitterInput, FitterRun } from "../plugins/fitter.js";

/** What to call the principal line of the fitting space. In unskewed columns it is bent in the user's units. */
export function lineName({ choice }: FitterInput): string {
  return choice?.scale === "unskew" ? "the first principal component of the unskewed columns" : "the principal line";
}

/** The principal line, for rows in which a method can find no shape, with a note that says so. */
export function* straightFit(input: FitterInput): FitterRun<{ note: string }> {
  const { points, weights } = input;
  const curves = [principalLine(points, weights)];
  yield { curves, meanSquaredDistance: meanSquareTo(curves, { points, weights }) };
  return {
    curves,
    converged: true,
    details: { note: `The rows show this method no shape, so ${lineName(input)} is returned` },
  };
}
