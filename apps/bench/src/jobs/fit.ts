// Fits an input with one of our methods, and prints the measurement as JSON.
import { readFileSync } from "node:fs";
import { flatPoints, messageOf } from "@principal-curves/core/internal";
import { type Fit, type PluginSpec, pool, toRows, withRegistry } from "principal-curves";
import { passSeconds, secondsOf, startMeter } from "../clock.js";
import type { Input, Measurement } from "../contender.js";
import { registryWith } from "../plugins.js";
import { SMALL } from "../workloads.js";

const task: Input & { method: PluginSpec<"fitter">; plugins: string[] } = JSON.parse(process.argv[2]);
const registry = await registryWith(task.plugins);
const { buffer, byteOffset } = readFileSync(task.rowFile);
const points = flatPoints(new Float64Array(buffer, byteOffset, task.n * task.dim), task.dim);

const method = registry.resolve(task.method);
// Like the peers, a method is given the true closure, except `auto`, which detects it.
const closed = (task.closed && method.name !== "auto" && method.supports.includes("closed")) || undefined;
const options = { method, closed, from: task.branching ? new Float64Array(task.dim) : undefined };
const { fit, steps, fitGroupsAsync, bootstrapAsync } = withRegistry(registry, pool);

function curvesOf({ curves }: Fit): Measurement["curves"] {
  return curves.map(({ closed, vertices, arcLength }) => ({ closed, rows: toRows(vertices), first: arcLength[0] }));
}

function measureOne(): Measurement {
  const stop = startMeter();
  const start = performance.now();
  const run = steps(points, options);
  const prepared = performance.now();
  let [next, iterated] = [run.next(), prepared];
  for (; !next.done; next = run.next()) iterated = performance.now();
  const [end, cost] = [performance.now(), stop()];
  const pass = passSeconds(points.data);
  return {
    ...cost,
    again: task.huge || task.dim > SMALL ? undefined : secondsOf(() => fit(points, options)),
    curves: curvesOf(next.value),
    parts: {
      pass,
      prepare: (prepared - start) / 1000,
      iterate: (iterated - prepared) / 1000,
      project: (end - iterated) / 1000,
    },
  };
}

/** Measures a grouped fit or a bootstrap, in workers. Accuracy is evaluated on the first group. */
async function measureMany({ n, groups, replicates }: Input): Promise<Measurement> {
  const by = groups && Array.from({ length: n }, (_, i) => i % groups);
  const stop = startMeter();
  const result = by
    ? ((await fitGroupsAsync(points, { ...options, by })).groups[0].fit as Fit)
    : await bootstrapAsync(points, { ...options, replicates });
  return { ...stop(), curves: curvesOf(result) };
}

try {
  console.log(JSON.stringify(task.groups || task.replicates ? await measureMany(task) : measureOne()));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
