// What sibling packages share. It is not public, and may change in any release.

export { type Fault, type Reply, type Request, serveTasks, type Task } from "./protocol.js";
export { type Job, Scheduler } from "./scheduler.js";
