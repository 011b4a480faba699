import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { WorkerPool } from "@principal-curves/workers";
import { addressSpace } from "./address-space.js";
import { methods } from "./methods.js";

/** Node aborts if a worker finds no address space. Each takes up to a third of this, and the rows need the rest. */
const SPACE_PER_WORKER = 2 ** 31;
const space = addressSpace();
/** By default each worker reserves 512 MB for compiled code, of which it uses a few. */
const resourceLimits = space < Infinity ? { codeRangeSizeMb: 64 } : {};

/** Workers in Node. */
export const pool: WorkerPool = /* @__PURE__ */ new WorkerPool({
  cores: Math.min(availableParallelism(), Math.max(1, Math.floor(space / SPACE_PER_WORKER))),
  registry: methods,
  start(onReply, onError) {
    // Some of the process's own flags, such as --input-type, would keep a worker from loading.
    const worker = new Worker(new URL("./principal-curves-worker-node.js", import.meta.url), {
      execArgv: [],
      resourceLimits,
    });
    worker.on("message", onReply).on("error", onError);
    worker.on("exit", (code) => onError(new Error(`a worker ended with code ${code}`)));
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      close: () => worker.terminate(),
    };
  },
});
