import type { Job, Reply } from "./worker.js";
import FitWorker from "./worker.js?worker&inline";

/** Runs one fit at a time in a worker. An idle worker is kept, since it has compiled the methods by then. */
export class Runner {
  private worker?: Worker;
  private busy = false;

  run(job: Job, listen: (reply: Reply) => void): void {
    this.cancel();
    this.worker ??= new FitWorker();
    this.busy = true;
    const hear = (reply: Reply): void => {
      this.busy = "step" in reply;
      listen(reply);
    };
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
    this.worker.onerror = ({ message }) => hear({ fault: message });
    this.worker.postMessage(job);
  }

  cancel(): void {
    if (!this.busy) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.busy = false;
  }
}
