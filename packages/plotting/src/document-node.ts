import { parseHTML } from "linkedom";

/** The document in which plots are built where there is no page. */
export function plotDocument(): Document {
  return parseHTML("<!doctype html><html><body></body></html>").document;
}
