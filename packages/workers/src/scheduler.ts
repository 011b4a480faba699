import { type Fitter, InputError } from "@principal-curves/core";
import { show, validate } from "@principal-curves/core/toolkit";
import { withoutPasses } from "@principal-curves/track-fitter";
import { modulesOf, type Portable, toPortable } from "./modules.js";
import type { WorkerPool } from "./pool.js";
import { largeBuffers, type Task } from "./protocol.js";

/** How a call that does not block is run and watched. */
export interface AsyncOptions<State> {
  /** Cancels the job; the promise rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after each iteration. */
  onProgress?: (step: State) => void;
  /** The maximum number of workers; 0 keeps the job on this thread. By default a large job gets one per core. */
  workers?: number;
}

const SCHEMA = { workers: { type: "number", integer: true, min: 0, description: "" } } as const;

/** Milliseconds of work between pauses: about one frame. */
const TIME_SLICE = 16;

/** Calls back after other events have had their turn. Node can do so without a timer, which waits for a millisecond. */
function later(resume: () => void): void {
  ((globalThis as { setImmediate?(callback: () => void): void }).setImmediate ?? setTimeout)(resume);
}

/** A task with its input. */
export interface Job<Input, Output, State = never> {
  /** The task's name in a worker, and the task itself, for this thread. */
  name: string;
  task: Task<Input, Output, State>;
  input: Input;
  /** The part of the input whose large arrays may be transferred, which detaches them on this thread. */
  giveAway?: object;
  /** Whether it cannot leave this thread. */
  stay?: boolean;
  /** The modules of plugins that a worker must import first. */
  modules?: string[];
  onStep?: (step: State) => void;
}

/** Runs the jobs of one call: in workers if it is to have any, and otherwise on this thread, between pauses. */
export class Scheduler {
  private readonly signal?: AbortSignal;
  private readonly asked?: number;
  private resumed = -Infinity;
  /** The maximum number of workers for the coming jobs. */
  workers = 0;
  private readonly pending = new Set<(reason: unknown) => void>();
  private readonly abort = (): void => {
    for (const fail of this.pending) fail(this.signal?.reason);
    this.signal?.removeEventListener("abort", this.abort);
  };

  /** `owner` is named in errors about the options. */
  constructor(
    owner: string,
    { signal, onProgress, workers }: AsyncOptions<never>,
    private readonly pool?: WorkerPool,
  ) {
    if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
      throw new InputError(`signal must be an AbortSignal; got ${show(signal)}`);
    }
    if (onProgress !== undefined && typeof onProgress !== "function") {
      throw new InputError(`onProgress must be a function; got ${show(onProgress)}`);
    }
    this.asked = validate(owner, SCHEMA, { workers }).workers;
    if (this.asked && !pool) throw new InputError(`this ${owner} has no workers; that of principal-curves does`);
    this.signal = signal;
    signal?.throwIfAborted();
  }

  /** Sets the maximum number of workers for the coming jobs. The user's option takes precedence. */
  plan(wanted: number): void {
    this.workers = Math.min(this.pool?.source.cores ?? 0, this.asked ?? wanted);
  }

  /** Starts a worker, if any is planned, so that it is ready when a job comes. */
  prepare(): void {
    if (this.workers > 0) this.pool?.acquire().then((worker) => worker && this.pool?.release(worker));
  }

  /** Serialises a method for the workers or, if that is impossible, marks its jobs to stay on this thread. */
  ship(method: Fitter): { method: Fitter | Portable } & Pick<Job<never, never>, "stay" | "modules"> {
    const portable = this.pool && toPortable(withoutPasses(method), this.pool.source.registry);
    return portable ? { method: portable, modules: modulesOf(portable) } : { method, stay: true };
  }

  private async runHere<Output, State>(
    run: Generator<State, Output, void>,
    onStep?: (step: State) => void,
  ): Promise<Output> {
    for (;;) {
      if (performance.now() - this.resumed > TIME_SLICE) {
        await new Promise<void>(later);
        this.resumed = performance.now();
      }
      this.signal?.throwIfAborted();
      const next = run.next();
      if (next.done) return next.value;
      onStep?.(next.value);
    }
  }

  /** The outcome of `work`, unless the signal comes first. One listener serves all the jobs, or Node would warn. */
  private unlessAborted<T>(work: Promise<T>): Promise<T> {
    const { signal, pending, abort } = this;
    return new Promise((done, fail) => {
      pending.add(fail);
      signal?.addEventListener("abort", abort);
      if (signal?.aborted) abort();
      work.then(done, fail).finally(() => {
        pending.delete(fail);
        if (pending.size === 0) signal?.removeEventListener("abort", abort);
      });
    });
  }

  async run<Input, Output, State>(job: Job<Input, Output, State>): Promise<Output> {
    const { name, task, input, giveAway, stay, modules, onStep } = job;
    const { pool, signal } = this;
    const watch = onStep !== undefined;
    const coming = this.workers > 0 && !stay ? pool?.acquire() : undefined;
    const worker =
      coming &&
      (await this.unlessAborted(coming).catch((reason) => {
        coming.then((unused) => unused && pool?.release(unused));
        throw reason;
      }));
    if (coming && !worker && this.asked) pool?.warn();
    if (!pool || !worker) return this.runHere(task(input, watch), onStep);
    try {
      const report = (step: State): unknown => signal?.aborted || onStep?.(step);
      const output = await this.unlessAborted(
        worker.run({ task: name, input, watch, modules }, largeBuffers(giveAway), report),
      );
      pool.release(worker);
      return output as Output;
    } catch (error) {
      pool.discard(worker);
      throw error;
    }
  }

  /** Runs several jobs at a time, and yields their outputs in order. A job is taken only as a worker falls free. */
  async *runAll<Input, Output, State>(
    jobs: Iterable<Job<Input, Output, State>> | AsyncIterable<Job<Input, Output, State>>,
  ): AsyncGenerator<Output> {
    const running: Promise<Output>[] = [];
    for await (const job of jobs) {
      const output = this.run(job);
      // A later job may fail before it is awaited.
      output.catch(() => {});
      running.push(output);
      // One more than there are workers keeps each busy while the first is awaited.
      if (job.stay || running.length > this.workers) yield await (running.shift() as Promise<Output>);
    }
    for (const output of running) yield await output;
  }
}
