// The routines of the skeleton.
export { begin, reserve } from "@principal-curves/core/assembly/host";
export { link, thin } from "./centres";
export { distances } from "./distances";
export { arrange, reaches } from "./neighbours";
export { route } from "./route";
export { settle } from "./sketch/settle";
