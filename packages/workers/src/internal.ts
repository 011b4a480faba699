// What sibling packages share. It is not public, and may change in any release.

export { serveTasks, type Task } from "./protocol.js";
export { type Job, Scheduler } from "./scheduler.js";
