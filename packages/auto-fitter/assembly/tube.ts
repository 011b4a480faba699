// The routines of the automatic fit.
export { begin, reserve } from "@principal-curves/core/assembly/host";
export { assess } from "./assess";
export { contacts } from "./contacts";
export { gaps } from "./gaps";
export { join } from "./join";
export { observe, place } from "./observe";
export { reach } from "./reach";
export { refit } from "./refit";
export { ripple } from "./ripple";
export { trim } from "./trim";
