import { projectPoints } from "@principal-curves/core";
import { quantile, topologyOf } from "@principal-curves/core/internal";
import { judge, NETWORK_KINDS, randomNetwork } from "@principal-curves/datasets";
import { expect, test } from "vitest";

const load = (kind, seed) => randomNetwork({ kind, seed }).load();

test.each(NETWORK_KINDS)("a %s network is seeded, has its rows about it, and is recovered by itself", (kind) => {
  const cloud = load(kind, 3);
  expect(load(kind, 3).points).toEqual(cloud.points);
  expect(load(kind, 4).points).not.toEqual(cloud.points);
  const { lambda, distance } = projectPoints(cloud.branches, cloud.points);
  expect(quantile(distance, 0.5)).toBeLessThan(1.5 * cloud.noise * Math.sqrt(cloud.points.dim - 1));
  expect(judge(cloud, { curves: cloud.branches, lambda })).toMatchObject({
    error: expect.closeTo(0, 6),
    recovered: true,
  });
});

test("each kind has the shape that it names", () => {
  const shapeOf = (kind) => topologyOf(load(kind, 1).branches);
  expect(shapeOf("tree").kind).toBe("tree");
  expect(shapeOf("cycles").cycles).toBeGreaterThan(0);
  expect(shapeOf("separate").pieces).toBeGreaterThan(1);
});

test("a fit that lacks a branch is of the wrong kind", () => {
  const cloud = load("separate", 1);
  const curves = cloud.branches.filter(({ nodes }) => !nodes.includes(0));
  expect(judge(cloud, { curves, lambda: projectPoints(curves, cloud.points).lambda }).rightKind).toBe(false);
});
