/** The DOM document in which plots are built in a browser. */
export function plotDocument(): Document {
  return document;
}
