import { InputError, MemoryError, PluginError } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/internal";
import { importPlugins } from "./modules.js";

/** What a worker thread is asked to do. */
export interface Request {
  task: string;
  input: unknown;
  /** Whether to report what the task yields. */
  watch: boolean;
  /** The modules of plugins that the task needs. */
  modules?: string[];
}

/** An error as plain data. Structured cloning alone would lose its class and its location. */
export interface Fault {
  name: string;
  error: unknown;
  place?: Pick<InputError, "reason" | "row" | "column">;
}

/** What a worker thread says. */
export type Reply = { ready: true } | { step: unknown } | { output: unknown } | { fault: Fault };

/** A job that can run on any thread. Its input, steps and output are plain data. */
export type Task<Input, Output, State = never> = (input: Input, watch: boolean) => Generator<State, Output, void>;

/** Arrays of at least this many bytes are transferred between threads. Smaller ones are copied. */
const MIN_TRANSFER_BYTES = 1 << 16;

/** The buffers of the large arrays in some plain data. */
export function largeBuffers(value: unknown): ArrayBuffer[] {
  const found = new Set<ArrayBuffer>();
  const visit = (part: unknown): void => {
    if (ArrayBuffer.isView(part)) {
      if (part.byteLength >= MIN_TRANSFER_BYTES) found.add(part.buffer as ArrayBuffer);
    } else if (typeof part === "object" && part !== null) Object.values(part).forEach(visit);
  };
  visit(value);
  return [...found];
}

function toFault(error: unknown): Fault {
  // Compare names and not classes, since a plugin may have its own copy of this package.
  const { name, reason, row, column } = Object(error) as InputError;
  return { name, error, place: name === "InputError" ? { reason, row, column } : undefined };
}

/** Rebuilds an error from a worker, with its original class. */
export function fromFault({ name, error, place }: Fault): unknown {
  if (place) return new InputError(place.reason, place);
  const type = { PluginError, MemoryError }[name];
  return type ? Object.assign(Object.setPrototypeOf(error, type.prototype), { name }) : error;
}

/** A worker's side: it says that it is ready, and returns the function that answers each request. */
export function serveTasks(
  tasks: Readonly<Record<string, Task<never, unknown, unknown>>>,
  post: (reply: Reply, transfer: ArrayBuffer[]) => void,
): (request: Request) => void {
  post({ ready: true }, []);
  return async ({ task, input, watch, modules = [] }) => {
    try {
      for (const url of modules) {
        await importPlugins(url).catch((error) => {
          throw new InputError(
            `a worker cannot import ${url}: ${messageOf(error)}; workers: 0 keeps it on this thread`,
          );
        });
      }
      const run = tasks[task](input as never, watch);
      let next = run.next();
      for (; !next.done; next = run.next()) if (watch) post({ step: next.value }, []);
      post({ output: next.value }, largeBuffers(next.value));
    } catch (error) {
      post({ fault: toFault(error) }, []);
    }
  };
}
