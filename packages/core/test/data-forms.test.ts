import { load, project, projectLineages, save } from "@principal-curves/core";
import {
  Float16,
  Table,
  TimestampMillisecond,
  tableFromArrays,
  tableFromIPC,
  tableToIPC,
  vectorFromArray,
} from "apache-arrow";
import { describe, expect, test } from "vitest";
import { fit, noisyArc } from "./helpers.js";

const { rows, positions } = noisyArc(150);
const [x, y] = [0, 1].map((j) => rows.map((row) => row[j]));
const objects = rows.map(([x, y], id) => ({ id, name: `row ${id}`, x, y, seen: new Date(id) }));
const point = (coordinates, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: coordinates && { type: "Point", coordinates },
});
const collection = (features) => ({ type: "FeatureCollection", features });
const plain = fit(rows);

describe("the same rows give the same λ", () => {
  const arrow = tableFromArrays({ x: Float64Array.from(x), y: Float64Array.from(y) });
  test.each([
    ["objects, by their numeric columns", objects, {}],
    ["objects, by name", objects, { columns: ["x", "y"] }],
    ["objects, by accessor", objects, { columns: [(row) => row.x, (_, i) => y[i]] }],
    ["objects of text, as from d3.csv", rows.map(([x, y]) => ({ x: String(x), y: String(y) })), {}],
    ["a Set of objects", new Set(objects), {}],
    ["some columns of lists", rows.map((row) => ["a", ...row]), { columns: [1, 2] }],
    ["an object of columns", { x, y: Float64Array.from(y), name: objects.map(({ name }) => name) }, {}],
    ["an Arrow table", tableFromIPC(tableToIPC(arrow)), {}],
    ["an Arrow table in two batches", arrow.slice(0, 70).concat(arrow.slice(70)), { columns: ["x", "y"] }],
    ["GeoJSON points in a plane", collection(rows.map((row) => point(row))), { geo: false }],
  ])("as %s", (_, data, options) => {
    const result = fit(data, options);
    expect(result.lambda).toEqual(plain.lambda);
    const columns = result.columns ? undefined : options.columns;
    expect(project(result, data, { columns }).lambda).toEqual(plain.lambda);
  });
});

test("a model knows its columns by name, also once saved", () => {
  const result = fit(objects);
  expect(result.columns).toEqual(["x", "y"]);
  expect(project(load(save(result)), { other: x, y, x }).lambda).toEqual(plain.lambda);
  expect(projectLineages(result, objects)[0].pseudotime).toEqual(plain.lambda);
  expect(project(result, []).lambda).toHaveLength(0);
  expect(project(result, new Table({ x: vectorFromArray([0.5], new Float16()), y: vectorFromArray([1n]) }))).toEqual(
    project(plain, [[0.5, 1]]),
  );
});

describe("options that stand for a column", () => {
  const time = Array.from(positions, (at) => Math.round(1e6 * (9 - at)));
  const timed = fit(rows, { time });
  test.each([
    ["Dates", time.map((at) => new Date(at))],
    ["ISO dates", time.map((at) => new Date(at).toISOString())],
    ["BigInts", BigInt64Array.from(time, BigInt)],
    [
      "an Arrow vector",
      vectorFromArray(
        time.map((at) => new Date(at)),
        new TimestampMillisecond(),
      ),
    ],
    ["an array-like", { ...time, length: time.length }],
    ["a name", "time"],
    ["an accessor", (row) => row.time],
  ])("time takes %s", (_, given) => {
    expect(fit({ x, y, time }, { time: given, ...(given !== "time" && { columns: ["x", "y"] }) }).lambda).toEqual(
      timed.lambda,
    );
  });
});

test("a null in an Arrow vector is a missing value, and not the 0 that is stored", () => {
  const table = new Table({ x: vectorFromArray([null, ...x]), y: vectorFromArray([0, ...y]) });
  expect(() => fit(table)).toThrow('row 0, column "x": expected a finite number; got null');
  const { lambda } = fit(table, { missing: "skip" });
  expect([...lambda]).toEqual([Number.NaN, ...Array.from(plain.lambda, (at) => expect.closeTo(at, 6))]);
});

test.each([
  [objects, { columns: ["x", "z"] }, 'columns: there is no column "z"; the columns are id, name, x, y, seen'],
  [objects, { weights: "w" }, 'weights: there is no column "w"'],
  [objects, { columns: "x" }, "columns must be a list"],
  [objects, { columns: ["x", "x"] }, '"x" is given twice'],
  [objects, { columns: ["x", "name"] }, 'row 0, column "name": expected a number; got "row 0"'],
  [objects, { time: "name" }, "row 0: time must be a finite number or a date"],
  [[...objects, null], {}, "row 150: expected an object"],
  [[{ name: "a" }], {}, "found no column of numbers"],
  [{ x, y: y.slice(1) }, {}, 'column "y" must be a list of 150 values'],
  [rows, { weights: "w" }, "the columns are numbered 0, 1"],
  [Promise.resolve(rows), {}, "a promise, which must be awaited"],
  [collection([]), {}, "there are no rows"],
])("bad data get a message that names the place (%#)", (data, options, message) => {
  expect(() => fit(data, options)).toThrow(message);
});

test("a model without names asks for the columns of objects", () => {
  expect(() => project(plain, objects)).toThrow("give the option columns");
});
