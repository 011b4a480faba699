import {
  type Failure,
  fitEach,
  type Outcome,
  type Replicate,
  type Resampling,
  replicate,
} from "@principal-curves/analysis/internal";
import type { Fit, Fitter, Points, PointsLike, Projection, Registry, Step } from "@principal-curves/core";
import {
  type CheckedOptions,
  createProjection,
  type Draft,
  isCurvedSpace,
  mapYields,
  type Placer,
  type Problem,
  placeBlock,
  placeBlocks,
  runFitter,
} from "@principal-curves/core/internal";
import { withPasses } from "@principal-curves/track-fitter";
import { fromPortable, type Portable } from "./modules.js";
import type { Task } from "./protocol.js";

/** A method as a task holds it: itself on this thread, and plain data on its way to a worker. */
type Method = Fitter | Portable;

/** A block of rows to project on a model. */
export type Block = { model: Placer; points: Points };
/** A batch of groups to fit. Those already known to fail are passed through. */
export interface GroupBatch {
  requests: ({ rows: PointsLike; options: Omit<CheckedOptions, "method"> & { method: Method } } | Failure)[];
  resampling?: Resampling;
}
/** A draft with the projection of its rows or, if other threads are to project them, with the rows. */
type Fitted = Pick<Problem, "weights"> & { draft: Draft; rows: Projection | Points };

/** On one curve in a flat space, projecting a row is faster than copying it to another thread. */
const isSlowToPlace = ({ curves, space }: Draft): boolean => curves.length > 1 || isCurvedSpace(space);

/** The tasks of fits, bootstraps and groups. Serialised methods are rebuilt from the registry or their module. */
export function tasksOf(registry?: Registry): {
  fit: Task<{ problem: Problem; method: Method; mayShare: boolean }, Fitted, Step | undefined>;
  place: Task<Block, Projection>;
  replicate: Task<Replicate<Method>, Outcome, unknown>;
  groups: Task<GroupBatch, (Fit | Failure)[], undefined>;
} {
  const revive = (method: Method): Fitter =>
    "run" in method ? method : withPasses(fromPortable(method, registry as Registry) as Fitter);
  return {
    *fit({ problem, method, mayShare }, watch) {
      const run = runFitter(problem, revive(method));
      const draft = yield* mapYields(run, (step) => (watch ? step.publish() : undefined));
      const { points, weights } = problem;
      const rows = mayShare && isSlowToPlace(draft) ? points : yield* placeBlocks(draft, points, draft.spare);
      return { draft, weights, rows };
    },
    // biome-ignore lint/correctness/useYield: a block is placed in one step
    *place({ model, points }) {
      return placeBlock(model, points, createProjection(points.n));
    },
    replicate: (job) => replicate({ ...job, options: { ...job.options, method: revive(job.options.method) } }),
    groups: ({ requests, resampling }) =>
      fitEach(
        requests.map((request) =>
          "reason" in request
            ? request
            : { ...request, options: { ...request.options, method: revive(request.options.method) } },
        ),
        resampling,
      ),
  };
}

/** What a worker gives to `serveTasks`, so that it can take the tasks of fits and bootstraps by these methods. */
export function fittingTasks(registry: Registry): Record<string, Task<never, unknown, unknown>> {
  return tasksOf(registry);
}
