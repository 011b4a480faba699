import type { Data } from "principal-curves/io";
import { make } from "../dom.js";
import type { Fault, Note, Reply, Tasks } from "./tasks.js";
import PlainWorker from "./worker.js?worker&inline";

type WorkerKind = new () => Worker;

const scripts = new Map<string, Promise<WorkerKind>>();

/** The worker that can read a format. It comes by a script element, which works in a page that was opened from a file too. */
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

/** A task as a message. Any points go as a copy that is handed over, which is several times as quick as a clone. */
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
  /** Stands for the task that is running. */
  private current?: object;

  /** The task's output. It is rejected with a {@link Fault}, and never settles if it is cancelled or another task is begun. */
  run<Task extends keyof Tasks>(
    task: Task,
    input: Parameters<Tasks[Task]>[0],
    hear: (note: Note) => void = () => {},
  ): Promise<Awaited<ReturnType<Tasks[Task]>>> {
    this.cancel();
    const own = {};
    this.current = own;
    return new Promise((done, fail) => {
      const refuse = (fault: Fault): void => {
        if (this.current !== own) return;
        // A fault may have left a library in pieces.
        this.cancel();
        fail(fault);
      };
      const retry = (kind: WorkerKind): void => {
        if (this.current !== own) return;
        this.worker?.terminate();
        [this.kind, this.worker] = [kind, undefined];
        begin();
      };
      const begin = (): void => {
        this.worker ??= new this.kind();
        this.worker.onerror = ({ message }) => refuse({ message });
        this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if (this.current !== own) return;
          if ("note" in data) hear(data.note);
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
