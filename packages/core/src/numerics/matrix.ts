// All that is used of ml-matrix. `bundle.mjs` replaces this file's build with that much of the library.
export { EigenvalueDecomposition } from "ml-matrix";
