// Numbers as they are written beside the rows of a table.
import { spellLines } from "@principal-curves/io";
import fc from "fast-check";
import { expect, test } from "vitest";

const CSV = { separator: ",", decimal: ".", newline: "\n" };
const leads = {
  bytes: new TextEncoder().encode("a long lead, of over 16 bytes\né"),
  spans: Int32Array.of(0, 29, 30, 32),
};
const spell = (values, format = CSV, range = Infinity) =>
  spellLines({
    format,
    leads,
    values: Float64Array.from(values),
    ranges: new Float64Array(values.length / 2).fill(range),
  });

test("each has ten significant digits and no zeros at its end", () => {
  const number = fc.tuple(fc.integer(), fc.integer({ min: 1, max: 1e6 }), fc.integer({ min: -16, max: 4 }));
  fc.assert(
    fc.property(number, ([above, below, power]) => {
      const value = (above / below) * 10 ** power;
      const text = spell([value, 0]).split(/[,\n]/)[2];
      expect(Math.abs(text - value)).toBeLessThanOrEqual(5.001e-10 * Math.abs(value));
      expect(text).toMatch(/^-?(0|[1-9]\d*)(\.\d*[1-9])?(e[+-]\d+)?$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("those that are missing, huge or tiny stand in their places among the others", () => {
  const format = { separator: ";", decimal: ",", newline: "\r\n" };
  expect(spell([Number.NaN, -0.25, 1e300, 12345678.5, 9.99999999999, 1.5e-20], format)).toBe(
    "a long lead, of over 16 bytes;;-0,25;1e+300\r\né;12345678,5;10;1,5e-20\r\n",
  );
  expect(spell([0.1 + 0.2, 7], CSV, 0)).toContain(",0.30000000000000004\né,7\n");
});
