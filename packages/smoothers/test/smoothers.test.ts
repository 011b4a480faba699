import { checkSmoother } from "@principal-curves/core";
import { createRandom, linspace } from "@principal-curves/core/internal";
import { kernel, lowess, plugins, runningLine, spline } from "@principal-curves/smoothers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

function smooth(smoother, t, y, at = t, more = {}) {
  const abscissae = { t: Float64Array.from(t), w: Float64Array.from(t, () => 1), ...more };
  return [
    ...smoother.prepare(abscissae)({ data: Float64Array.from(y), n: y.length, dim: 1 }, Float64Array.from(at)).data,
  ];
}
const near = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));
const [T, Y] = [linspace(1, 10, 10), [1, 4, 2, 8, 5, 7, 3, 9, 6, 10]];

describe.each(plugins.map((plugin) => [plugin.name, plugin]))("%s", (_, plugin) => {
  test("keeps the contract", () => expect(() => checkSmoother(plugin())).not.toThrow());

  test("takes weight 2 exactly as the row twice", () => {
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(undefined, 1), (seed, period) => {
        const random = createRandom(seed);
        const t = Array.from({ length: 40 }, random.uniform);
        const y = t.map(random.normal);
        const w = Float64Array.from(t, (_, i) => (i < 15 ? 2 : 1));
        const twice = smooth(plugin(), [...t, ...t.slice(0, 15)], [...y, ...y.slice(0, 15)], t, { period });
        expect(smooth(plugin(), t, y, t, { w, period })).toEqual(near(twice, 7));
      }),
      { numRuns: 15 },
    );
  });

  test.each([undefined, 1])("has about the degrees of freedom asked for (period %s)", (period) => {
    const t = linspace(0, 0.99, 100);
    const smoother = plugin({ df: 8, ...(plugin === lowess && { robustness: 0 }) });
    const trace = t.reduce(
      (sum, x, i) =>
        sum +
        smooth(
          smoother,
          t,
          t.map((_, k) => +(k === i)),
          [x],
          { period },
        )[0],
      0,
    );
    expect(Math.abs(trace - 8)).toBeLessThan(plugin === spline ? 1e-6 : 1.5);
  });
});

test("the spline matches R's smooth.spline, by df and by penalty", () => {
  const expected = near([1.325984, 5.953247, 9.366109], 3);
  expect(smooth(spline({ df: 4.999435 }), T, Y, [1, 5, 10])).toEqual(expected);
  expect(smooth(spline({ penalty: 7.27375e-5 }), T, Y, [1, 5, 10])).toEqual(expected);
});

test("lowess matches R's", () => {
  expect(smooth(lowess(), T, Y, [1, 5, 10])).toEqual(near([1.334445, 5.77145, 9.25313], 5));
});

test("lines are reproduced, and run on past the ends", () => {
  for (const smoother of [spline(), spline({ df: 2 }), lowess(), runningLine()]) {
    expect(
      smooth(
        smoother,
        T,
        T.map((x) => 3 * x - 1),
        [-2, 4.5, 12],
      ),
    ).toEqual(near([-7, 12.5, 35], 9));
  }
});

test("the spline is straight beyond its ends", () => {
  const [a, b, c] = smooth(spline(), T, Y, [9.999, 10, 12]);
  expect((c - b) / 2).toBeCloseTo((b - a) / 0.001, 3);
});

test("the periodic spline damps each harmonic by 1 / (1 + penalty·ω⁴)", () => {
  const t = linspace(0, 1, 201).subarray(0, 200);
  const wave = t.map((x) => Math.cos(4 * Math.PI * x));
  const damping = 1 / (1 + 1e-4 * (4 * Math.PI) ** 4);
  expect(smooth(spline({ penalty: 1e-4 }), t, wave, [0, 0.25, 1, -0.5], { period: 1 })).toEqual(
    near(
      [1, -1, 1, 1].map((x) => x * damping),
      5,
    ),
  );
});

test("cross-validation follows a wave, flattens noise, and is not fooled by repeated rows", () => {
  const random = createRandom(3);
  const t = Array.from({ length: 400 }, random.uniform);
  const noise = t.map(() => 0.2 * random.normal());
  const wave = (x) => Math.sin(30 * x);
  const rms = (values, truth) => Math.hypot(...values.map((value, i) => value - truth(t[i]))) / 20;
  const chosen = spline({ crossValidate: true });
  const y = t.map((x, i) => wave(x) + noise[i]);
  expect(rms(smooth(chosen, t, y), wave)).toBeLessThan(0.07);
  expect(rms(smooth(chosen, t, noise), () => 0)).toBeLessThan(0.04);
  expect(smooth(chosen, [...t, ...t], [...y, ...y], t)).toEqual(near(smooth(chosen, t, y), 6));
});

test("lowess ignores a wild row that pulls the others", () => {
  const t = linspace(0, 1, 51);
  const y = t.map((x, i) => x + (i === 25 ? 20 : 0.01 * Math.sin(7 * i)));
  expect(smooth(lowess(), t, y, [0.5])[0]).toBeCloseTo(0.5, 2);
  expect(smooth(lowess({ robustness: 0 }), t, y, [0.5])[0]).toBeGreaterThan(1);
});

test("two settings of the smoothness are refused", () => {
  expect(() => spline({ df: 4, crossValidate: true })).toThrow("df and crossValidate each set the smoothness");
  expect(() => kernel({ df: 4, bandwidth: 0.1 })).toThrow("give one");
  expect(() => lowess({ span: 2 })).toThrow("span must be a number, at least 0.0001 and at most 1; got 2");
});
