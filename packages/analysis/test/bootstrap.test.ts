import { automatic, summaryCurve } from "@principal-curves/auto-fitter";
import { pointAt, project, projectPoints, toPoints, toRows } from "@principal-curves/core";
import { distanceFrom, extent, sum } from "@principal-curves/core/internal";
import { createRandom } from "@principal-curves/core/toolkit";
import { arc, randomTable, tree } from "@principal-curves/datasets";
import { lineages } from "@principal-curves/lineage-fitter";
import { expect, test } from "vitest";
import { cross, mask } from "../../area-fitter/test/masks.js";
import { cloud, FORK } from "../../lineage-fitter/test/cells.js";
import { rider } from "../../track-fitter/test/rides.js";
import { bootstrap, fit } from "./fitting.js";

const mean = (values) => sum(values) / values.length;

test("the bootstrap is seeded, and its band and intervals cover the truth", () => {
  const { points, truth, positions } = arc({ n: 300, noise: 0.08 }).load();
  const options = { replicates: 40, time: positions };
  const result = bootstrap(points, options);
  const { band, lambdaLow, lambdaHigh } = result.uncertainty;
  expect(bootstrap(points, options).uncertainty).toEqual(result.uncertainty);

  const off = projectPoints([truth], toPoints(Array.from(band.lambda, (at) => pointAt(result, at)))).distance;
  expect(mean(off.map((away, k) => Number(away <= band.radius[k])))).toBeGreaterThan(0.7);
  expect(mean(band.radius)).toBeLessThan(0.06);
  const { lambda } = project(
    result,
    Array.from(positions, (at) => pointAt({ ...result, curves: [truth] }, at)),
  );
  expect(mean(lambda.map((at, i) => Number(at >= lambdaLow[i] && at <= lambdaHigh[i])))).toBeCloseTo(0.95, 1);
});

test("a network has a band on every branch that is narrow and about the size of its error", () => {
  const { points, branches } = tree({ leaves: 4, n: 600 }).load();
  const result = fit(points);
  const { band } = bootstrap(points, { replicates: 10 }).uncertainty;
  expect(new Set(band.branch).size).toBe(5);
  const usual = band.radius.toSorted()[band.radius.length >> 1];
  expect(usual).toBeGreaterThan(distanceFrom(branches, result.curves) / 2);
  expect(usual).toBeLessThan(0.05);
});

test("a bootstrap measures its band in the units of its fit", () => {
  const mixed = toRows(arc({ n: 400, noise: 0.03 }).load().points).map(([x, y]) => [x, 1000 * y]);
  const { uncertainty } = bootstrap(mixed, { replicates: 10 });
  expect(extent(uncertainty.band.radius)[1]).toBeLessThan(0.5);
});

test("the replicates of a summary curve are summary curves", () => {
  const { points, columns } = randomTable({ seed: 1, n: 300, dim: 4 }).load();
  const [mine, theirs] = [automatic(), summaryCurve()].map(
    (method) => bootstrap({ ...points, names: columns }, { method, replicates: 20 }).uncertainty.band.radius,
  );
  expect([...mine]).toEqual(Array.from(theirs, (radius) => expect.closeTo(radius, 9)));
});

test("the bootstrap supports plain lineages fully, and one of a few cells less", () => {
  const { rows, labels } = cloud([...FORK, ["rare", [2.5, 0.4, 0.55], [2.5, 0.4, 0.6], 10]]);
  const { lineages: found, uncertainty } = bootstrap(rows, {
    method: lineages(),
    labels,
    from: "stem",
    replicates: 20,
  });
  const support = Object.fromEntries(found.names.map((name, l) => [name, uncertainty.support[l]]));
  expect([support.left, support.right]).toEqual([1, 1]);
  expect(support.rare).toBeLessThan(1);
});

test("the bootstrap gives little support to a lineage through noise", () => {
  const { rows } = cloud([["all", [0], [0], 400]], 1);
  const from = { rows: [...rows.keys()].filter((i) => rows[i][0] < -1.3) };
  expect(bootstrap(rows, { from, replicates: 20 }).uncertainty.support[0]).toBeLessThan(0.2);
});

test("the band of a route is about as wide as its passes differ", () => {
  const ride = rider(createRandom(1));
  const shifted = [-6, 0, 6].flatMap((y) =>
    ride(
      [
        [0, y],
        [1000, y],
      ],
      { noise: 0.5 },
    ),
  );
  const { band } = bootstrap(shifted, {
    passes: shifted.map((_, i) => Math.floor(i / 101)),
    replicates: 20,
  }).uncertainty;
  expect(band.radius[100]).toBeGreaterThan(2);
  expect(band.radius[100]).toBeLessThan(8);
});

test("an area is refused, since its cells are exact", () => {
  expect(() => bootstrap(mask(cross), { area: true })).toThrow("area");
});

test("on a tree, pinning one leaf leaves the band at the others as wide as it was", () => {
  const { points } = tree().load();
  const options = { shape: "tree", replicates: 10 };
  const atTip = ({ curves, uncertainty: { band } }, tip) => {
    const { lambda, branch } = projectPoints(curves, toPoints([tip]));
    const isFirst = lambda[0] < curves[branch[0]].arcLength[0] + curves[branch[0]].length / 2;
    return band.radius[isFirst ? band.branch.indexOf(branch[0]) : band.branch.lastIndexOf(branch[0])];
  };
  const free = bootstrap(points, options);
  const leaves = free.curves.filter(({ nodes }) => free.curves.every((other) => other.nodes[0] !== nodes[1]));
  const tips = [toRows(free.curves[0].vertices)[0], ...leaves.map(({ vertices }) => toRows(vertices).at(-1))];
  const pinned = bootstrap(points, { ...options, ends: [null, tips[0]] });
  expect(tips.length).toBeGreaterThan(2);
  expect(atTip(pinned, tips[0])).toBeCloseTo(0, 6);
  for (const tip of tips.slice(1)) expect(atTip(pinned, tip)).toBeGreaterThan(0.7 * atTip(free, tip));
});
