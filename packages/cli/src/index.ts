export { addPlugins } from "./load-plugins.js";
export { run } from "./run.js";
export { commandTasks } from "./spelling.js";
