// The entry points of the automatic fit's kernel.
export { begin, reserve } from "@principal-curves/core/kernel/host";
export { assess } from "./assess";
export { contacts } from "./contacts";
export { gaps } from "./gaps";
export { join } from "./join";
export { arrange, reaches } from "./neighbours";
export { observe, place } from "./observe";
export { reach } from "./reach";
export { refit } from "./refit";
export { link, thin } from "./skeleton";
export { trim } from "./trim";
