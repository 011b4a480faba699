// Columns that wrap round: angles, the whole globe and the sky.
import { fit, load, orderAgreement, project, save, toRows } from "principal-curves";
import { curvePlot } from "principal-curves/plotting";
import { createRandom } from "principal-curves/toolkit";
import { describe, expect, test } from "vitest";

const random = createRandom(1);
const shares = Array.from({ length: 600 }, () => random.uniform());
const wrap = (angle) => angle - 360 * Math.round(angle / 360);
const blur = (point, noise) => point.map((x) => x + noise * random.normal());
const shapeOf = ({ curves }) => curves.map(({ closed }) => closed);

/** A saved model places the rows as the fit did. */
function expectSaved(result, rows) {
  const { lambda, distance } = project(load(save(result)), rows);
  expect(Math.max(...lambda.map((at, i) => Math.abs(at - result.lambda[i])))).toBeLessThan(
    1e-6 * result.curves[0].length,
  );
  expect(Math.max(...distance.map((d, i) => Math.abs(d - result.distance[i])))).toBeLessThan(
    1e-6 * result.curves[0].length,
  );
}

describe("periodic columns", () => {
  const path = shares.map((t) => blur([120 + 160 * t, 100 + 120 * t], 4).map(wrap));

  test("a path across both seams is one curve, wherever the seams are", () => {
    const result = fit(path, { periodic: 360 });
    expect(shapeOf(result)).toEqual([false]);
    expect(result.curves[0].length / 200).toBeCloseTo(1.05, 1);
    expect(Math.max(...toRows(result.curves[0].vertices).flat().map(Math.abs))).toBeLessThanOrEqual(180);
    const turned = fit(
      path.map((row) => row.map((x) => wrap(x + 180))),
      { periodic: [360, 360] },
    );
    expect(turned.meanSquaredDistance).toBeCloseTo(result.meanSquaredDistance, 3);
    expectSaved(result, path);
  });

  test("a new row is placed the same whichever turn it is given in", () => {
    const { lambda, distance } = project(fit(path, { periodic: 360 }), [
      [200, 160],
      [-160, 160],
      [560, -200],
    ]);
    expect([...lambda].map((at) => at - lambda[0])).toEqual([0, 0, 0].map((x) => expect.closeTo(x, 6)));
    expect(distance[2]).toBeLessThan(2);
  });

  test("a daily rhythm is a loop round the clock", () => {
    const rows = shares.map((t) => ({ hour: 24 * t, level: 3 * Math.sin(2 * Math.PI * t) + 0.2 * random.normal() }));
    const result = fit(rows, { periodic: { hour: 24 } });
    expect(shapeOf(result)).toEqual([true]);
    expect(orderAgreement(result.lambda, shares, true)).toBeGreaterThan(0.98);
    expectSaved(result, rows);
  });

  test("a plot does not draw the jump across a seam", async () => {
    const result = fit(path, { periodic: 360 });
    const svg = await curvePlot().draw({ points: path, result });
    const lines = [...svg.matchAll(/ d="(M[^"]*L[^"]*)"/g)].map(([, steps]) => steps.split("M").length - 1);
    expect(Math.max(...lines)).toBe(3);
  });

  test.each([
    [{ periodic: [360] }, "periodic"],
    [{ periodic: 0 }, "periodic"],
    [{ periodic: 360, geo: true }, "cannot go with geo"],
  ])("%j is refused", (options, message) => {
    expect(() => fit(path, options)).toThrow(message);
  });
});

describe("the whole sphere", () => {
  /** Places near a great circle that is tilted by `tilt` degrees, at some angles along it. */
  const greatCircle = (angles, tilt) =>
    angles.map((degrees) => {
      const [t, i] = [degrees, tilt].map((angle) => (angle * Math.PI) / 180);
      const [x, y, z] = blur([Math.cos(t), Math.sin(t) * Math.cos(i), Math.sin(t) * Math.sin(i)], 0.005);
      return [Math.atan2(y, x), Math.atan2(z, Math.hypot(x, y))].map((angle) => (angle * 180) / Math.PI);
    });

  test("an orbit over both poles is a loop of 40,000 km", () => {
    const rows = greatCircle(
      shares.map((t) => 360 * t),
      90,
    );
    const result = fit(rows, { geo: true });
    expect(shapeOf(result)).toEqual([true]);
    expect(result.curves[0].length / 40_030_000).toBeCloseTo(1, 2);
    expectSaved(result, rows);
  });

  test.each([40, 300])("a stream of %i° is known by ra and dec, and measured in degrees", (span) => {
    const rows = greatCircle(
      shares.map((t) => span * (t - 0.5)),
      50,
    ).map(([ra, dec]) => ({ ra: (ra + 360) % 360, dec }));
    const result = fit(rows);
    expect(shapeOf(result)).toEqual([false]);
    expect(Math.abs(result.curves[0].length - span)).toBeLessThan(3);
    expect(Math.sqrt(result.meanSquaredDistance)).toBeCloseTo(0.29, 1);
    expectSaved(result, rows);
  });
});
