import { automatic } from "@principal-curves/auto-fitter";
import { defineFitter, InputError, smootherFrom, toRows } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { arc, randomCells, spiral } from "@principal-curves/datasets";
import { hastieStuetzle, line } from "@principal-curves/hs-fitter";
import { importPlugins, fitAsync as plainFitAsync, withRegistry } from "@principal-curves/workers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LOLLIPOP, passesOf, rider, SPUR } from "../../track-fitter/test/rides.js";
import { registry } from "./fixtures/methods.js";
import { pool } from "./pool.js";
import { watched } from "./watched.js";

const { fit, fitAsync, bootstrap, bootstrapAsync } = withRegistry(registry, pool);
const { points } = spiral({ n: 400 }).load();

describe("workers give the result of one thread", () => {
  test.each([
    [{}, ["fit"]],
    [{ geo: true }, ["fit", "place", "place"]],
  ])("for a large fit with %j, which uses them unasked and leaves its input whole", async (given, expected) => {
    const [large, options] = [arc({ n: 600_000 }).load().points, { ...given, missing: "skip" }];
    large.data[5] = Number.NaN;
    const [{ tasks, fitAsync }, copy] = [watched(pool), large.data.slice()];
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
    ["a spur", SPUR, 1],
    ["a spur", SPUR, 3],
    ["a loop at the end of a stem", LOLLIPOP, 1],
    ["a loop at the end of a stem", LOLLIPOP, 2],
  ])("for passes along %s (%#)", async (_, corners, count) => {
    const ride = rider(createRandom(1));
    const rides = Array.from({ length: count }, () => ride(corners));
    for (const method of ["auto", "hs"]) {
      const options = { method, passes: passesOf(rides) };
      const alone = fit(rides.flat(), options);
      for (const workers of [undefined, 1])
        expect(await fitAsync(rides.flat(), { ...options, workers })).toEqual(alone);
    }
  });

  test("for a plugin from a module", async () => {
    const [mine] = await importPlugins(new URL("fixtures/plugins.js", import.meta.url));
    const [spread, alone] = [await fitAsync(points, { method: mine(), workers: 1 }), fit(points, { method: mine() })];
    expect([spread.details, alone.details]).toEqual([{ isMainThread: false }, { isMainThread: true }]);
    expect(spread.lambda).toEqual(alone.lambda);
  });

  test("for a bootstrap", async () => {
    const [{ tasks, bootstrapAsync }, shares] = [watched(pool), []];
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
  const { tasks, fitAsync } = watched(pool);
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
    const { tasks, bootstrapAsync } = watched(pool);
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
    const { bootstrapAsync } = watched(pool, () => {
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
    const { tasks, fitAsync } = watched(pool, (onReply) => {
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

test("without a registry, fitAsync gives the lineages of fit", async () => {
  const { points, states } = randomCells({ kind: "fork", seed: 1 }).load();
  points.data.fill(50, 0, points.dim);
  const options = { method: automatic(), labels: states.labels, from: states.from };
  expect(await plainFitAsync(points, options)).toEqual(fit(points, options));
});

test("a module without plugins is refused", () =>
  expect(importPlugins(new URL("fixtures/methods.js", import.meta.url))).rejects.toThrow(
    "expected a plugin as the default export",
  ));
