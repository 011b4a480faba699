import {
  arc,
  bootstrap,
  circle,
  curveRows,
  fit,
  fitGroups,
  fitGroupsAsync,
  fittedRows,
  geoJsonOf,
  toRows,
} from "principal-curves";
import { expect, test } from "vitest";

const clouds = { bow: toRows(arc({ n: 100 }).load().points), ring: toRows(circle({ n: 100 }).load().points) };
const data = [
  ...clouds.bow.flatMap((_, i) =>
    Object.entries(clouds).map(([kind, rows]) => ({ kind, x: rows[i][0], y: rows[i][1], w: 1 + (i % 2) })),
  ),
  { kind: "lone", x: 0, y: 0, w: 1 },
  { kind: null, x: 0, y: 0, w: 1 },
  { kind: "gap", x: 0, y: 0, w: 1 },
  { kind: "gap", x: null, y: 0, w: 1 },
];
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

test.each([0, 2])("%i workers give the same result, and report progress", async (workers) => {
  const shares = [];
  expect(
    await fitGroupsAsync(data, { ...options, workers, onProgress: ({ progress }) => shares.push(progress) }),
  ).toEqual(all);
  expect(shares.at(-1)).toBe(1);
  await expect(
    fitGroupsAsync(data, { ...options, workers, signal: AbortSignal.abort(new Error("enough")) }),
  ).rejects.toThrow("enough");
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
  const { groups } = fitGroups(data, { ...options, method: "hs", from: { rows: [last] } });
  expect(groups[0].fit.lambda[last / 2]).toBeLessThan(0.2);
  expect(groups[1].error.message).toBe("from names no row of this group");
});

test("each group can begin from its own earlier fit, and have a bootstrap", () => {
  const again = fitGroups(data, { ...options, method: "hs", start: all, replicates: 10 });
  expect(again.groups[1].fit.uncertainty).toEqual(
    bootstrap(clouds.ring, { weights, method: "hs", start: all.groups[1].fit, replicates: 10 }).uncertainty,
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
  [{ by: "kind", method: "line", closed: true }, 'no group could be fitted; in "bow": method "line" does not support'],
])("a fault that is common to all groups is an error (%#)", (given, message) => {
  expect(() => fitGroups(data, given)).toThrow(message);
});
