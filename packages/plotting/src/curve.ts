import {
  definePlot,
  InputError,
  type PlotInput,
  type Points,
  principalLine,
  resampleCurve,
  type Settings,
} from "@principal-curves/core";
import {
  createSpace,
  extent,
  fromSpace,
  indicesWhere,
  isScaled,
  linspace,
  pointsAt,
  selectValues,
  withoutGrossOutlierRows,
  withWeight,
} from "@principal-curves/core/internal";
import { type Domain, domainOf, spanOf, withSpan } from "./axis.js";
import { bandLayers } from "./band.js";
import { explainCurve } from "./captions.js";
import { cloudLayer } from "./cloud.js";
import { curveColour, hasCurveColours } from "./colours.js";
import { drawArrows, drawLandmarks, linkLayer, type Pen } from "./curve-marks.js";
import { keyOf } from "./key.js";
import { isThin, landmarksOf, placesOf } from "./landmarks.js";
import { lineagePens, showsLineages } from "./lineage-lines.js";
import { drawPanel, type Frame, type Layer, lineLayer, MARGIN, PIXELS } from "./panel.js";
import { brokenAtSeams, pathOf, type Scene, sceneOf } from "./scene.js";
import { STYLE, type Style, styleOf } from "./style.js";
import { INK, moved, svgDocument, titleHeight } from "./svg.js";
import { type View, viewOf } from "./view.js";

const schema = {
  projections: { type: "boolean", default: false, description: "Join rows to their places on the curve" },
  line: { type: "boolean", default: false, description: "Add the best straight line, dashed, to compare" },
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

const GREY = "#6b7280";
/** Number of curves above which thinner marks are used. */
const MANY_CURVES = 24;
const BARE_MARGIN = { left: 6, bottom: 6, top: 4, right: 6 };
/** Most projection lines drawn. More would merge into a grey patch. */
const MAX_LINKS = 1500;

function projectionLayer({ result }: Scene, { rows, place }: View): Layer {
  const placed = indicesWhere(result.lambda.length, (i) => result.branch[i] >= 0 && !Number.isNaN(result.lambda[i]));
  const spread = linspace(0, placed.length - 1, Math.min(MAX_LINKS, placed.length));
  const chosen = Int32Array.from(spread, (k) => placed[Math.round(k)]);
  const branch = chosen.map((i) => result.branch[i]);
  const fittedPoints = pointsAt(result, selectValues(result.lambda, chosen), branch);
  return linkLayer({ x: selectValues(rows.x, chosen), y: selectValues(rows.y, chosen) }, place(fittedPoints));
}

/** The principal line of the rows, standardised if the fit's are. It has many vertices, since a view may bend it. */
function straightLine({ points, result }: Scene): Points {
  const [rows, weights] = [{ ...points, data: points.data.slice() }, new Float64Array(points.n).fill(1)];
  const [geo, periodic] = [Boolean(result.space.geo), result.space.periodic?.map((period) => period?.length ?? null)];
  const space = createSpace(rows, weights, { scale: isScaled(result), geo, periodic });
  const { used } = withWeight(rows, withoutGrossOutlierRows(rows, weights));
  return brokenAtSeams(space, fromSpace(space, resampleCurve(principalLine(used.points, used.weights), 200).vertices));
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
  const isColoured = hasCurveColours(scene);
  const byLineage = lineagePens(scene, style);
  const paths = curves.map((curve) => view.place(pathOf(curve)));
  const lines = options.line ? [view.place(straightLine(scene))] : [];
  let [x, y] = (["x", "y"] as const).map((axis) =>
    domainOf([view.rows, ...paths, ...lines].map((series) => series[axis])),
  );
  if (view.equal) [x, y] = [narrowIfConstant(x, view.rows.x, y), narrowIfConstant(y, view.rows.y, x)];

  const margin = bare ? BARE_MARGIN : MARGIN;
  const place = options.key ?? (bare || curves.length === 0 ? "none" : "right");
  const key = keyOf(place, { lines: byLineage?.entries ?? [], colouring }, options.width, margin.left);
  const [left, top] = [margin.left + key.left, margin.top + key.top];
  const width = options.width - left - margin.right - key.right;
  const edges = top + margin.bottom + key.bottom;
  const room = options.height && options.height - edges - titleHeight(input.title);
  const height = room ?? Math.round(width * aspectOf(view, x, y));
  if (Math.min(width, height) < 20)
    throw new InputError("curve: no room for the cloud; raise width and height, move the key, or set bare");
  if (view.equal) {
    const unit = Math.max(spanOf(x) / width, spanOf(y) / height);
    [x, y] = [withSpan(x, unit * width), withSpan(y, unit * height)];
  }
  const [xName, yName] = bare ? [] : view.names;
  const frame: Frame = {
    width,
    height,
    x: { domain: x, name: xName },
    y: { domain: y, name: yName, downward: scene.downward },
  };

  const { result, curveNames } = scene;
  const zoom = Math.max((view.units[0] * width) / spanOf(x), (view.units[1] * height) / spanOf(y));
  const pen: Pen = {
    size: width < 300 || curves.length > MANY_CURVES ? 1.5 : 2,
    thin: view.names.length > 1 && isThin(result, zoom),
    colourOf: byLineage?.colourOf ?? ((c) => (isColoured ? curveColour(c) : INK)),
    writes: !bare || place !== "none",
  };
  // A wide line would hide the band, or the rows of a thin track.
  const isFine = pen.thin || result.uncertainty !== undefined;
  const layers = [
    ...(options.projections ? [projectionLayer(scene, view)] : []),
    cloudLayer(view.rows, colouring),
    ...bandLayers(scene, view),
    ...lines.map((line) => lineLayer(line, 0.75 * pen.size, false, GREY, "6 4")),
    ...paths.map((path, c) =>
      lineLayer(
        path,
        pen.size * (pen.thin ? 0.4 : isFine ? 0.5 : curves.length > 1 ? 1.25 : 1),
        !isFine,
        pen.colourOf(c),
      ),
    ),
  ];
  const marks = landmarksOf(result, curveNames).filter(({ kind }) => kind !== "branch" || !showsLineages(scene));
  const arrows = paths.map((path, c) => drawArrows(path, frame, pen.colourOf(c), pen, curves.length));
  const body =
    (await drawPanel(frame, layers)) +
    arrows.join("") +
    drawLandmarks(marks, view.place(placesOf(result, marks)), paths, frame, pen);
  const size = { width: options.width, height: height + edges };
  return svgDocument(
    moved(body, left, top) + (await key.draw(size.height, top, height)),
    size,
    `The rows, coloured by ${colouring.name}, and the curve`,
    input.title,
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
