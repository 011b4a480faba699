// The routines of the skeleton.
export { begin, reserve } from "@principal-curves/core/assembly/host";
export { link, thin } from "./centres";
export { arrange, reaches } from "./neighbours";
export { settle } from "./sketch/settle";
