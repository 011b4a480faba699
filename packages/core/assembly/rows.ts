// The routines that every fit needs: the passes over all the rows, and the band solver.
export { factorBand, invertBand, solveBand } from "./band";
export { moments, shiftAndScale } from "./columns";
export { condense } from "./condense";
export { withoutGrossOutliers } from "./gross-outliers";
export { hashRows } from "./hash";
export { begin, reserve } from "./host";
export { products, scores } from "./products";
export { markAmbiguous, project, projectOnMany } from "./project";
export { quantile } from "./quantile";
export { sortOrder } from "./sort";
export { normalLikelihoods, unskew } from "./unskew";
