import { definePlot, InputError, type PlotInput, type Settings } from "@principal-curves/core";
import { extent, indicesWhere, linspace, pointsAt, selectValues } from "@principal-curves/core/internal";
import { type Domain, domainOf, spanOf, withSpan } from "./axis.js";
import { explainCurve } from "./captions.js";
import { cloudLayer } from "./cloud.js";
import { drawCurves, penFor } from "./curve-marks.js";
import { keyOf } from "./key.js";
import { curveStyles } from "./line-styles.js";
import { BARE_MARGIN, type Layer, MARGIN, PIXELS } from "./panel.js";
import { pathOf, type Scene, sceneOf } from "./scene.js";
import { LINE, straightLayer, straightLine } from "./straight-line.js";
import { STYLE, type Style, styleOf } from "./style.js";
import { moved, onGround, svgDocument, titleHeight } from "./svg.js";
import { axisEnds, frameFor, type View, viewOf } from "./view.js";

const schema = {
  projections: { type: "boolean", default: false, description: "Join up to 1,500 rows to their places on the curve" },
  ...LINE,
  bare: {
    type: "boolean",
    default: false,
    description: "Leave out the axes; and the key and the names, unless the key is given a place",
  },
  axes: {
    type: "choice",
    choices: ["equal", "free"],
    description: "Whether both axes have one scale; by default, if they share a unit",
  },
  width: { ...PIXELS, default: 680, description: "Width in pixels" },
  height: { ...PIXELS, description: "Height in pixels; by default it suits the cloud" },
  ...STYLE,
} as const;

/** Most projection lines drawn. More would merge into a grey patch. */
const MAX_LINKS = 1500;

function projectionLayer({ result }: Scene, { rows, place }: View): Layer {
  const placed = indicesWhere(result.lambda.length, (i) => result.branch[i] >= 0 && !Number.isNaN(result.lambda[i]));
  const spread = linspace(0, placed.length - 1, Math.min(MAX_LINKS, placed.length));
  const chosen = Int32Array.from(spread, (k) => placed[Math.round(k)]);
  const branch = chosen.map((i) => result.branch[i]);
  const fittedPoints = pointsAt(result, selectValues(result.lambda, chosen), branch);
  const [x1, y1, { x: x2, y: y2 }] = [selectValues(rows.x, chosen), selectValues(rows.y, chosen), place(fittedPoints)];
  return (plot) => plot.link(x1, { x1, y1, x2, y2, stroke: "#8a8f98", strokeWidth: 0.6, strokeOpacity: 0.7 });
}

/** The frame's height over its width. A thin cloud gets white space around it, not a sliver of a frame. */
function aspectOf({ equal, names }: View, x: Domain, y: Domain): number {
  if (names[1] === undefined) return 0.3;
  return equal ? Math.max(0.36, Math.min(1.1, spanOf(y) / spanOf(x))) : 0.8;
}

async function drawCurve(input: PlotInput, options: Settings<typeof schema>, style: Style): Promise<string> {
  const { bare } = options;
  const scene = sceneOf(input);
  const { curves } = scene.result;
  const found = viewOf(scene);
  const view = options.axes && found.names.length > 1 ? { ...found, equal: options.axes === "equal" } : found;
  const colouring = await style.colouring(scene.result, scene.colour);
  const styles = curveStyles(scene, { ...style, categories: colouring.categories });
  const paths = curves.map((curve) => view.place(pathOf(curve)));
  const lines = options.line ? [view.place(straightLine(scene.points, scene.result))] : [];
  let [x, y] = (["x", "y"] as const).map((axis) =>
    domainOf([view.rows, axisEnds(view), ...paths, ...lines].map((series) => series[axis])),
  );
  if (view.equal) [x, y] = [narrowIfConstant(x, view.rows.x, y), narrowIfConstant(y, view.rows.y, x)];

  const margin = bare || view.axes ? BARE_MARGIN : MARGIN;
  const place = options.key ?? (bare || curves.length === 0 ? "none" : "right");
  const key = keyOf(place, { named: styles.named, colouring }, options.width, margin.left);
  const [left, top] = [margin.left + key.left, margin.top + key.top];
  const width = options.width - left - margin.right - key.right;
  const edges = top + margin.bottom + key.bottom;
  const room = options.height && options.height - edges - titleHeight(input.title);
  const height = room ?? Math.round(width * aspectOf(view, x, y));
  if (Math.min(width, height) < 20)
    throw new InputError("curve: no room for the cloud; raise width and height, move the key, or set bare");
  const frame = frameFor(bare ? { ...view, names: [] } : view, [x, y], { width, height }, scene.downward);
  const pen = penFor(scene, view, frame, styles, !bare || place !== "none");
  const body = await drawCurves(scene, view, frame, pen, [
    ...(options.projections ? [projectionLayer(scene, view)] : []),
    cloudLayer(view.rows, colouring, pen),
    ...lines.map(straightLayer),
  ]);
  const size = { width: options.width, height: height + edges };
  const markup = moved(body, left, top) + (await key.draw(size.height, top, height));
  return onGround(
    svgDocument(markup, size, `The rows, coloured by ${colouring.name}, and the curve`, input.title),
    style.dark,
  );
}

/** Narrows the domain of a constant column, so that on equal axes it does not set the scale of the other. */
function narrowIfConstant(domain: Domain, values: ArrayLike<number>, other: Domain): Domain {
  const [low, high] = extent(values);
  return low === high ? withSpan(domain, Math.min(spanOf(domain), spanOf(other) / 10)) : domain;
}

/** The cloud coloured by λ, with the curves and their direction. */
export const curvePlot = definePlot({
  name: "curve",
  description: "The cloud coloured by λ or a column, with the curve and its direction",
  schema,
  create(options) {
    const style = styleOf("curve", options);
    return { draw: (input) => drawCurve(input, options, style), explain: (input) => explainCurve(input, options.line) };
  },
});
