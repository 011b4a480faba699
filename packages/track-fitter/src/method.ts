// Fits passes with any method that can start from a curve: the passes give the start and the weights.
import type { Curve, Details, Fitter, FitterInput, FitterResult, FitterRun } from "@principal-curves/core";
import { averagesPasses, takesPasses } from "@principal-curves/core/internal";
import { followRuns } from "./follow.js";
import { type Passes, type Route, readPasses } from "./passes.js";
import { joinStreets } from "./streets.js";

/** What the order of the passes adds to a method's result: the detours, each row's own leg, and which streets meet. */
function additions(
  { points, shape }: FitterInput,
  { route, runs, courses }: Passes,
  own: FitterResult,
): Partial<FitterResult> {
  const detour = route?.positions.map((at) => Number(Number.isNaN(at)));
  return {
    ...(detour && { perRow: { ...own.perRow, detour: { kind: "number", values: detour } } }),
    ...(runs && { place: (curves, space) => (curves.length === 1 ? followRuns(curves[0], points, runs, space) : []) }),
    ...(courses && shape === "network" && { reconnect: (edges) => joinStreets(edges, courses) }),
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
  const { codes, time, factors } = input.passes;
  const closed = mayClose ? input.closed : false;
  const passes = readPasses(input, codes, {
    time,
    factors,
    closed,
    start: input.start,
    width: input.width,
    branches: !averagesPasses(input),
  });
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
  for (let next = steps.next(); ; next = steps.next()) {
    if (next.done) return { ...next.value, direction, ...(additions(input, passes, next.value) as object) };
    yield { ...next.value, direction };
  }
}

const wrapped = /* @__PURE__ */ new WeakMap<Fitter, Fitter>();

/** The same method, able to take the option `passes`. One that takes it already, or lacks `start` or `weights`, is returned as it is. */
export function withPasses<D extends Details>(method: Fitter<D>): Fitter<D> {
  const { supports } = method;
  if (!Array.isArray(supports) || supports.includes("passes") || !takesPasses(method)) return method;
  const outer: Fitter<D> = {
    ...method,
    supports: [...supports, "passes"],
    run: (input) => fitPasses(input, supports.includes("closed"), (own) => method.run(own)),
  };
  wrapped.set(outer, method);
  return outer;
}

/** The method that {@link withPasses} was given. */
export const withoutPasses = (method: Fitter): Fitter => wrapped.get(method) ?? method;
