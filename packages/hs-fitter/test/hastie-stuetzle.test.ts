import { fit, toRows } from "@principal-curves/core";
import { createRandom, spearman } from "@principal-curves/core/toolkit";
import { hastieStuetzle, line } from "@principal-curves/hs-fitter";
import { kernel, lowess, runningLine, spline } from "@principal-curves/smoothers";
import { expect, test } from "vitest";

function arc(n, angle, noise) {
  const random = createRandom(1);
  return Array.from({ length: n }, (_, i) =>
    [Math.cos, Math.sin].map((f) => f((angle * i) / n) + noise * random.normal()),
  );
}
const radii = ({ curves }) => toRows(curves[0].vertices).map((row) => Math.hypot(...row));
const order = ({ lambda }) => Math.abs(spearman(lambda, [...lambda.keys()]));

test.each([spline(), lowess(), runningLine(), kernel()])(
  "follows an arc with $name, and piles no rows on its ends",
  (smoother) => {
    const result = fit(arc(400, 2.6, 0.05), { method: hastieStuetzle({ smoother }) });
    expect(result.converged).toBe(true);
    expect(order(result)).toBeGreaterThan(0.995);
    expect(Math.sqrt(result.meanSquaredDistance)).toBeLessThan(0.08);
    const { length } = result.curves[0];
    expect(result.lambda.filter((x) => x < 1e-9 || x > length - 1e-9).length).toBeLessThanOrEqual(3);
  },
);

test("the default loop does not shrink a circle", () => {
  const result = fit(arc(2000, 2 * Math.PI, 0.1), { method: hastieStuetzle(), closed: true });
  for (const radius of radii(result)) expect(Math.abs(radius - 1.005)).toBeLessThan(0.02);
});

test("converged is false when the rounds run out, and true at once for an exact line", () => {
  expect(fit(arc(200, 3, 0.05), { method: hastieStuetzle({ maxIterations: 1 }) })).toMatchObject({
    converged: false,
    iterations: 1,
  });
  const exact = Array.from({ length: 50 }, (_, i) => [0.6 * i, 0.8 * i]);
  expect(fit(exact, { method: hastieStuetzle() })).toMatchObject({ converged: true, iterations: 1 });
});

test("the span schedule ends closer than its first span", () => {
  const rows = arc(300, 4, 0.05);
  const scheduled = fit(rows, { method: hastieStuetzle({ smoother: lowess(), schedule: true }) });
  const at = (span) => fit(rows, { method: hastieStuetzle({ smoother: lowess({ span }) }) }).meanSquaredDistance;
  expect(scheduled.meanSquaredDistance).toBeLessThan(0.7 * at(0.6));
  expect(scheduled.meanSquaredDistance / at(0.4)).toBeCloseTo(1, 1);
  expect(() => hastieStuetzle({ smoother: lowess({ span: 0.3 }), schedule: true })).toThrow("give one");
});

test("cross-validation does not drift towards interpolation", () => {
  const result = fit(arc(100, 2.6, 0.1), { method: hastieStuetzle({ smoother: spline({ crossValidate: true }) }) });
  expect(Math.sqrt(result.meanSquaredDistance)).toBeGreaterThan(0.075);
});

test("many rows start on a sample and end on them all", () => {
  const result = fit(arc(30_000, 2.6, 0.05), { method: hastieStuetzle() });
  const more = fit(arc(30_000, 2.6, 0.05), { method: hastieStuetzle(), seed: 2 });
  expect(result.converged).toBe(true);
  expect(result.meanSquaredDistance / more.meanSquaredDistance).toBeCloseTo(1, 2);
  expect(order(result)).toBeGreaterThan(0.995);
});

test("line is the first principal component, from the first projection to the last", () => {
  const result = fit(
    [
      [-3, 0],
      [2, 0],
      [0.5, 1],
      [0.5, -1],
    ],
    { method: line() },
  );
  expect([...result.lambda]).toEqual([0, 5, 3.5, 3.5].map((x) => expect.closeTo(x, 12)));
});

test("a start of points is smoothed as usual, unless it is to keep its shape, as that of a fit is", () => {
  const random = createRandom(2);
  const along = (t) => [t, Math.sin(3 * t)];
  const rows = Array.from({ length: 400 }, (_, i) => along(i / 50).map((x) => x + 0.03 * random.normal()));
  const start = Array.from({ length: 81 }, (_, i) => along(i / 10));
  const plain = fit(rows, { method: hastieStuetzle(), start });
  const kept = fit(rows, { method: hastieStuetzle({ keepShape: true }), start });
  expect(plain.meanSquaredDistance).toBeGreaterThan(20 * kept.meanSquaredDistance);
  expect(fit(rows, { method: hastieStuetzle(), start: kept }).details.df).toBeGreaterThan(15);
  expect(fit(rows, { method: hastieStuetzle({ keepShape: false }), start: kept }).details).toEqual({});
  expect(() => fit(rows, { method: hastieStuetzle({ keepShape: true }) })).toThrow("keepShape needs a start");
  expect(() => hastieStuetzle({ keepShape: true, schedule: true })).toThrow("give one");
});
