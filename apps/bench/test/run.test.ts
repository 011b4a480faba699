import { existsSync, readFileSync } from "node:fs";
import { arc, columnOf, fit } from "principal-curves";
import { expect, test } from "vitest";
// The built modules, since they start their jobs from beside themselves.
import { ours } from "../dist/ours.js";
import { runWorkload } from "../dist/run.js";
import { formatResult } from "../dist/table.js";

const workload = { dataset: "arc", n: 200, dim: 2 };

test("contenders get the same numbers, a failure stops no other, and the files are removed", () => {
  const { points } = arc({ n: 200 }).load();
  const seen = {};
  const broken = {
    label: () => "broken",
    measure({ columnFile }) {
      Object.assign(seen, { columnFile, numbers: new Float64Array(Uint8Array.from(readFileSync(columnFile)).buffer) });
      throw new Error("out of memory");
    },
  };
  const [failed, measured] = runWorkload(workload, [broken, ours("hs")]);
  expect(formatResult(failed, failed)).toMatch(/broken +failed: out of memory/);
  expect(measured.meanSquaredDistance).toBe(fit(points, { method: "hs" }).meanSquaredDistance);
  expect([...seen.numbers]).toEqual([...columnOf(points, 0), ...columnOf(points, 1)]);
  expect(existsSync(seen.columnFile)).toBe(false);
});

test("a line gives time against the first contender's, and memory against the input", () => {
  const result = { workload, label: "peer", seconds: 3, extraBytes: 3.2e6, meanSquaredDistance: 0.25 };
  const line = formatResult(result, { ...result, seconds: 0.5 });
  expect(line.split(/ +/).slice(-5)).toEqual(["3.000", "6.0", "3.2", "1000.0", "0.2500"]);
});
