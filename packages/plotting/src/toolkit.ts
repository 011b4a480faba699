// Helpers for custom drawings, such as on a canvas, that are to match these plots.
export { type Axis, type Domain, domainOf, spanOf, type Ticks, ticksOf, withSpan } from "./axis.js";
export { BAND, bandEdges } from "./band.js";
export { LAMBDA } from "./captions.js";
export {
  type Colour,
  type Colouring,
  colouringOf,
  curveColour,
  GREY,
  hasCurveColours,
  toCss,
  trendStyles,
  unitOf,
} from "./colours.js";
export { fittedTrend } from "./columns.js";
export { arrowsAlong, type Glyph, glyphOf, type MarkStyle } from "./glyphs.js";
export { isThin, type Landmark, landmarksOf, placesOf } from "./landmarks.js";
export { pathOf } from "./scene.js";
export { shareUnits } from "./units.js";
export { planeNames } from "./view.js";
