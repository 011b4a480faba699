// One generated cloud of a few kinds. The rates over many are in `recovery.sweep.test.ts`.
import { judge, randomCurve, randomNetwork } from "@principal-curves/datasets";
import { expect, test } from "vitest";
import { auto } from "./auto.js";

test.each(["plain", "gaps", "stops", "roll", "stream"])("a random curve of the kind %s is recovered", (kind) => {
  const cloud = randomCurve({ kind, seed: 501 }).load();
  expect(judge(cloud, auto(cloud.points))).toMatchObject({ recovered: true });
});

test.each(["columns", "separate", "tuft", "wires"])("a random network of the kind %s is recovered", (kind) => {
  const cloud = randomNetwork({ kind, seed: 501 }).load();
  const from = new Float64Array(cloud.points.dim);
  expect(judge(cloud, auto(cloud.points, { from }))).toMatchObject({ recovered: true });
});
