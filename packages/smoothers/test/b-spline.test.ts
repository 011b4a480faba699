import { createCurve, projectPoints, toPoints, toRows } from "@principal-curves/core";
import { extent, linspace } from "@principal-curves/core/internal";
import {
  interpolatingSpline,
  leastSquaresSpline,
  smoothingSpline,
  splinePoints,
  toBezier,
  toBSpline,
  toSvgPath,
} from "@principal-curves/smoothers";
import { expect, test } from "vitest";

const five = [
  [0, 0],
  [3, 4],
  [-1, 4],
  [-4, 0],
  [-4, -3],
];
const near = (values, digits = 5) => values.flat().map((value) => expect.closeTo(value, digits));
const wave = [...linspace(0, 6, 200)].map((t) => [t, Math.sin(2 * t)]);
const ring = [...linspace(0, 2 * Math.PI, 201)].slice(1).map((a) => [Math.cos(a), Math.sin(a)]);

test("the interpolant has the known parameters, knot and control points", () => {
  const spline = interpolatingSpline(five);
  expect([...spline.parameters]).toEqual(near([0, 5 / 17, 9 / 17, 14 / 17, 1]));
  expect([...interpolatingSpline(five, { spacing: "centripetal" }).parameters]).toEqual(
    near([0, 0.272552, 0.51633, 0.788882, 1]),
  );
  expect(spline.knots[4]).toBeCloseTo(28 / 51, 12);
  expect([...spline.controlPoints.data.subarray(2, 8)]).toEqual(
    near([7.316964, 3.686778, -2.958131, 6.678277, -4.494953, -0.673692]),
  );
  expect([...splinePoints(spline, [0.5]).data]).toEqual(near([-0.474156, 4.175193]));
});

test.each([{ degree: 1 }, { degree: 2 }, { degree: 4 }, { closed: true }])(
  "the interpolant %j meets its points",
  (options) => {
    const spline = interpolatingSpline([five[0], ...five], options);
    expect([...splinePoints(spline, spline.parameters).data]).toEqual(near(five, 9));
  },
);

test.each([false, true])("least squares comes close with few control points (closed: %s)", (closed) => {
  const spline = leastSquaresSpline(ring, { controlPoints: 12, closed });
  for (const point of toRows(splinePoints(spline, linspace(0, 1, 50)))) expect(Math.hypot(...point)).toBeCloseTo(1, 2);
});

test("smoothing has its known answer, and tends to a line", () => {
  const smooth = (penalty) => {
    const spline = smoothingSpline([[0], [1], [0], [1], [0]], { spacing: "uniform", penalty });
    return [...splinePoints(spline, spline.parameters).data];
  };
  expect(smooth(1 / 4 ** 3)).toEqual(
    near(
      [6, 11, 12, 11, 6].map((x) => x / 23),
      9,
    ),
  );
  expect(smooth(1e5)).toEqual(near([0.4, 0.4, 0.4, 0.4, 0.4], 4));
});

test.each([1, 2, 3])("Bézier pieces reproduce a spline of degree %i", (degree) => {
  const spline = interpolatingSpline(five, { degree });
  for (const [k, [a, b, c, d]] of toBezier(spline).entries()) {
    const middle = splinePoints(spline, [(spline.knots[degree + k] + spline.knots[degree + k + 1]) / 2]);
    expect([...middle.data]).toEqual(
      near(
        a.map((x, j) => (x + 3 * b[j] + 3 * c[j] + d[j]) / 8),
        11,
      ),
    );
  }
});

test.each([
  [wave, false, 0.01],
  [ring, true, 0.001],
  [five, true, 0.01],
])("a curve becomes few pieces within the tolerance (%#)", (rows, closed, tolerance) => {
  const curve = createCurve(toPoints(rows), closed);
  const spline = toBSpline(curve, { tolerance });
  const dense = splinePoints(spline, linspace(0, 1, 5000));
  expect(extent(projectPoints([curve], dense).distance)[1]).toBeLessThan(tolerance);
  expect(extent(projectPoints([createCurve(dense)], curve.vertices).distance)[1]).toBeLessThan(tolerance);
  expect(toBezier(spline).length).toBeLessThan(rows === five ? 100 : 40);
  expect(toSvgPath(spline)).toMatch(closed ? /^M[^C]+(C[^C]+)+Z$/ : /^M0,0(C[^CZ]+)+$/);
});

test("bad requests name their cause", () => {
  expect(() =>
    interpolatingSpline([
      [1, 1],
      [1, 1],
    ]),
  ).toThrow("2 distinct points");
  expect(() => leastSquaresSpline(five, { controlPoints: 9 })).toThrow("cannot exceed the 5");
  expect(() => toBSpline(createCurve(toPoints(five)), { tolerance: 0 })).toThrow("tolerance");
});
