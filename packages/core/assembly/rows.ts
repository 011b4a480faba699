// The routines that every fit needs: the passes over all the rows, and the band solver.
export { factorBand, invertBand, solveBand } from "./band";
export { moments, shiftAndScale } from "./columns";
export { condense } from "./condense";
export { hashRows } from "./hash";
export { begin, reserve } from "./host";
export { products, scores } from "./products";
export { markAmbiguous, project, projectOnMany } from "./project";
export { sortOrder } from "./sort";
