import { existsSync, readFileSync } from "node:fs";
import { arc, fit, judge } from "principal-curves";
import { columnOf } from "principal-curves/toolkit";
import { expect, test } from "vitest";
import { ours } from "../dist/contenders.js";
import { findingsOf } from "../dist/findings.js";
import { methodsOf, registryWith } from "../dist/plugins.js";
import { htmlReport } from "../dist/report.js";
import { runWorkload } from "../dist/run.js";
import { formatResult } from "../dist/table.js";

// The built modules, since they start their jobs from beside themselves.

const workload = { dataset: "arc", n: 200, dim: 2 };

test("contenders get the same numbers, a failure stops no other, and the files are removed", () => {
  const cloud = arc({ n: 200 }).load();
  const seen = {};
  const broken = {
    name: "broken",
    measure({ columnFile }) {
      Object.assign(seen, { columnFile, numbers: new Float64Array(Uint8Array.from(readFileSync(columnFile)).buffer) });
      throw new Error("out of memory");
    },
  };
  const [failed, measured] = runWorkload(workload, [broken, ours("hs", { kind: "fitter", name: "hs", options: {} })]);
  expect(formatResult(failed, "1/2")).toMatch(/broken +failed: out of memory/);
  expect(measured.error).toBeCloseTo(judge(cloud, fit(cloud.points, { method: "hs" })).error, 9);
  expect([...seen.numbers]).toEqual([...columnOf(cloud.points, 0), ...columnOf(cloud.points, 1)]);
  expect(existsSync(seen.columnFile)).toBe(false);
});

test("a stranger's smoother and fitter join in", async () => {
  const plugins = ["./examples/plugin/index.js"];
  const added = [...methodsOf(await registryWith(plugins))].slice(-3);
  const results = [
    ...runWorkload(
      workload,
      added.map(([name, method]) => ours(name, method, plugins)),
    ),
  ];
  expect(results.map(({ name, order }) => [name, order > 0.99])).toEqual([
    ["slices", true],
    ["auto+local-line", true],
    ["hs+local-line", true],
  ]);
});

test("the report gives times and our losses, and keeps names as text", async () => {
  const rows = [100, 1000].map((n) => ({ ...workload, n }));
  const result = (name, k, seconds) => ({
    workload: rows[k],
    name,
    isPeer: name !== "auto",
    seconds,
    extraBytes: 1e6,
    error: 0.2,
  });
  const results = [result("auto", 0, 2), result("auto", 1, 20), result("<b>", 0, 1), result("<b>", 1, 100)];
  const run = { machine: "", missing: [], suites: { shapes: [], rows, columns: [] }, results };
  const table = (title) => findingsOf(run).find((finding) => finding.title === title).rows;
  expect(table("Time by rows")).toEqual([
    ["auto", "2", "20"],
    ["<b>", "1", "100"],
  ]);
  expect(table("Where we lose")).toEqual([["arc 100 × 2", "seconds", "2 (auto)", "1 (<b>)"]]);
  expect(await htmlReport(run)).not.toContain("<b>");
});
