import { definePlot, InputError, type PlotInput, type Points, type Settings } from "@principal-curves/core";
import { columnOf, isScaled } from "@principal-curves/core/internal";
import type { Axis } from "./axis.js";
import { explainPairs } from "./captions.js";
import { cloudLayer } from "./cloud.js";
import { drawCurves, penFor } from "./curve-marks.js";
import { keyOf } from "./key.js";
import { drawPanel, type Frame, MARGIN, PIXELS, type Series } from "./panel.js";
import { sceneOf } from "./scene.js";
import { LINE, STRAIGHT_LINE, straightLayer, straightLine } from "./straight-line.js";
import { STYLE, type Style, styleOf } from "./style.js";
import { drawNotes, moved, onGround, shorten, svgDocument, titleHeight } from "./svg.js";
import { closestTrends, lambdaAxis, trendLayers, trendLook, unplacedNotes, valueAxis } from "./trend.js";
import type { View } from "./view.js";

const schema = {
  panels: {
    type: "number",
    integer: true,
    min: 1,
    max: 100,
    default: 6,
    description: "Most columns to show; of more than this, or than have room, those that follow the curve most closely",
  },
  ...LINE,
  width: { ...PIXELS, description: "Width in pixels; by default it suits the panels" },
  height: { ...PIXELS, description: "Height in pixels; by default it suits the panels" },
  ...STYLE,
} as const;

/** In pixels: the gap between panels, and the side of a panel with its gap, at least and by default. */
const GAP = 12;
const LEAST_STEP = 72;
const usualStep = (columns: number): number => Math.max(140, Math.round(600 / Math.max(2, columns)));

/** Whether a fit is of a table of measures, which no single scatter plot shows: several columns that were standardised. */
export function isOfMeasures({ result, view }: Pick<PlotInput, "result" | "view">): boolean {
  return isScaled(result) && result.space.centre.length > 1 && !result.lineages && !view;
}

async function drawPairs(input: PlotInput, options: Settings<typeof schema>, style: Style): Promise<string> {
  const scene = sceneOf(input);
  const { points, result } = scene;
  const [edgeX, edgeY] = [MARGIN.left + MARGIN.right - GAP, MARGIN.top + MARGIN.bottom - GAP];
  const room = Math.min(
    (options.width ?? Infinity) - edgeX,
    (options.height ?? Infinity) - edgeY - titleHeight(input.title),
  );
  const { shown, notes: chosen } = closestTrends(
    scene,
    Math.min(options.panels, Math.max(2, Math.floor(room / LEAST_STEP))),
  );
  const count = shown.length;
  const look = await trendLook(scene, shown[0], options, style);
  const keyed = { ...look.keyed, named: [...look.keyed.named, ...(options.line ? [STRAIGHT_LINE] : [])] };

  const place = options.key ?? "bottom";
  const { left, right } = keyOf(place, keyed, 0, 0);
  const fullWidth = options.width ?? count * usualStep(count) + edgeX + left + right;
  const key = keyOf(place, keyed, fullWidth, MARGIN.left);
  const notes = drawNotes([...(input.note ? [input.note] : []), ...chosen, ...unplacedNotes(result)], fullWidth);
  const around = edgeY + key.top + key.bottom + notes.height;
  const stepX = Math.floor((fullWidth - edgeX - left - right) / count);
  const fullHeight = options.height ? options.height - titleHeight(input.title) : count * Math.min(stepX, 240) + around;
  const stepY = Math.floor((fullHeight - around) / count);
  const [width, height] = [stepX - GAP, stepY - GAP];
  if (Math.min(width, height) < 20) throw new InputError(`pairs: no room for ${count} columns; raise width and height`);

  const axes = shown.map((trend) => valueAxis(trend));
  const position = lambdaAxis(result);
  const lambda = width < 160 ? { ...position, name: position.name?.replace(/ \(.*/, "") } : position;
  const named = (axis: Axis, isAtEdge: boolean, length: number): Axis => ({
    ...axis,
    name: isAtEdge ? shorten(axis.name ?? "", length) : undefined,
  });
  const line = options.line ? straightLine(points, result) : undefined;
  // A band is a distance in all the columns at once, so only the panels against λ show it.
  const figure = { ...scene, result: { ...result, uncertainty: undefined } };
  const cloud = { panels: (count * (count + 1)) / 2 };

  /** Column `down` of those shown against the one before `across`, or against λ if there is none before it. */
  function drawCell(across: number, down: number): Promise<string> {
    const [first, second] = [shown[across - 1], shown[down]];
    const x = named(axes[across - 1] ?? lambda, down === count - 1, stepX);
    const frame: Frame = { width, height, x, y: named(axes[down], across === 0, stepY), overhang: GAP / 2 - 2 };
    const rows = { x: Float64Array.from(first?.values ?? result.lambda), y: Float64Array.from(second.values) };
    const dots = cloudLayer(rows, look.ofRows, cloud);
    if (!first) return drawPanel(frame, [dots, ...trendLayers(result, second, look.styles)]);
    const pairOf = (other: Points): Series => ({ x: columnOf(other, first.j ?? 0), y: columnOf(other, second.j ?? 0) });
    const view: View = { rows, place: pairOf, names: [], equal: false, units: [0, 0] };
    const pen = penFor(figure, view, frame, look.styles, false);
    return drawCurves(figure, view, frame, pen, [dots, ...(line ? [straightLayer(pairOf(line))] : [])]);
  }

  let body = "";
  for (let down = 0; down < count; down++)
    for (let across = 0; across <= down; across++)
      body += moved(
        await drawCell(across, down),
        left + MARGIN.left + across * stepX,
        key.top + MARGIN.top + down * stepY,
      );
  const aboveNotes = fullHeight - notes.height;
  body +=
    (await key.draw(aboveNotes, MARGIN.top, Math.min(400, count * stepY - GAP))) + moved(notes.markup, 0, aboveNotes);
  const size = { width: fullWidth, height: fullHeight };
  return onGround(svgDocument(body, size, "Each column against λ and against the others", input.title), style.dark);
}

/** A scatter plot matrix of λ and the fitted columns, with the curve in every panel. */
export const pairsPlot = definePlot({
  name: "pairs",
  description: "Each fitted column against λ and against the others, with the curve on every pair",
  schema,
  create(options) {
    const style = styleOf("pairs", options);
    return { draw: (input) => drawPairs(input, options, style), explain: (input) => explainPairs(input, options.line) };
  },
});
