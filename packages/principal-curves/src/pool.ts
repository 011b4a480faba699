import { WorkerPool } from "@principal-curves/core";
import { methods } from "./methods.js";

/** Workers in a browser. Bundlers know this way of naming a worker's file, and bundle it too. */
export const pool: WorkerPool = /* @__PURE__ */ new WorkerPool({
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,
  registry: methods,
  start(onReply, onError) {
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = ({ message }) => onError(new Error(`a worker failed: ${message}`));
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      hold() {},
      close: () => worker.terminate(),
    };
  },
});
