import { fit } from "@principal-curves/core";
import { spearman } from "@principal-curves/core/toolkit";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { lowess } from "@principal-curves/smoothers";
import { describe, expect, test } from "vitest";
import fixtures from "./fixtures/princurve.json" with { type: "json" };

// fixtures/princurve.R makes the fixtures. Both sides run at their defaults.
describe.each(fixtures)(
  "parity with princurve: $name",
  ({ rows, lambda, meanSquaredDistance, lowess: robust, started }) => {
    const result = fit(rows, { method: hastieStuetzle() });

    test("the mean squared distance is at most 1.05 times its own", () => {
      expect(result.meanSquaredDistance / meanSquaredDistance).toBeLessThanOrEqual(1.05);
    });

    test("the rows come in the same order", () => {
      expect(Math.abs(spearman(result.lambda, lambda))).toBeGreaterThanOrEqual(0.995);
    });

    // princurve's rows run on past an end by only two of its short segments.
    test("lowess at a span of 0.3 converges to its distance", () => {
      const found = fit(rows, { method: hastieStuetzle({ smoother: lowess({ span: 0.3 }), extension: 0 }) });
      expect([found.converged, robust.converged]).toEqual([true, true]);
      expect(Math.abs(found.meanSquaredDistance / robust.meanSquaredDistance - 1)).toBeLessThan(0.01);
    });

    test("a start of points keeps 5 degrees of freedom, and so gives its distance", () => {
      const found = fit(rows, { method: hastieStuetzle({ extension: 0 }), start: started.start });
      expect(found.details.df).toBeUndefined();
      expect(Math.abs(found.meanSquaredDistance / started.meanSquaredDistance - 1)).toBeLessThan(0.03);
    });
  },
);
