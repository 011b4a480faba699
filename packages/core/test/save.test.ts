import { readFileSync } from "node:fs";
import { fit, fitted, InputError, load, pathsToLeaves, project, save } from "@principal-curves/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { keepStart } from "./helpers.js";

const stored = readFileSync(new URL("fixtures/model-v1.json", import.meta.url), "utf8");
const start = [
  [179, 10],
  [-179, 10.5],
  [-179.5, 12],
];

test.each([{}, { scale: true }, { scale: "unskew" }, { geo: true, closed: true }])(
  "a saved model projects exactly as its fit did (%j)",
  (options) => {
    const result = fit(start, { method: keepStart(), start, ...options });
    const model = load(save(result, { columns: ["a", "b"] }));
    expect(model).toMatchObject({ curves: result.curves, method: result.method, columns: ["a", "b"] });
    expect(project(model, [[179.5, 11]])).toEqual(project(result, [[179.5, 11]]));
    expect(save(model)).toBe(save(result, { columns: ["a", "b"] }));
  },
);

test("a stored file of version 1 opens whole", () => {
  const model = load(stored);
  expect([model.columns, model.details, model.method.options]).toEqual([
    ["x", "y"],
    { noise: 0.5 },
    { tolerance: 0.001 },
  ]);
  const { lambda, distance } = project(model, [
    [3, 6],
    [8, 4],
  ]);
  expect([[...lambda], [...distance]]).toEqual([
    [6, 5],
    [1.5, 1],
  ]);
});

test.each([
  [stored.replace('"version": 1', '"version": 4'), "format version 4, from a newer release"],
  [stored.slice(0, 200), "damaged"],
  ["x,y\n1,2", "not a saved model"],
  [stored.replace("[0, 3, 7]", "[0, 3, 2]"), "curves[0].arcLength must be rising"],
  [stored.replace("[6, 8]", '[6, "8"]'), "curves[0].vertices[2][1] must be a number"],
])("a bad file is refused: %#", (text, message) => expect(() => load(text)).toThrow(message));

test("any damage gives a working model or our own error", () => {
  const tokens = stored.match(/"[^"]*"|[\w.-]+|\S/g);
  const junk = fc.constantFrom("", "null", "-1", "0", "1e308", "1e-320", "[]", "{}", '"x"', "true", "[[]]", "0.5");
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(tokens.length - 1), junk), { minLength: 1, maxLength: 2 }), (edits) => {
      const text = edits.reduce((all, [k, token]) => all.with(k, token), tokens).join("");
      try {
        const model = load(text);
        expect(fitted(model, project(model, [[1, 2]])).data.every(Number.isFinite)).toBe(true);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 3000 },
  );
});

const released = (version, name) =>
  readFileSync(new URL(`fixtures/version-${version}/${name}.json`, import.meta.url), "utf8");

test.each(
  [1, 2].flatMap((version) =>
    Object.entries(JSON.parse(released(version, "placed"))).map((entry) => [version, ...entry]),
  ),
)(
  "version %i: a saved %s places rows exactly as it did, and again once saved anew",
  (version, name, { rows, lambda, distance, branch, paths }) => {
    const first = load(released(version, name));
    for (const model of [first, load(save(first))]) {
      const placed = project(model, rows);
      expect([[...placed.lambda], [...placed.distance], [...placed.branch]]).toEqual([lambda, distance, branch]);
      expect(pathsToLeaves(model).map(({ branches }) => branches)).toEqual(paths);
      const kept = JSON.parse(released(version, name));
      for (const field of ["space", "junctions", "details", "columns", "assignment", "lineages"])
        expect(model[field]).toEqual(kept[field]);
      expect(model.profiles?.map((heights) => [...heights])).toEqual(kept.profiles);
    }
  },
);
