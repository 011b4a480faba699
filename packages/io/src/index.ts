export { findColumn, listNames } from "./columns.js";
export * from "./errors.js";
export type { Decimal, NumberStyle } from "./numbers.js";
export * from "./points.js";
export type { Row } from "./rows.js";
export * from "./table.js";
export type { TextSource } from "./text.js";
export * from "./write.js";
