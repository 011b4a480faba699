import { fit, judge, RANDOM_KINDS, randomCurve } from "principal-curves";
import { expect, test } from "vitest";

const SEEDS = Array.from({ length: 10 }, (_, k) => 501 + k);

test("the default recovers most random curves, of every kind", () => {
  const shares = RANDOM_KINDS.map((kind) => {
    const clouds = SEEDS.map((seed) => randomCurve({ kind, seed }).load());
    return clouds.filter((cloud) => judge(cloud, fit(cloud.points)).recovered).length / SEEDS.length;
  });
  expect(RANDOM_KINDS.filter((_, k) => shares[k] < 0.6)).toEqual([]);
  expect(shares.reduce((total, share) => total + share) / shares.length).toBeGreaterThan(0.87);
});
