import type { Data } from "principal-curves/io";
import { make } from "../dom.js";
import type { Fault, Note, Reply, Tasks } from "./tasks.js";
import PlainWorker from "./worker.js?worker&inline";

type WorkerKind = new () => Worker;

const scripts = new Map<string, Promise<WorkerKind>>();

/** Loads the worker for a format. It uses a script element, which also works on a page opened from a file. */
function workerFor(format: string): Promise<WorkerKind> {
  const loading =
    scripts.get(format) ??
    new Promise<WorkerKind>((done, fail) => {
      const script = make("script", { src: `assets/${format}.js` });
      script.addEventListener("worker", (event) => done((event as CustomEvent<WorkerKind>).detail));
      script.onerror = () => {
        scripts.delete(format);
        fail({ message: `the code for ${format} could not be loaded; it needs the network once` });
      };
      document.head.append(script);
    });
  scripts.set(format, loading);
  return loading;
}

/** Packs a task as a message. Points are copied and transferred, which is several times faster than cloning them. */
function packed(task: string, input: object): [message: object, transfer: Transferable[]] {
  if (!("data" in input)) return [{ task, input }, []];
  const data = input.data as Data;
  const points = { ...data.points, data: data.points.data.slice() };
  return [{ task, input: { ...input, data: { ...data, points } } }, [points.data.buffer]];
}

/** Runs one task at a time in a worker. An idle worker is kept, since it has compiled the methods by then. */
export class Runner {
  private kind: WorkerKind = PlainWorker;
  private worker?: Worker;
  /** A token that identifies the running task. */
  private current?: object;

  /** Runs a task. The promise rejects with a {@link Fault}, and never settles if it is cancelled or superseded. */
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    onNote: (note: Note) => void = () => {},
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    this.cancel();
    const token = {};
    this.current = token;
    return new Promise((done, fail) => {
      const refuse = (fault: Fault): void => {
        if (this.current !== token) return;
        // An error may have left a library in an invalid state, so discard the worker.
        this.cancel();
        fail(fault);
      };
      const retry = (kind: WorkerKind): void => {
        if (this.current !== token) return;
        this.worker?.terminate();
        [this.kind, this.worker] = [kind, undefined];
        begin();
      };
      const begin = (): void => {
        this.worker ??= new this.kind();
        this.worker.onerror = ({ message }) => refuse({ message });
        this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if (this.current !== token) return;
          if ("note" in data) onNote(data.note);
          else if ("fault" in data && data.fault.lacking) workerFor(data.fault.lacking).then(retry, refuse);
          else if ("fault" in data) refuse(data.fault);
          else {
            this.current = undefined;
            done(data.output as never);
          }
        };
        this.worker.postMessage(...packed(task, input));
      };
      begin();
    });
  }

  cancel(): void {
    if (!this.current) return;
    this.worker?.terminate();
    this.worker = this.current = undefined;
  }
}
