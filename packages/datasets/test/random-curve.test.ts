import { projectPoints } from "@principal-curves/core";
import { RANDOM_KINDS, randomCurve } from "@principal-curves/datasets";
import { expect, test } from "vitest";

test.each(RANDOM_KINDS)("a random %s cloud is seeded, and lies about its curve at its stated noise", (kind) => {
  const cloud = randomCurve({ kind, seed: 3 }).load();
  const { points, truth, positions, noise } = cloud;
  expect(randomCurve({ kind, seed: 3 }).load().points.data.at(-1)).toBe(points.data.at(-1));
  expect(randomCurve({ kind, seed: 4 }).load().truth.length * noise).not.toBe(
    truth.length * randomCurve({ kind, seed: 4 }).load().noise,
  );
  const asDrawn = { ...points, data: points.data.map((x, at) => x / (cloud.units?.[at % points.dim] ?? 1)) };
  const inliers = projectPoints([truth], asDrawn).distance.filter((_, i) => !Number.isNaN(positions[i]));
  const rms = Math.sqrt(inliers.reduce((sum, d) => sum + d * d, 0) / inliers.length / (points.dim - 1));
  expect(Math.abs(rms / noise - 1)).toBeLessThan(0.25);
});
