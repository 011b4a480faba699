export { traceArea } from "./medial.js";
