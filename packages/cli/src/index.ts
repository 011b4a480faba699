export { addPlugins } from "./flags/load-plugins.js";
export { commandTasks } from "./output/tasks.js";
export { run } from "./run.js";
