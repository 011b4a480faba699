import { Worker } from "node:worker_threads";
import { WorkerPool } from "@principal-curves/workers";
import { registry } from "./fixtures/methods.js";

/** Two of Node's threads, which know the methods of `registry`. */
export const pool = new WorkerPool({
  cores: 2,
  registry,
  start(onReply, onError) {
    const worker = new Worker(new URL("fixtures/worker.js", import.meta.url), { execArgv: [] });
    worker.on("message", onReply).on("error", onError);
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      close: () => worker.terminate(),
    };
  },
});
