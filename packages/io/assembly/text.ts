// The module that reads and writes the text of tables.
export { begin, reserve } from "@principal-curves/core/assembly/host";
export { parseCells } from "./cells";
export { spell } from "./lines";
export { findLines } from "./plain-lines";
