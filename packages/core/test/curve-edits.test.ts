import { fit, load, pointAt, resampleCurve, reverseCurve, save, sliceCurve, toRows } from "@principal-curves/core";
import { expect, test } from "vitest";
import { keepStart } from "./helpers.js";

const near = (values) => values.map((value) => expect.closeTo(value, 6));

test.each([
  [
    "geo",
    [
      [13, 52],
      [13.01, 52],
      [13.01, 52.02],
    ],
  ],
  [
    "geo",
    [
      [179.99, 10],
      [-179.99, 10],
      [-179.99, 10.02],
    ],
  ],
  [
    "scale",
    [
      [0, 0],
      [1000, 0],
      [1000, 0.1],
    ],
  ],
])("under %s, an edited curve of %j keeps the unit of λ", (option, start) => {
  const result = fit(start, { method: keepStart(), start, [option]: true });
  for (const [curve] of [result.curves, load(save(result)).curves]) {
    const { length, arcLength } = curve;
    const part = sliceCurve(curve, 0.1 * length, 0.9 * length);
    expect(part.length / length).toBeCloseTo(0.8, 6);
    expect(toRows(part.vertices)[0]).toEqual(near(pointAt(result, 0.1 * length)));
    expect(sliceCurve(part, 0, 0.5 * length).length / length).toBeCloseTo(0.5, 6);

    const even = resampleCurve(sliceCurve(curve, 0, arcLength[1]), 5);
    expect([...even.arcLength].map((at) => at / arcLength[1])).toEqual(near([0, 0.25, 0.5, 0.75, 1]));
    expect(toRows(even.vertices)[1]).toEqual(near(pointAt(result, arcLength[1] / 4)));
    expect(reverseCurve(curve).length / length).toBeCloseTo(1, 9);
  }
});
