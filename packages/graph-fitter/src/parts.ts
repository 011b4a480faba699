// The steps of making curves from a graph, which other methods build on.
export { firstGraph } from "./first-graph.js";
export { partitionGraph } from "./fit-graph.js";
export { Graph } from "./graph.js";
export { tidy } from "./restructure.js";
export { reachLeaves, toCurves } from "./to-curves.js";
