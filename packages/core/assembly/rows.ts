// The routines that pass over all the rows.
export { moments, shiftAndScale } from "./columns";
export { condense } from "./condense";
export { hashRows } from "./hash";
export { begin, reserve } from "./host";
export { products, scores } from "./products";
export { markAmbiguous, project } from "./project";
