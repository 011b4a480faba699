// Fits an input once with one of our methods, and prints the measurement as JSON.
import { readFileSync } from "node:fs";
import { type PluginSpec, toRows, withRegistry } from "principal-curves";
import { flatPoints, messageOf, sum } from "principal-curves/toolkit";
import { secondsOf } from "../clock.js";
import type { Input, Measurement } from "../contender.js";
import { registryWith } from "../plugins.js";
import { SMALL } from "../workloads.js";

const task: Input & { method: PluginSpec<"fitter">; plugins: string[] } = JSON.parse(process.argv[2]);
const registry = await registryWith(task.plugins);
const { buffer, byteOffset } = readFileSync(task.rowFile);
const points = flatPoints(new Float64Array(buffer, byteOffset, task.n * task.dim), task.dim);

function measure(): Measurement {
  const method = registry.resolve(task.method);
  // Like the peers, a method is told of a loop, unless it finds out for itself.
  const closed = (task.closed && method.name !== "auto" && method.supports.includes("closed")) || undefined;
  const options = { method, closed, from: task.branching ? new Float64Array(task.dim) : undefined };
  const { fit, steps } = withRegistry(registry);
  const held = process.memoryUsage.rss();
  const start = performance.now();
  const run = steps(points, options);
  const prepared = performance.now();
  let [next, iterated] = [run.next(), prepared];
  for (; !next.done; next = run.next()) iterated = performance.now();
  const end = performance.now();
  const extraBytes = process.resourceUsage().maxRSS * 1024 - held;
  const pass = Math.min(...[1, 2, 3].map(() => secondsOf(() => sum(points.data))));
  return {
    seconds: (end - start) / 1000,
    again: task.n <= SMALL ? secondsOf(() => fit(points, options)) : undefined,
    extraBytes,
    curves: next.value.curves.map((curve) => ({
      closed: curve.closed,
      rows: toRows(curve.vertices),
      first: curve.arcLength[0],
    })),
    parts: {
      pass,
      prepare: (prepared - start) / 1000,
      iterate: (iterated - prepared) / 1000,
      project: (end - iterated) / 1000,
    },
  };
}

try {
  console.log(JSON.stringify(measure()));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
