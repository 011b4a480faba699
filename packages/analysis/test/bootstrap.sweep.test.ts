import { pointAt, projectPoints, toPoints } from "@principal-curves/core";
import { spiral } from "@principal-curves/datasets";
import { expect, test } from "vitest";
import { bootstrap } from "./fitting.js";

test("the replicates of a large fit keep its shape among clutter, and their band narrows with the rows", () => {
  const radii = [2500, 10_000].map((n) => {
    const { points, truth } = spiral({ n, outliers: 0.1 }).load();
    const result = bootstrap(points, { replicates: 30 });
    const { lambda, radius } = result.uncertainty.band;
    const { distance } = projectPoints([truth], toPoints(Array.from(lambda, (at) => pointAt(result, at))));
    expect(distance.filter((away, k) => away <= radius[k]).length / distance.length).toBeGreaterThan(0.8);
    return radius.toSorted()[100];
  });
  expect(radii[1] / radii[0]).toBeGreaterThan(0.4);
  expect(radii[1] / radii[0]).toBeLessThan(0.75);
});
