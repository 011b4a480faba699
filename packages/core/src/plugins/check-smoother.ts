import { InputError, show } from "../errors.js";
import { columnOf, selectValues } from "../geometry/points.js";
import { createRandom } from "../numerics/random.js";
import { linspace, meanSquare, sum } from "../numerics/statistics.js";
import { checkContract, maxDifference } from "./contract.js";
import { isPlugin, type Plugin } from "./plugin.js";
import type { Abscissae, Smoother } from "./smoother.js";

const N = 120;
/** Tolerance for properties that hold exactly, up to rounding or an iterative solver's error. */
const EXACT = 1e-5;
/** Tolerance for properties that hold approximately. The test signal has amplitude 1. */
const ROUGH = 0.1;

/** Runs a smoother on small synthetic inputs, and throws an error that lists each requirement that it fails. */
export function checkSmoother(given: Smoother | Plugin<Smoother>): void {
  const smoother = (isPlugin(given) ? given() : given) as Smoother;
  if (typeof smoother?.prepare !== "function") throw new InputError(`expected a smoother; got ${show(given)}`);

  const random = createRandom(1);
  const t = new Float64Array(N).map((_, i) => (i + random.uniform()) / N);
  const w = t.map(() => 1);
  const signal = (x: number): number => Math.sin(2 * Math.PI * x);
  const y = t.map((x) => signal(x) + 0.1 * random.normal());
  const other = t.map((x) => x * x + 0.1 * random.normal());
  const at = linspace(t[0], t[N - 1], 41);
  const indices = Array.from(t.keys());

  function smooth(values: Float64Array, changes: Partial<Abscissae> = {}, positions = at): Float64Array {
    const input = { df: 6, ...changes, t: (changes.t ?? t).slice(), w: (changes.w ?? w).slice() };
    const column = { data: values.slice(), n: values.length, dim: 1 };
    const { data } = smoother.prepare(input)(column, positions.slice());
    if (data.length !== positions.length)
      throw new Error(`got ${data.length} values for ${positions.length} positions`);
    return data;
  }
  const onRows = (rows: number[]): Float64Array =>
    smooth(selectValues(y, rows), { t: selectValues(t, rows), w: selectValues(w, rows) });
  const plus = (a: Float64Array, b: Float64Array): Float64Array => a.map((value, k) => value + b[k]);
  const minusSignal = at.map((x) => -signal(x));
  const meanSquaredError = (df: number): number =>
    meanSquare(plus(smooth(y, { df }), minusSignal), w.subarray(0, at.length));

  checkContract(smoother, {
    "return a finite value for each position": () => smooth(y).every(Number.isFinite),
    "return the same values every time": () => maxDifference(smooth(y), smooth(y)) === 0,
    "leave its input unchanged": () => {
      const input = [t.toReversed(), w.map((_, i) => 1 + (i % 3)), y.slice(), at.slice()];
      const before = input.map((values) => values.slice());
      smoother.prepare({ t: input[0], w: input[1] })({ data: input[2], n: N, dim: 1 }, input[3]);
      return input.every((values, k) => maxDifference(values, before[k]) === 0);
    },
    "reproduce a constant": () => smooth(y.map(() => 3)).every((value) => Math.abs(value - 3) < EXACT),
    "follow a smooth signal, more closely with more degrees of freedom (df)": () =>
      meanSquaredError(12) < 0.04 && meanSquaredError(12) < 0.9 * meanSquaredError(3),
    "smooth every column": () => {
      const data = new Float64Array(2 * N).map((_, k) => (k % 2 ? other : y)[k >> 1]);
      const both = smoother.prepare({ t: t.slice(), w: w.slice(), df: 6 })({ data, n: N, dim: 2 }, at.slice());
      return [y, other].every((values, j) => maxDifference(columnOf(both, j), smooth(values)) < ROUGH);
    },
    "not depend on the order of the rows": () =>
      maxDifference(onRows(indices.map((i) => (i * 7) % N)), smooth(y)) < EXACT,
    "not depend on the units of t or y": () => {
      const move = (x: number): number => 1000 * x - 70;
      const shrunk = y.map((value) => value / 1000);
      const restored = smooth(shrunk, { t: t.map(move) }, at.map(move)).map((value) => value * 1000);
      return maxDifference(restored, smooth(y)) < ROUGH;
    },
    "follow the weights": () => {
      const levels = y.map((_, i) => i % 2);
      return sum(smooth(levels, { w: levels.map((level) => 1 + 8 * level) })) / at.length > 0.75;
    },
    "depend only on the ratios of the weights": () =>
      maxDifference(smooth(y, { w: w.map((weight) => weight / 1024) }), smooth(y)) < EXACT,
    "treat a weight of 2 like the row twice": () => {
      const doubled = indices.filter((i) => y[i] > signal(t[i]));
      const weights = w.map((_, i) => (doubled.includes(i) ? 2 : 1));
      return maxDifference(smooth(y, { w: weights }), onRows([...indices, ...doubled])) < ROUGH;
    },
    "stay finite on tied abscissae": () =>
      [4, 1].every((steps) => {
        const tied = t.map((x) => Math.round(x * steps) / steps);
        return smooth(y, { t: tied }).every(Number.isFinite);
      }),
    "stay finite on two or three rows": () =>
      [
        [0, N - 1],
        [0, N / 2, N - 1],
      ].every((rows) => onRows(rows).every(Number.isFinite)),
    "leave no seam in a loop": () => {
      const turn = (x: number): number => (x + 0.5) % 1;
      const positions = Float64Array.of(0, 0.01, 0.5, 0.99, 0.99999);
      const loop = smooth(y, { period: 1, df: 4 }, positions);
      const turned = smooth(y, { period: 1, df: 4, t: t.map(turn) }, positions.map(turn));
      return maxDifference(loop, turned) < ROUGH / 2 && Math.abs(loop[0] - loop[4]) < ROUGH / 2;
    },
    "be linear in y, since it says so": () =>
      !smoother.linear || maxDifference(smooth(plus(y, other)), plus(smooth(y), smooth(other))) < EXACT,
  });
}
