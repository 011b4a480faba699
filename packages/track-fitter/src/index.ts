export { fitPasses, withoutPasses, withPasses } from "./method.js";
export type { Route } from "./passes.js";
