import { fit, projectPoints, toRows } from "@principal-curves/core";
import { spearman } from "@principal-curves/core/toolkit";
import { randomCells } from "@principal-curves/datasets";
import { lineages } from "@principal-curves/lineage-fitter";
import fc from "fast-check";
import { expect, test } from "vitest";

const method = lineages();

test("generated experiments are ordered about as well as by their true tree, in any order of the rows", () =>
  fc.assert(
    fc.property(fc.constantFrom("course", "fork", "gaps"), fc.integer({ min: 1, max: 99 }), (kind, seed) => {
      const { points, positions, branches, states } = randomCells({ kind, seed, n: 700 }).load();
      const result = fit(points, { method, ...states });
      expect(result.lineages.names.toSorted()).toEqual(states.to.toSorted());
      expect(spearman(result.lambda, positions)).toBeGreaterThan(
        spearman(projectPoints(branches, points).lambda, positions) - 0.08,
      );
      const turned = fit(toRows(points).reverse(), { method, ...states, labels: states.labels.toReversed() });
      expect(spearman(turned.lambda.toReversed(), result.lambda)).toBeGreaterThan(0.999);
    }),
    { seed: 1, numRuns: 8 },
  ));
