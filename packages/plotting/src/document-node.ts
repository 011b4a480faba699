import { parseHTML } from "linkedom";

/** The DOM document in which plots are built outside a browser. */
export function plotDocument(): Document {
  return parseHTML("<!doctype html><html><body></body></html>").document;
}
