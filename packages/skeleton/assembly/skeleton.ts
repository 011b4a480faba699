// Entry point of the skeleton's WebAssembly module.
export { begin, reserve } from "@principal-curves/core/assembly/host";
export { link, thin } from "./centres";
export { distances } from "./distances";
export { arrange, neighbourDistances } from "./neighbours";
export { route } from "./route";
export { settle } from "./sketch/settle";
