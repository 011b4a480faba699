import { execFileSync } from "node:child_process";
import { WorkerPool } from "@principal-curves/workers/internal";
import {
  arc,
  bootstrap,
  bootstrapAsync,
  defineFitter,
  fit,
  fitAsync,
  hastieStuetzle,
  InputError,
  importPlugins,
  line,
  lowess,
  pool,
  registry,
  smootherFrom,
  spiral,
  toRows,
  withRegistry,
} from "principal-curves";
import { describe, expect, onTestFinished, test, vi } from "vitest";

const { points } = spiral({ n: 400 }).load();

/** Fitting functions on a pool of their own, and the tasks that its workers were given. */
function watched(start = pool.source.start) {
  const tasks = [];
  const source = {
    ...pool.source,
    cores: 2,
    start(...listeners) {
      const thread = start(...listeners);
      return {
        ...thread,
        post(request, transfer) {
          tasks.push(request.task);
          thread.post(request, transfer);
        },
      };
    },
  };
  return { tasks, ...withRegistry(registry, new WorkerPool(source)) };
}

describe("workers give the result of one thread", () => {
  test.each([
    [{}, ["fit"]],
    [{ geo: true }, ["fit", "place", "place"]],
  ])("for a large fit with %j, which uses them unasked and leaves its input whole", async (given, expected) => {
    const [large, options] = [arc({ n: 600_000 }).load().points, { ...given, missing: "skip" }];
    large.data[5] = Number.NaN;
    const [{ tasks, fitAsync }, copy] = [watched(), large.data.slice()];
    const [spread, alone] = [await fitAsync(large, options), fit(large, options)];
    expect(tasks).toEqual(expected);
    const bytes = (values) => Buffer.from(values.buffer);
    for (const field of ["lambda", "distance", "branch"])
      expect(bytes(spread[field]).equals(bytes(alone[field]))).toBe(true);
    expect([spread.curves, spread.details, spread.history, spread.meanSquaredDistance]).toEqual([
      alone.curves,
      alone.details,
      alone.history,
      alone.meanSquaredDistance,
    ]);
    expect(bytes(large.data).equals(bytes(copy))).toBe(true);
  });

  test.each([
    { method: hastieStuetzle({ smoother: lowess({ span: 0.2 }) }), closed: true, scale: true },
    { method: "graph", from: [0, 0] },
    { geo: true, weights: toRows(points).map((_, i) => i % 3) },
  ])("with options %#, and the same steps", async (options) => {
    const [{ tasks, fitAsync }, seen] = [watched(), [[], []]];
    const results = await Promise.all(
      [2, 0].map((workers, k) => fitAsync(points, { ...options, workers, onProgress: (step) => seen[k].push(step) })),
    );
    expect(tasks).toEqual(["fit"]);
    expect(results).toEqual([0, 1].map(() => fit(points, options)));
    expect(seen[0]).toEqual(seen[1]);
  });

  test("for a bootstrap", async () => {
    const [{ tasks, bootstrapAsync }, shares] = [watched(), []];
    const options = { replicates: 12, seed: 5 };
    const spread = await bootstrapAsync(toRows(points), {
      ...options,
      workers: 2,
      onProgress: ({ progress }) => shares.push(progress),
    });
    expect(tasks.filter((task) => task === "replicate")).toHaveLength(12);
    expect(spread).toEqual(bootstrap(points, options));
    expect([shares.toSorted((a, b) => a - b), shares.at(-1)]).toEqual([shares, 1]);
  });
});

test("a small job starts no worker", async () => {
  const { tasks, fitAsync } = watched();
  await fitAsync(points);
  expect(tasks).toEqual([]);
});

test("a plugin that a worker lacks runs on this thread, even under a built-in name", async () => {
  const flat = smootherFrom("spline", ({ t, y, at }) => at.map((x) => y[0] + ((y.at(-1) - y[0]) * x) / t.at(-1)));
  const namesake = defineFitter({ name: "hs", description: "", create: () => line() });
  for (const method of [
    hastieStuetzle({ smoother: flat(), maxIterations: 2 }),
    namesake(),
    { ...hastieStuetzle(), run: line().run },
  ]) {
    const { tasks, bootstrapAsync } = watched();
    expect(await bootstrapAsync(points, { method, replicates: 10, workers: 2 })).toEqual(
      bootstrap(points, { method, replicates: 10 }),
    );
    expect(tasks).toEqual([]);
  }
});

