export { type Fitting, fitAsync, withRegistry } from "./fitting.js";
export { importPlugins } from "./modules.js";
export { type Thread, type ThreadSource, WorkerPool } from "./pool.js";
export type { AsyncOptions } from "./scheduler.js";
export { fittingTasks } from "./tasks.js";
