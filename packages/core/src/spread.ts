// A fit and a bootstrap as pieces that workers can take. Each piece is the code that the blocking functions run.
import {
  type BootstrapFit,
  type BootstrapOptions,
  type Outcome,
  type Replicate,
  readBootstrap,
  replicate,
  Tally,
} from "./bootstrap.js";
import { type AsyncOptions, Crew, type Order } from "./crew.js";
import { complete, type Draft, runFitter, type Step } from "./driver.js";
import type { Fitter } from "./fitter.js";
import { blocksOf, type Fit, markSkipped, type Placer, placeBlock } from "./model.js";
import { checkOptions, type FitOptions } from "./options.js";
import { type PluginSpec, specOf } from "./plugin.js";
import { flatPoints, type Points, type PointsLike } from "./points.js";
import type { WorkerPool } from "./pool.js";
import { createProblem, type Problem } from "./problem.js";
import { createProjection, type Projection } from "./projection.js";
import type { Registry } from "./registry.js";
import type { Task } from "./threads.js";

/** From this many values a fit is worth a worker's start-up, and from this many over all its replicates, a bootstrap. */
const LARGE = { fit: 500_000, bootstrap: 50_000 };
/** This thread cannot keep more workers fed. */
const MOST_WORKERS = { fit: 8, bootstrap: 32 };
/** Each worker of a bootstrap holds all the rows, so together they get about this many values. */
const MOST_COPIED = 50_000_000;

/** A method as a piece holds it: itself on this thread, and plain data on its way to a worker. */
type Method = Fitter | PluginSpec<"fitter">;

type Block = { model: Placer; points: Points };
type Fitted = Pick<Problem, "points" | "weights"> & { draft: Draft };

function tasksOf(registry?: Registry): {
  fit: Task<{ problem: Problem; method: Method }, Fitted, Step | undefined>;
  place: Task<Block, Projection>;
  replicate: Task<Replicate<Method>, Outcome, unknown>;
} {
  const revive = (method: Method): Fitter => checkOptions({ method }, registry).method;
  return {
    *fit({ problem, method }, watch) {
      const run = runFitter(problem, revive(method));
      for (let next = run.next(); ; next = run.next()) {
        if (next.done) return { draft: next.value, points: problem.points, weights: problem.weights };
        yield watch ? next.value.publish() : undefined;
      }
    },
    // biome-ignore lint/correctness/useYield: a block is placed in one step
    *place({ model, points }) {
      return placeBlock(model, points, createProjection(points.n));
    },
    replicate: (job) => replicate({ ...job, options: { ...job.options, method: revive(job.options.method) } }),
  };
}

/** What a worker gives to `serveTasks`, so that it can take the pieces of fits and bootstraps by these methods. */
export function fittingTasks(registry: Registry): Record<string, Task<never, unknown, unknown>> {
  return tasksOf(registry);
}

async function fitProblem(
  crew: Crew,
  problem: Problem,
  fitter: Fitter,
  registry?: Registry,
  onStep?: (step: Step) => void,
): Promise<Fit> {
  const tasks = tasksOf(registry);
  const blocks = blocksOf(problem.points);
  const stay = !crew.knows(fitter);
  crew.plan(problem.points.data.length >= LARGE.fit ? MOST_WORKERS.fit : 0);
  const fitting = crew.run({
    name: "fit",
    task: tasks.fit,
    input: { problem, method: stay ? fitter : specOf(fitter) },
    giveAway: true,
    stay,
    onStep: onStep as (step: Step | undefined) => void,
  });
  crew.prepare(blocks.length - Number(!stay));
  const {
    draft,
    points: { data, n, dim },
    weights,
  } = await fitting;

  const { curves, space, assignment } = draft;
  function* orders(): Generator<Order<Block, Projection>> {
    for (const [from, to] of blocks) {
      const points = flatPoints(data.slice(from * dim, to * dim), dim);
      yield {
        name: "place",
        task: tasks.place,
        input: { model: structuredClone({ curves, space, assignment }), points },
        giveAway: true,
      };
    }
  }
  const projection = createProjection(n);
  let done = 0;
  for await (const part of crew.runAll(orders())) {
    for (const field of ["lambda", "distance", "branch"] as const) projection[field].set(part[field], done);
    done += part.lambda.length;
  }
  return complete(draft, markSkipped(projection, problem.skipped), weights);
}

/** The work of `fitAsync`. */
export async function spreadFit(
  rows: PointsLike,
  given: FitOptions & AsyncOptions<Step> = {},
  registry?: Registry,
  pool?: WorkerPool,
): Promise<Fit> {
  const { signal, onProgress, workers, ...rest } = given ?? {};
  const crew = new Crew("fitAsync", { signal, onProgress, workers }, pool);
  const options = checkOptions(rest, registry);
  return fitProblem(crew, createProblem(rows, options), options.method, registry, onProgress);
}

/** The work of `bootstrapAsync`. */
export async function spreadBootstrap(
  rows: PointsLike,
  given: BootstrapOptions & AsyncOptions<{ progress: number }> = {},
  registry?: Registry,
  pool?: WorkerPool,
): Promise<BootstrapFit> {
  const { signal, onProgress, workers, ...rest } = given ?? {};
  const crew = new Crew("bootstrapAsync", { signal, onProgress, workers }, pool);
  const { options, replicates, level } = readBootstrap(rest, registry);
  const report = (fits: number): void => onProgress?.({ progress: fits / (replicates + 1) });
  const problem = createProblem(rows, options);
  const values = problem.points.data.length;
  const result = await fitProblem(crew, problem, options.method, registry, ({ progress }) => report(progress));
  const tally = new Tally(rows, options, result);

  const stay = !crew.knows(options.method);
  const method = stay ? options.method : specOf(options.method);
  const task = tasksOf(registry).replicate;
  const orders = Array.from({ length: replicates }, (_, index) => ({
    name: "replicate",
    task,
    input: { ...tally.job, options: { ...tally.job.options, method }, index },
    stay,
  }));
  crew.plan(
    values * replicates < LARGE.bootstrap ? 0 : Math.min(MOST_WORKERS.bootstrap, Math.ceil(MOST_COPIED / values)),
  );
  for await (const outcome of crew.runAll(orders)) report(1 + tally.add(outcome));
  return tally.finish(level);
}
