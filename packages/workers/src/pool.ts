import type { Registry } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/internal";
import { fromFault, type Reply, type Request } from "./protocol.js";

/** A worker thread, whatever the runtime. */
export interface Thread {
  post(request: Request, transfer: ArrayBuffer[]): void;
  /** Whether it keeps the process from ending. */
  hold(held: boolean): void;
  close(): void;
}

/** How to start worker threads that call `serveTasks`. */
export interface ThreadSource {
  /** The most that run at once. */
  cores: number;
  /** The methods and smoothers that they know. */
  registry: Registry;
  start(onReply: (reply: Reply) => void, onError: (error: unknown) => void): Thread;
}

/** A worker that has had nothing to do for this many milliseconds is closed, which frees its memory. */
const IDLE_TIME = 5000;
/** A worker that is not ready after this many seconds is abandoned. */
const START_SECONDS = 10;

/** One worker thread, which does one task at a time. */
export class PoolWorker {
  private thread?: Thread;
  private listen: (reply: Reply) => void = () => {};
  private fail: (error: unknown) => void = () => {};
  private timer?: ReturnType<typeof setTimeout>;

  /** Resolves when the worker is ready, and rejects if it cannot start or does not answer. */
  start(source: ThreadSource): Promise<void> {
    return new Promise<void>((ready, fail) => {
      // Count single seconds, so that time for which this thread is blocked does not count against the worker.
      const wait = (seconds: number): void => {
        if (seconds > 0) this.timer = setTimeout(wait, 1000, seconds - 1);
        else fail(new Error(`a worker did not answer in ${START_SECONDS} seconds`));
      };
      wait(START_SECONDS);
      this.fail = fail;
      this.listen = (reply) => Object(reply).ready === true && ready();
      this.thread = source.start(
        (reply) => this.listen(reply),
        (error) => this.fail(error),
      );
    }).finally(() => clearTimeout(this.timer));
  }

  run(request: Request, transfer: ArrayBuffer[], onStep?: (step: never) => void): Promise<unknown> {
    clearTimeout(this.timer);
    this.thread?.hold(true);
    return new Promise((done, fail) => {
      this.fail = fail;
      this.listen = (reply) => {
        try {
          if ("step" in reply) onStep?.(reply.step as never);
          else if ("fault" in reply) throw fromFault(reply.fault);
          else if ("output" in reply) done(reply.output);
        } catch (error) {
          this.listen = () => {};
          fail(error);
        }
      };
      this.thread?.post(request, transfer);
    });
  }

  /** Lets the process end, and calls `expire` unless a task comes soon. */
  rest(expire: () => void): void {
    clearTimeout(this.timer);
    this.thread?.hold(false);
    this.fail = expire;
    this.timer = setTimeout(expire, IDLE_TIME);
    (this.timer as { unref?(): void }).unref?.();
  }

  close(): void {
    clearTimeout(this.timer);
    this.listen = this.fail = () => {};
    this.thread?.close();
  }
}

/** Worker threads that start when they are first needed, and are shared by all the jobs that are given the pool. */
export class WorkerPool {
  private idle: PoolWorker[] = [];
  private readonly waiting: ((worker: Promise<PoolWorker | undefined>) => void)[] = [];
  private size = 0;
  /** Why no more can start: a page's security policy, say, or a bundler that left the worker's file behind. */
  private fault?: string;
  private warned = false;

  constructor(readonly source: ThreadSource) {}

  /** The next free worker, or nothing if none can start. */
  async acquire(): Promise<PoolWorker | undefined> {
    if (this.idle.length > 0 || this.fault !== undefined) return this.idle.pop();
    if (this.size >= this.source.cores) return new Promise((resolve) => this.waiting.push(resolve));
    this.size++;
    const worker = new PoolWorker();
    try {
      await worker.start(this.source);
      return worker;
    } catch (error) {
      this.fault ??= messageOf(error);
      worker.close();
      for (const resolve of this.waiting.splice(0)) resolve(this.acquire());
      return undefined;
    }
  }

  /** Tells a user who asked for workers why `acquire` gave none, once. */
  warn(): void {
    if (!this.warned) console.warn(`principal-curves: workers cannot start (${this.fault}); using this thread`);
    this.warned = true;
  }

  release(worker: PoolWorker): void {
    this.idle.push(worker);
    worker.rest(() => this.discard(worker));
    this.waiting.shift()?.(this.acquire());
  }

  /** Ends a worker, whatever it is doing. */
  discard(worker: PoolWorker): void {
    worker.close();
    this.idle = this.idle.filter((other) => other !== worker);
    this.size--;
    this.waiting.shift()?.(this.acquire());
  }
}
