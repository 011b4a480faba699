// Fits passes with any method that can start from a curve: the passes give the start and the weights.
import type { Curve, Details, Fitter, FitterInput, FitterResult, FitterRun } from "@principal-curves/core";
import { mapYields, takesPasses } from "@principal-curves/core/internal";
import { followRuns } from "./follow.js";
import { type Passes, type Route, readPasses } from "./passes.js";
import { joinStreets } from "./streets.js";

/** What the recorded order adds to a result: detour flags, the leg of each row, and which streets meet. */
function additions(input: FitterInput, { route, runs, tracks }: Passes, result: FitterResult): Partial<FitterResult> {
  const { points, shape } = input;
  const detour = route?.positions.map((at) => Number(Number.isNaN(at)));
  return {
    ...(detour && { perRow: { ...result.perRow, detour: { kind: "number", values: detour } } }),
    ...(runs && { place: (curves, space) => (curves.length === 1 ? followRuns(curves[0], points, runs, space) : []) }),
    ...(tracks && shape === "network" && { reconnect: (edges) => joinStreets(edges, input, tracks) }),
  };
}

const canBeStart = ({ vertices, closed }: Curve): boolean => vertices.n > (closed ? 2 : 1);

/**
 * Calls `run` with the mean route of the passes as its start, and with weights under which the passes count equally and
 * detours not at all. `mayClose` says whether the method can fit a loop. Without passes it calls `run` as it is.
 */
export function* fitPasses<D extends Details>(
  input: FitterInput,
  mayClose: boolean,
  run: (input: FitterInput, route?: Route) => FitterRun<D>,
): FitterRun<D> {
  if (!input.passes) return yield* run(input);
  const passes = readPasses(input, input.passes, mayClose ? input.closed : false);
  const { route, runs, weights } = passes;
  const fromRoute = !input.start &&
    route &&
    canBeStart(route.curve) && {
      start: route.curve,
      startOrigin: "fit" as const,
      closed: input.closed ?? (route.curve.closed || undefined),
    };
  const direction = runs?.runs.find(({ curve }) => curve.length > 0)?.curve;
  const steps = run({ ...input, weights, ...fromRoute }, route);
  const result = yield* mapYields(steps, (step) => ({ ...step, direction }));
  return { ...result, direction, ...(additions(input, passes, result) as object) };
}

const wrapped = /* @__PURE__ */ new WeakMap<Fitter, Fitter>();

/** Adds support for `passes` to a method. One that has it already, or lacks `start` or `weights`, is unchanged. */
export function withPasses<D extends Details>(method: Fitter<D>): Fitter<D> {
  const { supports } = method;
  if (!Array.isArray(supports) || supports.includes("passes") || !takesPasses(method)) return method;
  const outer: Fitter<D> = {
    ...method,
    supports: [...supports, "passes"],
    run: (input) => fitPasses(input, supports.includes("closed"), (prepared) => method.run(prepared)),
  };
  wrapped.set(outer, method);
  return outer;
}

/** The method that {@link withPasses} was given. */
export const withoutPasses = (method: Fitter): Fitter => wrapped.get(method) ?? method;
