import { fit, toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { arc, circle } from "@principal-curves/datasets";
import { hastieStuetzle, line } from "@principal-curves/hs-fitter";
import { lowess } from "@principal-curves/smoothers";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

const settings = {
  hs: [arc, { method: hastieStuetzle() }],
  "hs with joint lowess": [arc, { method: hastieStuetzle({ smoother: lowess({ joint: true }) }) }],
  "closed hs": [circle, { method: hastieStuetzle(), closed: true }],
  line: [arc, { method: line() }],
};

describe.each(Object.keys(settings))("%s", (name) => {
  const [dataset, options] = settings[name];

  /** Asserts that the fit of the changed rows, once `undo` is applied to it, is the fit of the rows. */
  const unchangedBy = (change) =>
    fc.assert(
      fc.property(fc.nat(1e6), (seed) => {
        const rows = toRows(dataset({ n: 80, noise: 0.06, dim: 3, seed }).load().points);
        const { changed, undo = (values) => values, weights } = change(rows, createRandom(seed));
        const [expected, got] = [fit(rows, { ...options, weights }), fit(changed, options)];
        for (const field of ["lambda", "distance"]) {
          expect(undo([...got[field]])).toEqual(Array.from(expected[field], (value) => expect.closeTo(value, 6)));
        }
      }),
      { numRuns: 8 },
    );

  test("rotation and shift change nothing else", () =>
    unchangedBy((rows, random) => {
      const angle = 7 * random.uniform();
      const [c, s] = [Math.cos(angle), Math.sin(angle)];
      return { changed: rows.map(([x, y, z]) => [z + 100, c * x - s * y, s * x + c * y - 5]) };
    }));

  test("units change nothing else", () =>
    unchangedBy((rows, random) => {
      const unit = 10 ** (18 * random.uniform() - 9);
      return { changed: rows.map((row) => row.map((x) => x * unit)), undo: (values) => values.map((x) => x / unit) };
    }));

  test("row order changes nothing else", () =>
    unchangedBy((rows) => ({ changed: rows.toReversed(), undo: (values) => values.toReversed() })));

  test("weight 2 is the row twice", () =>
    unchangedBy((rows) => ({
      changed: [...rows, ...rows.slice(0, 30)],
      weights: rows.map((_, i) => (i < 30 ? 2 : 1)),
      undo: (values) => values.slice(0, rows.length),
    })));
});
