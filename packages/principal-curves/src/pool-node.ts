import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { WorkerPool } from "@principal-curves/core";
import { methods } from "./methods.js";

/** Workers in Node. */
export const pool: WorkerPool = /* @__PURE__ */ new WorkerPool({
  cores: availableParallelism(),
  registry: methods,
  start(onReply, onError) {
    // Some of the process's own flags, such as --input-type, would keep a worker from loading.
    const worker = new Worker(new URL("./principal-curves-worker-node.js", import.meta.url), { execArgv: [] });
    worker.on("message", onReply).on("error", onError);
    worker.on("exit", (code) => onError(new Error(`a worker ended with code ${code}`)));
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      close: () => worker.terminate(),
    };
  },
});
