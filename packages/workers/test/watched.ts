import { WorkerPool, withRegistry } from "@principal-curves/workers";

/** Fitting functions on a new pool like this one, and the tasks that its workers were given. */
export function watched({ source: given }, start = given.start) {
  const tasks = [];
  const source = {
    ...given,
    cores: 2,
    start(...listeners) {
      const thread = start(...listeners);
      return {
        ...thread,
        post(request, transfer) {
          tasks.push(request.task);
          thread.post(request, transfer);
        },
      };
    },
  };
  return { tasks, ...withRegistry(given.registry, new WorkerPool(source)) };
}