describe("where workers cannot start, the job runs on this thread", () => {
  function warnings() {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    return warn.mock.calls;
  }

  test("and only a user who asked for them is told, once", async () => {
    const said = warnings();
    const { bootstrapAsync } = watched(() => {
      throw new Error("refused");
    });
    await bootstrapAsync(arc({ n: 3000 }).load().points, { method: "line", replicates: 10 });
    expect(said).toEqual([]);
    expect(await bootstrapAsync(points, { replicates: 10, workers: 2 })).toEqual(bootstrap(points, { replicates: 10 }));
    expect(said).toEqual([["principal-curves: workers cannot start (refused); using this thread"]]);
  });

  test.each([[[]], [["hello", null, { output: 1 }]]])("as when one says only %j", async (replies) => {
    const [said, close] = [warnings(), vi.fn()];
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const { tasks, fitAsync } = watched((onReply) => {
      for (const reply of replies) onReply(reply);
      return { post() {}, hold() {}, close };
    });
    const job = fitAsync(points, { workers: 1 });
    await vi.runAllTimersAsync();
    expect(await job).toEqual(fit(points));
    expect([tasks, close.mock.calls.length]).toEqual([[], 1]);
    expect(said).toEqual([[expect.stringContaining("did not answer in 10 seconds")]]);
  });
});

test("errors keep their class, and a job can be cancelled while another goes on", async () => {
  const method = { kind: "fitter", name: "polyline", options: { maxTurn: 1 } };
  const refusal = await fitAsync(points, { method, closed: true, workers: 1 }).catch((error) => error);
  expect([refusal instanceof InputError, refusal.message]).toEqual([
    true,
    "polyline: a loop turns by at least 2π; got maxTurn 1",
  ]);
  await expect(fitAsync(points, { workers: -1 })).rejects.toThrow("workers must be a whole number, at least 0");
  await expect(withRegistry(registry).fitAsync(points, { workers: 2 })).rejects.toThrow("has no workers");

  const controller = new AbortController();
  const endless = {
    method: hastieStuetzle({ tolerance: 0, maxIterations: 1e5 }),
    workers: 2,
    signal: controller.signal,
  };
  const jobs = await Promise.allSettled([
    fitAsync(points, { ...endless, onProgress: () => controller.abort(new Error("enough")) }),
    bootstrapAsync(points, endless),
    fitAsync(points, endless),
    fitAsync(points, { workers: 1 }),
  ]);
  expect(jobs.map(({ reason, value }) => reason?.message ?? value)).toEqual([
    "enough",
    "enough",
    "enough",
    fit(points),
  ]);
});

test("a process waits for its job, and then ends", () => {
  const input = `import { arc, fitAsync } from "./dist/index.js";
    fitAsync(arc().load().points, { workers: 2 }).then(() => console.log("done"));`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    cwd: new URL("..", import.meta.url),
    input,
    encoding: "utf8",
  });
  expect(printed).toBe("done\n");
});

test("plugins that are given as a module run in workers, beside their namesakes", async () => {
  const [mine, nearest] = await importPlugins(new URL("fixtures/plugins.js", import.meta.url));
  const { tasks, fitAsync, bootstrapAsync } = watched();
  expect((await fitAsync(points, { method: mine(), workers: 1 })).details).toEqual({ isMainThread: false });
  expect((await fitAsync(points, { method: "line", workers: 1 })).details).toEqual({});
  const refusal = fitAsync(points, { method: mine({ refuse: true }), workers: 1 });
  await expect(refusal).rejects.toSatisfy((error) => error instanceof InputError && error.row === 3);

  tasks.length = 0;
  const options = { method: hastieStuetzle({ smoother: nearest(), maxIterations: 2 }), replicates: 10 };
  expect(await bootstrapAsync(points, { ...options, workers: 2 })).toEqual(bootstrap(points, options));
  expect(tasks).toEqual(["fit", ...Array(10).fill("replicate")]);
});
