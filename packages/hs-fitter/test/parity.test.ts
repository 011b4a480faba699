import { fit } from "@principal-curves/core";
import { spearman } from "@principal-curves/core/toolkit";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { describe, expect, test } from "vitest";
import fixtures from "./fixtures/princurve.json" with { type: "json" };

// fixtures/princurve.R makes the fixtures. Both sides run at their defaults.
describe.each(fixtures)("parity with princurve: $name", ({ rows, lambda, meanSquaredDistance }) => {
  const result = fit(rows, { method: hastieStuetzle() });

  test("the mean squared distance is at most 1.05 times its own", () => {
    expect(result.meanSquaredDistance / meanSquaredDistance).toBeLessThanOrEqual(1.05);
  });

  test("the rows come in the same order", () => {
    expect(Math.abs(spearman(result.lambda, lambda))).toBeGreaterThanOrEqual(0.995);
  });
});
