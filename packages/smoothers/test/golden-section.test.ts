import { expect, test } from "vitest";
import { findMinimum } from "../dist/golden-section.js";

test("the minimum of a parabola is found between the steps of the scan", () =>
  expect(findMinimum((x) => (x - 1.234) ** 2, 0, 10, 10)).toBeCloseTo(1.234, 2));
