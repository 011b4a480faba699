// The pool that the library comes with, whose workers are a bundle with its own copy of each package.

import { execFileSync } from "node:child_process";
import {
  bootstrap,
  bootstrapAsync,
  fit,
  fitGroups,
  fitGroupsAsync,
  hastieStuetzle,
  InputError,
  importPlugins,
  lowess,
  pool,
  spiral,
  toRows,
} from "principal-curves";
import { expect, test } from "vitest";
import { watched } from "../../workers/test/watched.js";

const { points } = spiral({ n: 400 }).load();

test.each([
  { method: hastieStuetzle({ smoother: lowess({ span: 0.2 }) }), closed: true, scale: true },
  { method: "graph", from: [0, 0] },
  { geo: true, weights: toRows(points).map((_, i) => i % 3) },
])("the bundled workers give the result and the steps of one thread (%#)", async (options) => {
  const [{ tasks, fitAsync }, seen] = [watched(pool), [[], []]];
  const results = await Promise.all(
    [2, 0].map((workers, k) => fitAsync(points, { ...options, workers, onProgress: (step) => seen[k].push(step) })),
  );
  expect(tasks).toEqual(["fit"]);
  expect(results).toEqual([0, 1].map(() => fit(points, options)));
  expect(seen[0]).toEqual(seen[1]);
});

test("they give the bootstrap and the groups of one thread", async () => {
  const [resampled, grouped] = [
    { method: "hs", replicates: 10 },
    { method: "hs", by: (_, i) => i % 2 },
  ];
  expect(await bootstrapAsync(points, { ...resampled, workers: 2 })).toEqual(bootstrap(points, resampled));
  expect(await fitGroupsAsync(points, { ...grouped, workers: 2 })).toEqual(fitGroups(points, grouped));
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
  const [mine, nearest] = await importPlugins(new URL("../../workers/test/fixtures/plugins.js", import.meta.url));
  const { tasks, fitAsync, bootstrapAsync } = watched(pool);
  expect((await fitAsync(points, { method: mine(), workers: 1 })).details).toEqual({ isMainThread: false });
  expect((await fitAsync(points, { method: "line", workers: 1 })).details).toEqual({});
  const refusal = fitAsync(points, { method: mine({ refuse: true }), workers: 1 });
  await expect(refusal).rejects.toSatisfy((error) => error instanceof InputError && error.row === 3);

  tasks.length = 0;
  const options = { method: hastieStuetzle({ smoother: nearest(), maxIterations: 2 }), replicates: 10 };
  expect(await bootstrapAsync(points, { ...options, workers: 2 })).toEqual(bootstrap(points, options));
  expect(tasks).toEqual(["fit", ...Array(10).fill("replicate")]);
});
