import { arc, circle } from "@principal-curves/datasets";
import { withRegistry } from "@principal-curves/workers";
import { expect, test } from "vitest";
import { data, scattered } from "../../analysis/test/groups.js";
import { registry } from "./fixtures/methods.js";
import { pool } from "./pool.js";

const { fitGroups, fitGroupsAsync } = withRegistry(registry, pool);
const options = { by: "kind", weights: "w" };
const all = fitGroups(data, options);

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

test.each([
  ["arcs", arc],
  ["loops", circle],
])("groups of %s run the same way as on one thread", async (_, shape) => {
  const { rows } = scattered(shape);
  expect((await fitGroupsAsync(rows, { by: "g", workers: 2 })).lambda).toEqual(fitGroups(rows, { by: "g" }).lambda);
});
