/** The document in which plots are built: the page's own. */
export function plotDocument(): Document {
  return document;
}
