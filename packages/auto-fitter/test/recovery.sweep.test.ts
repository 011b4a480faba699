import { createRandom } from "@principal-curves/core/toolkit";
import { judge, RANDOM_KINDS, randomCurve, randomNetwork, spiral } from "@principal-curves/datasets";
import { expect, test } from "vitest";
import { auto } from "./auto.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);
const SEEDS = range(10).map((k) => 501 + k);

test("the default recovers most random curves, of every kind", () => {
  const shares = RANDOM_KINDS.map((kind) => {
    const clouds = SEEDS.map((seed) => randomCurve({ kind, seed }).load());
    return clouds.filter((cloud) => judge(cloud, auto(cloud.points)).recovered).length / SEEDS.length;
  });
  expect(RANDOM_KINDS.filter((_, k) => shares[k] < 0.6)).toEqual([]);
  expect(shares.reduce((total, share) => total + share) / shares.length).toBeGreaterThan(0.87);
});

test.each(["tree", "columns", "cycles", "separate", "faint", "uneven", "clutter", "tuft", "wires"])(
  "most random networks of the kind %s are recovered",
  (kind) => {
    const clouds = SEEDS.slice(0, 8).map((seed) => randomNetwork({ kind, seed }).load());
    const verdicts = clouds.map((cloud) =>
      judge(cloud, auto(cloud.points, { from: new Float64Array(cloud.points.dim) })),
    );
    expect(verdicts.filter(({ recovered }) => recovered).length).toBeGreaterThanOrEqual(6);
  },
);

test("a spiral of 10 turns is recovered", () => {
  const cloud = spiral({ n: 8000, turns: 10, noise: 0.008 }).load();
  expect(judge(cloud, auto(cloud.points))).toMatchObject({ recovered: true });
});

test("shapeless clouds get no branch", () => {
  const random = createRandom(3);
  const draws = [random.normal, random.uniform, () => -Math.log(random.uniform())];
  for (const draw of draws) {
    for (const dim of [2, 3, 8]) expect(auto(range(700).map(() => range(dim).map(draw))).curves).toHaveLength(1);
  }
});
