import { InputError, show } from "../errors.js";
import { connect } from "../fitting/connect.js";
import { fit } from "../fitting/fit.js";
import { drain } from "../fitting/generators.js";
import type { FitOptions } from "../fitting/options.js";
import { createProblem } from "../fitting/problem.js";
import { readRequest } from "../fitting/request.js";
import { type Curve, createCurve } from "../geometry/curve.js";
import { curveDistance } from "../geometry/curve-distance.js";
import { project } from "../model/project.js";
import type { Fit } from "../model/types.js";
import { createRandom } from "../numerics/random.js";
import { orderAgreement, spearman } from "../numerics/ranks.js";
import { sum } from "../numerics/statistics.js";
import { checkContract, maxDifference } from "./contract.js";
import type { Capability, Fitter } from "./fitter.js";
import { isPlugin, type Plugin } from "./plugin.js";

const N = 150;
const NOISE = 0.04;

/** Rows about an arc of the unit circle, in order. */
function noisyArc(angle: number): number[][] {
  const random = createRandom(1);
  return Array.from({ length: N }, (_, i) =>
    [Math.cos, Math.sin].map((wave) => wave((angle * i) / N) + NOISE * random.normal()),
  );
}

/** Rows about three arms of length 1. */
function noisyFork(): number[][] {
  const random = createRandom(2);
  return Array.from({ length: 2 * N }, (_, i) =>
    [Math.cos, Math.sin].map((wave) => (i / (2 * N)) * wave((2 * Math.PI * i) / 3) + NOISE * random.normal()),
  );
}

/** Runs a fitter on small synthetic inputs, and throws an error that lists each requirement that it fails. */
export function checkFitter(given: Fitter | Plugin<Fitter>): void {
  const method = (isPlugin(given) ? given() : given) as Fitter;
  if (typeof method?.run !== "function") throw new InputError(`expected a fitter; got ${show(given)}`);

  const rows = noisyArc(2);
  const order = rows.map((_, i) => i);
  const run = (points: number[][], options: FitOptions = {}): Fit => fit(points, { ...options, method });
  let cached: Fit | undefined;
  const plain = (): Fit => (cached ??= run(rows));
  const lacks = (capability: Capability): boolean => !method.supports.includes(capability);
  const nearPlain = (curves: Curve[]): boolean => curveDistance(curves, plain().curves) < NOISE / 2;
  const allFinite = ({ lambda, distance, branch }: Fit): boolean =>
    branch.every((curve, i) => curve < 0 || Number.isFinite(lambda[i] + distance[i]));

  checkContract(method, {
    "order the rows of a gentle arc": () => orderAgreement(plain().lambda, order) > 0.95,
    "say whether it converged": () => typeof plain().converged === "boolean",
    "give the same result every time": () => maxDifference(run(rows).distance, plain().distance) === 0,
    "give details that survive JSON": () => survivesJson(plain().details),
    "leave its input unchanged": () => {
      const weights = lacks("weights") ? undefined : order.map((i) => 1 + (i % 2));
      const { input } = createProblem(rows, readRequest(rows, { method, weights }).options);
      const before = [input.points.data.slice(), input.weights.slice()];
      drain(method.run(input));
      return maxDifference(input.points.data, before[0]) + maxDifference(input.weights, before[1]) === 0;
    },
    "not depend on the order of the rows": () => nearPlain(run(order.map((i) => rows[(i * 7) % N])).curves),
    "not depend on units or offsets": () =>
      [1e-6, 1e6].every((unit) => {
        const { curves } = run(rows.map((row) => row.map((x) => (x + 100) * unit)));
        const undo = (x: number): number => x / unit - 100;
        return nearPlain(
          curves.map(({ vertices, closed }) => createCurve({ ...vertices, data: vertices.data.map(undo) }, closed)),
        );
      }),
    "stay finite on two or three rows": () =>
      [
        [0, 99],
        [0, 50, 99],
      ].every((few) => allFinite(run(few.map((i) => rows[i])))),
    "stay finite on repeated rows": () => allFinite(run(order.map((i) => rows[i - (i % 25)]))),
    "stay finite on collinear rows and a constant column": () => allFinite(run(order.map((i) => [i, 2 * i, 7]))),
    "follow the weights, since it says so": () => {
      if (lacks("weights")) return true;
      const outer = rows.map((row) => row.map((x) => x * (1 + 3 * NOISE)));
      const innerDistance = (inner: number): number => {
        const weights = [...order.map(() => inner), ...order.map(() => 1 - inner)];
        return sum(run([...rows, ...outer], { weights }).distance.subarray(0, N)) / N;
      };
      return innerDistance(0.001) - innerDistance(0.999) > NOISE / 10;
    },
    "return a loop or an open curve as asked, since it says so": () =>
      lacks("closed") ||
      [true, false].every((closed) => run(noisyArc(2 * Math.PI), { closed }).curves[0].closed === closed),
    "give curves on which λ can run from either end of the rows": () =>
      [0, N - 1].every((root) => {
        const expected = order.map((i) => Math.abs(i - root));
        return spearman(run(rows, { from: rows[root] }).lambda, expected) > 0.95;
      }),
    "give curves that can meet pinned ends, since it says so": () => {
      if (lacks("ends")) return true;
      const ends = [rows[N - 5], rows[4]] as const;
      const { lambda, distance } = project(run(rows, { ends }), ends);
      return maxDifference([lambda[0], ...distance], [0, 0, 0]) < 1e-9 && lambda[1] > 1;
    },
    "stay finite on rows that fork, and join only curves that reach each other": () => {
      const fork = noisyFork();
      const { input } = createProblem(fork, readRequest(fork, { method }).options);
      const given = drain(method.run(input));
      const joined = connect(given);
      const parts = given.curves.map((_, c) => joined.filter(({ source }) => source === c));
      const moved = given.curves.map((curve, c) => Math.abs(curve.length - sum(parts[c].map(({ length }) => length))));
      return allFinite(run(noisyFork())) && moved.every((change) => change < 5 * NOISE);
    },
    "begin from the start, since it says so": () => {
      if (lacks("start")) return true;
      const coil = noisyArc(5.8);
      const start = coil.filter((_, i) => i % 10 === 0 || i === N - 1);
      return orderAgreement(run(coil, { start }).lambda, order) > 0.95;
    },
  });
}

function survivesJson(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value !== "object") return typeof value === "string" || typeof value === "boolean";
  if (value === null) return true;
  const isPlain = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  return isPlain && Object.values(value).every(survivesJson);
}
