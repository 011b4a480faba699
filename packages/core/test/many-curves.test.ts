import { createCurve, projectPoints, toPoints } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { expect, test } from "vitest";

test.each([2, 3, 7])("projection on many curves in %i columns agrees with that on each", (dim) => {
  const random = createRandom(dim);
  const draw = (n, spread, centre = Array(dim).fill(0)) =>
    toPoints(Array.from({ length: n }, () => centre.map((x) => x + spread * random.normal())));
  const curves = Array.from({ length: 40 }, (_, c) => {
    const curve = createCurve(draw(1 + (c % 6), 0.3, [...draw(1, 2).data]), c % 6 > 2 && c % 2 === 0);
    return { ...curve, arcLength: curve.arcLength.map((at) => at + c) };
  });
  const points = draw(500, 2.5);
  const each = curves.map((curve) => projectPoints([curve], points));
  const { lambda, distance, branch } = projectPoints(curves, points);
  for (let i = 0; i < points.n; i++) {
    expect(distance[i]).toBeCloseTo(Math.min(...each.map((own) => own.distance[i])), 10);
    expect(lambda[i]).toBeCloseTo(each[branch[i]].lambda[i], 10);
  }
});
