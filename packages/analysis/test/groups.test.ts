import { curveRows, fittedRows, geoJsonOf } from "@principal-curves/analysis";
import { spearman } from "@principal-curves/core/toolkit";
import { arc, circle } from "@principal-curves/datasets";
import { hastieStuetzle, line } from "@principal-curves/hs-fitter";
import { describe, expect, test } from "vitest";
import { bootstrap, fit, fitGroups } from "./fitting.js";
import { clouds, data, scattered } from "./groups.js";
import { straight } from "./measures.js";

const options = { by: "kind", weights: "w" };
const weights = clouds.bow.map((_, i) => 1 + (i % 2));
const all = fitGroups(data, options);

test("each group gets the fit that it would get alone, and those that fail do not stop the rest", () => {
  expect(all.groups.map(({ key, error }) => [key, error?.message])).toEqual([
    ["bow", undefined],
    ["ring", undefined],
    ["lone", "a curve needs at least 2 distinct points; got 1"],
    ["gap", "row 203, column 0: expected a finite number; got NaN"],
  ]);
  for (const [g, rows] of Object.values(clouds).entries()) {
    const alone = fit(rows, { weights });
    expect(all.groups[g].fit).toEqual({ ...alone, columns: ["x", "y"] });
    expect(all.lambda.filter((_, i) => all.group[i] === g)).toEqual(alone.lambda);
  }
  expect([...all.group.slice(200)]).toEqual([2, -1, 3, 3]);
  expect([...all.lambda.slice(200)]).toEqual(Array(4).fill(Number.NaN));
});

test("there is one table of rows and one of curves", () => {
  const rows = fittedRows(all, data);
  expect(rows.map(({ lambda }) => lambda)).toEqual([...all.lambda]);
  expect(rows[3]).toEqual(
    fittedRows(
      all.groups[1].fit,
      data.filter(({ kind }) => kind === "ring"),
    )[1],
  );
  expect(curveRows(all).filter(({ kind }) => kind === "ring")).toEqual(
    curveRows(all.groups[1].fit).map((row) => ({ kind: "ring", ...row })),
  );
  expect(geoJsonOf(all).features.map(({ properties }) => properties.group)).toEqual(["bow", "ring"]);
});

test("root rows are counted in the whole table", () => {
  const { lambda } = all.groups[0].fit;
  const last = 2 * lambda.indexOf(Math.max(...lambda));
  const { groups } = fitGroups(data, { ...options, method: hastieStuetzle(), from: { rows: [last] } });
  expect(groups[0].fit.lambda[last / 2]).toBeLessThan(0.2);
  expect(groups[1].error.message).toBe("from names no row of this group");
});

test("each group can begin from its own earlier fit, and have a bootstrap", () => {
  const again = fitGroups(data, { ...options, method: hastieStuetzle(), start: all, replicates: 10 });
  expect(again.groups[1].fit.uncertainty).toEqual(
    bootstrap(clouds.ring, { weights, method: hastieStuetzle(), start: all.groups[1].fit, replicates: 10 }).uncertainty,
  );
  expect(again.groups[2].error).toEqual(all.groups[2].error);
});

test("dates of the same moment are one group", () => {
  expect(fitGroups(clouds.bow, { by: (_, i) => new Date(i % 2) }).groups.map(({ key }) => key)).toEqual([
    new Date(0),
    new Date(1),
  ]);
});

test.each([
  [{}, "needs the option by"],
  [{ by: "sort" }, 'by: there is no column "sort"'],
  [{ by: [1, 2] }, "by must be a list of 204 values"],
  [{ by: () => null }, "by has no known value"],
  [{ by: "kind", level: 0.9 }, "level needs replicates"],
  [{ by: "kind", method: line(), closed: true }, 'no group could be fitted; in "bow": method "line" does not support'],
])("a fault that is common to all groups is an error (%#)", (given, message) => {
  expect(() => fitGroups(data, given)).toThrow(message);
});

describe("groups run the same way as each other", () => {
  test.each([
    ["arcs", arc, false],
    ["loops", circle, true],
  ])("%s of any place and size", (_, shape, closed) => {
    const { clouds, rows } = scattered(shape);
    const all = fitGroups(rows, { by: "g" });
    const wayOf = ({ lambda }, { positions }) => {
      const order = [...positions.keys()].sort((a, b) => positions[a] - positions[b]).filter((_, k) => k % 10 === 0);
      return Math.sign(order.slice(1).reduce((votes, i, k) => votes + Math.sign(lambda[i] - lambda[order[k]]), 0));
    };
    expect(all.groups.map(({ fit }) => fit.curves[0].closed)).toEqual(clouds.map(() => closed));
    expect(new Set(clouds.map((cloud) => wayOf(fit(cloud.points), cloud))).size).toBe(2);
    expect(new Set(all.groups.map(({ fit }, g) => wayOf(fit, clouds[g]))).size).toBe(1);
  });

  test("unless told otherwise", () => {
    const rows = [1, -1].flatMap((g) => straight.map((row) => ({ ...row, g, age: g * row.height })));
    const { groups } = fitGroups(rows, { by: "g", columns: ["height", "span"], rising: "age" });
    expect(
      groups.map(({ fit }) =>
        Math.sign(
          spearman(
            fit.lambda,
            straight.map(({ height }) => height),
          ),
        ),
      ),
    ).toEqual([1, -1]);
  });
});
