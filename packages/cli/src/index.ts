export { addPlugins } from "./flags/load-plugins.js";
export { commandTasks } from "./output/format-lines.js";
export { run } from "./run.js";
