import { definePlot, fitted, InputError, type PlotInput, type Settings, toPoints } from "@principal-curves/core";
import { extent, indicesWhere, isScaled, linspace, selectValues } from "@principal-curves/core/toolkit";
import { type Domain, domainOf, spanOf, withSpan } from "./axis.js";
import { bandLayers } from "./band.js";
import { cloudLayer } from "./cloud.js";
import { colouringOf } from "./colours.js";
import { arrowLayer, drawLegend, knotLayer, linkLayer } from "./curve-marks.js";
import { drawPanel, type Frame, type Layer, lineLayer, MARGIN, PIXELS } from "./panel.js";
import { pathOf, type Scene, sceneOf } from "./scene.js";
import { INK, moved, svgDocument, titleHeight } from "./svg.js";
import { type View, viewOf } from "./view.js";

const schema = {
  projections: { type: "boolean", default: false, description: "Join rows to their places on the curve" },
  bare: { type: "boolean", default: false, description: "Leave out the axes and the legend" },
  width: { ...PIXELS, default: 680, description: "Width in pixels" },
  height: { ...PIXELS, description: "Height in pixels; by default it suits the cloud" },
} as const;

const LEGEND_WIDTH = 80;
const BARE_MARGIN = { left: 6, bottom: 6, top: 4, right: 6 };
/** More projection lines than this merge into a grey patch. */
const MOST_LINKS = 1500;

function projectionLayer({ result }: Scene, { rows, place }: View): Layer {
  const placed = indicesWhere(result.lambda.length, (i) => result.branch[i] >= 0 && !Number.isNaN(result.lambda[i]));
  const spread = linspace(0, placed.length - 1, Math.min(MOST_LINKS, placed.length));
  const chosen = Int32Array.from(spread, (k) => placed[Math.round(k)]);
  const feet = fitted(result, {
    lambda: selectValues(result.lambda, chosen),
    distance: selectValues(result.distance, chosen),
    branch: chosen.map((i) => result.branch[i]),
  });
  return linkLayer({ x: selectValues(rows.x, chosen), y: selectValues(rows.y, chosen) }, place(feet));
}

/** The frame's height over its width. A thin cloud gets white space around it, not a sliver of a frame. */
function aspectOf({ equal, names }: View, x: Domain, y: Domain): number {
  if (names[1] === undefined) return 0.3;
  return equal ? Math.max(0.36, Math.min(1.1, spanOf(y) / spanOf(x))) : 0.8;
}

async function drawCurve(input: PlotInput, options: Settings<typeof schema>): Promise<string> {
  const { bare } = options;
  const scene = sceneOf(input);
  const { curves, junctions, space } = scene.result;
  const view = viewOf(scene);
  const colouring = colouringOf(scene.result);
  const paths = curves.map((curve) => view.place(pathOf(curve)));
  let [x, y] = (["x", "y"] as const).map((axis) => domainOf([view.rows, ...paths].map((series) => series[axis])));
  if (view.equal) [x, y] = [flattened(x, view.rows.x, y), flattened(y, view.rows.y, x)];

  const margin = bare ? BARE_MARGIN : MARGIN;
  const legend = !bare && curves.length > 0;
  const width = options.width - margin.left - margin.right - (legend ? LEGEND_WIDTH : 0);
  const edges = margin.top + margin.bottom;
  const room = options.height && options.height - edges - titleHeight(input.title);
  const height = room ?? Math.round(width * aspectOf(view, x, y));
  if (Math.min(width, height) < 20)
    throw new InputError("curve: no room for the cloud; raise width and height, or set bare");
  if (view.equal) {
    const unit = Math.max(spanOf(x) / width, spanOf(y) / height);
    [x, y] = [withSpan(x, unit * width), withSpan(y, unit * height)];
  }
  const [xName, yName] = bare ? [] : view.names;
  const frame: Frame = { width, height, x: { domain: x, name: xName }, y: { domain: y, name: yName } };

  const pen = width < 300 ? 1.5 : 2;
  const starts = { x: paths.map((path) => path.x[0]), y: paths.map((path) => path.y[0]) };
  const layers = [
    ...(options.projections ? [projectionLayer(scene, view)] : []),
    cloudLayer(view.rows, colouring),
    ...bandLayers(scene, view),
    ...paths.map((path) => lineLayer(path, scene.result.uncertainty ? pen / 2 : pen, !scene.result.uncertainty)),
    ...paths.map((path) => arrowLayer(path, 3.6 * pen)),
    knotLayer(starts, 2 * pen, INK, "white"),
  ];
  if (junctions.length > 0) {
    layers.push(knotLayer(view.place(toPoints(junctions.map(({ point }) => point))), 2 * pen, "white", INK));
  }
  let body = await drawPanel(frame, layers);
  if (legend) {
    const name = `λ (${space.geo ? "metres" : isScaled({ space }) ? "standard deviations" : "arc length"})`;
    body += moved(await drawLegend(colouring, height < 140 ? "λ" : name, height), width + 14, 0);
  }
  const size = { width: options.width, height: height + edges };
  return svgDocument(moved(body, margin.left, margin.top), size, "The rows, coloured by λ, and the curve", input.title);
}

/** A constant column has no extent of its own, so on equal axes it must not set the scale of the other. */
function flattened(domain: Domain, values: ArrayLike<number>, other: Domain): Domain {
  const [low, high] = extent(values);
  return low === high ? withSpan(domain, Math.min(spanOf(domain), spanOf(other) / 10)) : domain;
}

/** The cloud coloured by λ, with the curves and their direction. */
export const curvePlot = definePlot({
  name: "curve",
  description: "The cloud coloured by λ, with the curve and its direction",
  schema,
  create: (options) => ({ draw: (input) => drawCurve(input, options) }),
});
