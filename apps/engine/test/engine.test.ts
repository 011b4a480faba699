import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { arc, fit } from "principal-curves";
import { expect, test } from "vitest";

// A context with no globals of Node or of a browser, as R's V8 is.
const script = readFileSync(new URL("../dist/bundles/engine.js", import.meta.url), "utf8");
const engine = runInNewContext(`${script}; principalCurves`, { atob });

function call(name, args, numbers = [], base = 0) {
  engine.start(
    JSON.stringify({ call: name, arguments: args, base }),
    new Uint8Array(Float64Array.from(numbers).buffer),
  );
  let [reply, slices] = [{}, 0];
  for (; !("value" in reply || "error" in reply); slices++) reply = JSON.parse(engine.advance(0));
  const blocks = [];
  for (let block = engine.takeBytes(); block.length > 0; block = engine.takeBytes()) blocks.push(block);
  const doubles = new Float64Array(new Uint8Array(Buffer.concat(blocks)).buffer);
  return { ...reply, slices, read: ({ at, length }) => [...doubles.subarray(at, at + length)] };
}

const { points } = arc({ n: 200 }).load();
const matrix = { type: "matrix", at: 0, rows: 200, columns: 2 };
const object = (fields) => ({ type: "object", fields });

test("a fit runs in slices and is the library's, and its saved text places rows in the same way", () => {
  const { value, read, slices } = call("fit", [matrix], points.data);
  expect(read(value.fields.lambda)).toEqual([...fit(points).lambda]);
  expect(slices).toBeGreaterThan(1);
  const again = call("project", [{ type: "fit", saved: value.fields.saved }, matrix], points.data);
  expect(again.read(again.value.fields.lambda)).toEqual(read(value.fields.lambda).map((x) => expect.closeTo(x, 9)));
});

test("long arrays keep their places among the short ones", () => {
  const many = arc({ n: 20_000 }).load().points;
  const { value, read } = call("fit", [{ ...matrix, rows: many.n }, object({ method: "hs" })], many.data);
  const result = fit(many, { method: "hs" });
  for (const name of ["history", "lambda", "distance", "branch"])
    expect(read(value.fields[name])).toEqual([...result[name]]);
  expect(read({ ...value.fields.mean_squared_distance, length: 1 })).toEqual([result.meanSquaredDistance]);
});

test("a method's options go beside those of the fit, in snake case", () => {
  const options = object({ method: "hs", max_iterations: { type: "number", at: 400 }, smoother: "lowess", from: null });
  const { value, read } = call("fit", [matrix, options], [...points.data, 2]);
  expect(read({ ...value.fields.iterations, length: 1 })).toEqual([2]);
  expect(value.fields.saved).toContain("lowess");
});

test("a table's factor is not fitted, and if ordered it can set the direction", () => {
  const range = Array.from({ length: 60 }, (_, i) => i);
  const numbers = [...range, ...range.map((i) => Math.sin(i / 20)), ...range.map((i) => 2 - Math.floor(i / 20))];
  const columns = [0, 60].map((at) => ({ type: "vector", at, length: 60 }));
  const stage = { type: "factor", at: 120, length: 60, levels: ["3", "2", "1"], ordered: true };
  const table = { type: "table", names: ["x", "y", "stage"], columns: [...columns, stage] };
  expect(call("fit", [table], numbers).value.fields.columns).toEqual(["x", "y"]);
  const { value, read } = call("fit", [table, object({ time: "stage" })], numbers);
  expect(read(value.fields.lambda)[59]).toBeLessThan(read(value.fields.lambda)[0]);
});

test("an error spells options in snake case, and leaves the names of columns as they are", () => {
  const messageOf = (fields) => call("fit", [matrix, object(fields)], [...points.data, 0], 1).error.message;
  expect(messageOf({ method: "hs", max_iterations: { type: "number", at: 400 } })).toContain("max_iterations must");
  expect(messageOf({ no_such_option: true })).toContain('"no_such_option"');
  expect(
    messageOf({
      to: ["someLabel"],
      from: [
        { type: "number", at: 0 },
        { type: "number", at: 1 },
      ],
    }),
  ).toMatch(/^to\[1\].*someLabel/);
});

test.each(["bootstrap", "cross_validate"])("%s reports a rising fraction of its work", (name) => {
  const request = { call: name, arguments: [matrix, object({ method: "hs" })], base: 0 };
  engine.start(JSON.stringify(request), new Uint8Array(points.data.buffer));
  const fractions = [];
  for (let reply = JSON.parse(engine.advance(0)); "progress" in reply; reply = JSON.parse(engine.advance(0)))
    fractions.push(reply.progress);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], fractions.at(-1)]).toEqual([0, name === "bootstrap" ? 0.99 : 0.9]);
});

test("an error counts rows and columns from the base", () => {
  const { error } = call("fit", [matrix], points.data.with(5, Number.NaN), 1);
  expect(error).toMatchObject({
    name: "InputError",
    row: 3,
    column: 2,
    message: expect.stringMatching(/^row 3, column 2: /),
  });
});
