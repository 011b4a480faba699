import { WorkerPool } from "@principal-curves/workers";
import { methods } from "./methods.js";

/** Workers in a browser. Most bundlers know this way of naming a worker's file, which `bundle.mjs` makes. */
export const pool: WorkerPool = /* @__PURE__ */ new WorkerPool({
  cores: globalThis.navigator?.hardwareConcurrency ?? 1,
  registry: methods,
  start(onReply, onError) {
    const worker = new Worker(new URL("./principal-curves-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    // A file that does not load gives an event with no message.
    worker.onerror = ({ message }) =>
      onError(new Error(`a worker failed: ${message ?? "principal-curves-worker.js did not load"}`));
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      hold() {},
      close: () => worker.terminate(),
    };
  },
});
