import { definePlot, InputError, type PlotInput, type Settings } from "@principal-curves/core";
import { showCount } from "@principal-curves/core/internal";
import { explainColumns } from "./captions.js";
import { cloudLayer } from "./cloud.js";
import { keyOf } from "./key.js";
import { drawPanel, MARGIN, PIXELS } from "./panel.js";
import { type Scene, sceneOf } from "./scene.js";
import { STYLE, type Style, styleOf } from "./style.js";
import { drawNotes, moved, onGround, svgDocument, titleHeight } from "./svg.js";
import {
  closestTrends,
  fittedTrend,
  lambdaAxis,
  type ShownTrend,
  trendLayers,
  trendLook,
  unplacedNotes,
  valueAxis,
} from "./trend.js";

const schema = {
  panels: {
    type: "number",
    integer: true,
    min: 1,
    max: 100,
    default: 12,
    description: "Most columns to show; of more fitted ones, those that follow the curve most closely",
  },
  only: { type: "number", integer: true, min: 1, description: "Show only this column, counted from 1" },
  across: {
    type: "number",
    integer: true,
    min: 1,
    max: 100,
    description: "Panels side by side; by default the grid is about square",
  },
  dots: { type: "boolean", default: true, description: "Draw the rows; without them, each axis suits the lines" },
  width: { ...PIXELS, description: "Width in pixels; by default it suits the panels" },
  height: { ...PIXELS, description: "Height in pixels; by default it suits the panels" },
  ...STYLE,
} as const;

/** The columns to draw, and a note if some are left out. */
function chooseTrends(
  scene: Scene,
  { panels, only }: Settings<typeof schema>,
): { shown: ShownTrend[]; notes: string[] } {
  const { points, result, trends = [], nameOf, curveNames } = scene;
  const count = trends.length || points.dim;
  if (only !== undefined && only > count) throw new InputError(`columns: only must be at most ${count}; got ${only}`);
  if (only)
    return {
      shown: [trends[only - 1] ?? fittedTrend(points, result, only - 1, nameOf(only - 1), curveNames)],
      notes: [],
    };
  if (trends.length === 0) return closestTrends(scene, panels);
  const notes = count > panels ? [`Columns shown: the first ${panels} of ${showCount(count)}`] : [];
  return { shown: trends.slice(0, panels), notes };
}

async function drawColumns(input: PlotInput, options: Settings<typeof schema>, style: Style): Promise<string> {
  const scene = sceneOf(input);
  const [{ result }, { dots }] = [scene, options];
  const { shown, notes: chosen } = chooseTrends(scene, options);
  const { ofRows, styles, keyed } = await trendLook(scene, shown[0], options, style);

  const square = shown.length === 4 ? 2 : Math.max(3, Math.floor(Math.sqrt(shown.length)));
  const across = Math.min(shown.length, options.across ?? square);
  const down = Math.ceil(shown.length / across);
  const [edgeX, edgeY] = [MARGIN.left + MARGIN.right, MARGIN.top + MARGIN.bottom];
  const usual = across === 1 ? [480, down > 1 ? 160 : 300] : across === 2 ? [280, 200] : [200, 150];
  const place = options.key ?? (keyed.colouring && !keyed.colouring.categories ? "right" : "bottom");
  const { left, right } = keyOf(place, keyed, 0, 0);
  const fullWidth = options.width ?? across * (usual[0] + edgeX) + left + right;
  const key = keyOf(place, keyed, fullWidth, MARGIN.left);
  const notes = drawNotes([...chosen, ...unplacedNotes(result)], fullWidth);
  const around = key.top + key.bottom + notes.height;
  const fullHeight = options.height ? options.height - titleHeight(input.title) : down * (usual[1] + edgeY) + around;
  const [stepX, stepY] = [Math.floor((fullWidth - left - right) / across), Math.floor((fullHeight - around) / down)];
  const [width, height] = [stepX - edgeX, stepY - edgeY];
  if (Math.min(width, height) < 20)
    throw new InputError(`columns: no room for ${across} by ${down} panels; raise width and height, or change across`);

  const x = lambdaAxis(result);
  let body = "";
  for (const [k, trend] of shown.entries()) {
    const rows = { x: result.lambda, y: Float64Array.from(trend.values) };
    const layers = [
      ...(dots ? [cloudLayer(rows, ofRows, { panels: shown.length })] : []),
      ...trendLayers(result, trend, styles, dots),
    ];
    body += moved(
      await drawPanel({ width, height, x, y: valueAxis(trend, dots) }, layers),
      left + MARGIN.left + (k % across) * stepX,
      key.top + MARGIN.top + Math.floor(k / across) * stepY,
    );
  }

  const aboveNotes = fullHeight - notes.height;
  body += await key.draw(aboveNotes, MARGIN.top, Math.min(400, down * stepY - edgeY));
  body += moved(notes.markup, 0, aboveNotes);
  const size = { width: fullWidth, height: fullHeight };
  return onGround(svgDocument(body, size, "Each column against λ", input.title), style.dark);
}

/** Each smoothed column against λ, with a line for each lineage; or else each fitted one, with the curve's trace. */
export const columnsPlot = definePlot({
  name: "columns",
  description: "Each smoothed column, or else each fitted one, against λ",
  schema,
  create(options) {
    const style = styleOf("columns", options);
    const unused = (["labelColours", "colourScale"] as const).find((name) => options[name] !== undefined);
    if (unused && !options.dots) throw new InputError(`columns: ${unused} colours the rows, so it needs dots`);
    return {
      draw: (input) => drawColumns(input, options, style),
      explain: (input) => explainColumns(input, options.dots),
    };
  },
});
