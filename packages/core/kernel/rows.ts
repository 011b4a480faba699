// The entry points of the kernel that passes over all the rows.
export { moments, shiftAndScale } from "./columns";
export { condense } from "./condense";
export { begin, reserve } from "./host";
export { drawLots } from "./lots";
export { products, scores } from "./products";
export { markAmbiguous, project } from "./project";
