// Asynchronous fits and bootstraps. Each is split into tasks that run the same code as the blocking functions.

import type { BootstrapFit, BootstrapOptions } from "@principal-curves/analysis";
import { Replicates, readBootstrap } from "@principal-curves/analysis/internal";
import type { DataLike, Fit, FitOptions, Fitter, Projection, Step } from "@principal-curves/core";
import {
  blocksOf,
  complete,
  createProblem,
  createProjection,
  flatPoints,
  markSkipped,
  type Problem,
  readRequest,
} from "@principal-curves/core/internal";
import type { WorkerPool } from "./pool.js";
import { type AsyncOptions, type Job, Scheduler } from "./scheduler.js";
import { type Block, tasksOf } from "./tasks.js";

/** The number of data values, summed over any replicates, from which workers repay their start-up time. */
const MIN_PARALLEL_VALUES = { fit: 500_000, bootstrap: 50_000 };

/** The main thread cannot keep more workers busy than this. */
const MAX_WORKERS = { fit: 8, bootstrap: 32 };

/** Each bootstrap worker holds a copy of the rows. This limits the values in all the copies together. */
const MAX_COPIED_VALUES = 50_000_000;

async function fitProblem(
  scheduler: Scheduler,
  problem: Problem,
  fitter: Fitter,
  pool?: WorkerPool,
  onStep?: (step: Step) => void,
): Promise<Fit> {
  const tasks = tasksOf(pool?.source.registry);
  const blocks = blocksOf(problem.points);
  const { method, stay, modules } = scheduler.ship(fitter);
  scheduler.plan(problem.points.data.length >= MIN_PARALLEL_VALUES.fit ? MAX_WORKERS.fit : 0);
  const { draft, rows, weights } = await scheduler.run({
    name: "fit",
    task: tasks.fit,
    input: { problem, method, mayShare: scheduler.workers > 1 && blocks.length > 1 },
    giveAway: problem,
    stay,
    modules,
    onStep: onStep && ((step?: Step) => step && onStep(step)),
  });
  if ("lambda" in rows) return complete(draft, markSkipped(rows, problem.skipped), weights);

  const { data, n, dim } = rows;
  const { curves, space, assignment } = draft;
  function* jobs(): Generator<Job<Block, Projection>> {
    for (const [from, to] of blocks) {
      const points = flatPoints(data.slice(from * dim, to * dim), dim);
      const model = structuredClone({ curves, space, assignment });
      yield { name: "place", task: tasks.place, input: { model, points }, giveAway: { model, points } };
    }
  }
  const projection = draft.spare ?? createProjection(n);
  let done = 0;
  for await (const part of scheduler.runAll(jobs())) {
    for (const field of ["lambda", "distance", "branch"] as const) projection[field].set(part[field], done);
    done += part.lambda.length;
  }
  return complete(draft, markSkipped(projection, problem.skipped), weights);
}

export async function runFitAsync(
  data: DataLike,
  given: FitOptions & AsyncOptions<Step> = {},
  pool?: WorkerPool,
): Promise<Fit> {
  const { signal, onProgress, workers, ...rest } = given ?? {};
  const scheduler = new Scheduler("fitAsync", { signal, onProgress, workers }, pool);
  const { rows, options } = readRequest(data, rest);
  return fitProblem(scheduler, createProblem(rows, options), options.method, pool, onProgress);
}

export async function runBootstrapAsync(
  data: DataLike,
  given: BootstrapOptions & AsyncOptions<{ progress: number }> = {},
  pool?: WorkerPool,
): Promise<BootstrapFit> {
  const { signal, onProgress, workers, ...rest } = given ?? {};
  const scheduler = new Scheduler("bootstrapAsync", { signal, onProgress, workers }, pool);
  const { rows, options, replicates, level } = readBootstrap(data, rest);
  const report = (fits: number): void => onProgress?.({ progress: fits / (replicates + 1) });
  const problem = createProblem(rows, options);
  const [values, { choice }] = [problem.points.data.length, problem.input];
  const result = await fitProblem(scheduler, problem, options.method, pool, ({ progress }) => report(progress));
  const outcomes = new Replicates(rows, { ...options, choice }, result);

  const { method, stay, modules } = scheduler.ship(options.method);
  const task = tasksOf(pool?.source.registry).replicate;
  const jobs = Array.from({ length: replicates }, (_, index) => ({
    name: "replicate",
    task,
    input: { ...outcomes.job, options: { ...outcomes.job.options, method }, index },
    stay,
    modules,
  }));
  scheduler.plan(
    values * replicates < MIN_PARALLEL_VALUES.bootstrap
      ? 0
      : Math.min(MAX_WORKERS.bootstrap, Math.ceil(MAX_COPIED_VALUES / values)),
  );
  for await (const outcome of scheduler.runAll(jobs)) report(1 + outcomes.add(outcome));
  return outcomes.finish(level);
}
