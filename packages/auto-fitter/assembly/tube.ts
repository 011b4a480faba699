// Entry point of the automatic fit's WebAssembly module.
export { begin, reserve } from "@principal-curves/core/assembly/host";
export { assess } from "./assess";
export { autocorrelation } from "./autocorrelation";
export { condense } from "./condense";
export { contacts } from "./contacts";
export { kernelSums, shells } from "./density";
export { gaps } from "./gaps";
export { join } from "./join";
export { observe, place } from "./observe";
export { reach } from "./reach";
export { refit } from "./refit";
export { trim } from "./trim";
