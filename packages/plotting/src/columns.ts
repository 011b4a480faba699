import {
  definePlot,
  type Fit,
  InputError,
  type PlotInput,
  type Points,
  type Settings,
  sortOrder,
  type Trend,
} from "@principal-curves/core";
import {
  columnMoments,
  columnOf,
  createPoints,
  showCount,
  vertexPositions,
  writePointAt,
} from "@principal-curves/core/internal";
import { domainOf } from "./axis.js";
import { bandOf, intervalLayers, trendBandLayers } from "./band.js";
import { explainColumns } from "./captions.js";
import { cloudLayer, MOST_DOTS } from "./cloud.js";
import { type Colouring, GREY, lambdaRange, trendStyles, unitOf } from "./colours.js";
import { keyOf, lineEntry } from "./key.js";
import { lineagePens } from "./lineage-lines.js";
import { drawPanel, lineLayer, MARGIN, PIXELS } from "./panel.js";
import { pathOf, type Scene, sceneOf } from "./scene.js";
import { STYLE, type Style, styleOf } from "./style.js";
import { INK, label, moved, svgDocument, titleHeight } from "./svg.js";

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

/** Most lines that the key lists, unless their colours were chosen. */
const MAX_NAMED_LINES = 12;
const NOTE_HEIGHT = 20;

/** A fitted column against λ, with the trace of each curve. */
export function fittedTrend(
  points: Points,
  { curves }: Fit,
  j: number,
  name: string,
  curveNames?: readonly string[],
): Trend {
  const lines = curves.map((curve, c) => {
    const path = pathOf(curve);
    return {
      name: curveNames?.[c] ?? `branch ${c}`,
      lambda: vertexPositions(curve).subarray(0, path.n),
      values: columnOf(path, j),
    };
  });
  return { name, values: columnOf(points, j), lines };
}

/** The `count` columns with the smallest share of residual variance about the curve, in their original order. */
function chooseColumns({ points, result }: Scene, count: number): number[] {
  const { data, n, dim } = points;
  if (dim <= count) return Array.from({ length: dim }, (_, j) => j);
  const placed = result.lambda.map((lambda, i) => Number(result.branch[i] >= 0 && !Number.isNaN(lambda)));
  const residualSquares = new Float64Array(dim);
  const fittedPoint = createPoints(1, dim);
  for (let i = 0; i < n; i++) {
    if (!placed[i]) continue;
    writePointAt(result.curves[result.branch[i]], result.lambda[i], fittedPoint, 0);
    for (let j = 0; j < dim; j++) residualSquares[j] += (data[i * dim + j] - fittedPoint.data[j]) ** 2;
  }
  const { variances } = columnMoments(points, placed);
  const shares = residualSquares.map((squares, j) => (variances[j] > 0 ? squares / variances[j] : Number.MAX_VALUE));
  return Array.from(sortOrder(shares).slice(0, count).sort());
}

/** The columns to draw, each with its index if it was fitted, and a note if some are left out. */
function chooseTrends(
  scene: Scene,
  { panels, only }: Settings<typeof schema>,
): { shown: (Trend & { j?: number })[]; note?: string } {
  const { points, result, trends = [], nameOf, curveNames } = scene;
  const count = trends.length || points.dim;
  if (only !== undefined && only > count) throw new InputError(`columns: only must be at most ${count}; got ${only}`);
  const shown = trends.length
    ? trends.slice(only ? only - 1 : 0, only ?? panels)
    : (only ? [only - 1] : chooseColumns(scene, panels)).map((j) => ({
        ...fittedTrend(points, result, j, nameOf(j), curveNames),
        j,
      }));
  if (only || count <= panels) return { shown };
  const part = `${panels} of ${showCount(count)}`;
  return {
    shown,
    note: `Columns shown: the ${trends.length ? `first ${part}` : `${part} that follow the curve most closely`}`,
  };
}

/** The colours of the rows and the lines, and what the key says of them. */
async function marksOf(
  scene: Scene,
  lines: Trend["lines"],
  { dots, colourScale, key }: Settings<typeof schema>,
  style: Style,
): Promise<{
  ofRows: Pick<Colouring, "ofRow">;
  penOf(line: number): [stroke: string, dash?: string];
  keyed: Parameters<typeof keyOf>[1];
}> {
  const { result, colour = "lambda", trends } = scene;
  const colouring = await style.colouring(result, colour);
  const names = lines.map(({ name = "" }) => name);
  const { hasGreyRows, colourOf, dashOf } = trendStyles(lines.length, dots ? colour : "lambda");
  // The lines of fitted columns are those of the curves, and the lines of trends those of the lineages.
  const byLineage = trends?.length ? undefined : lineagePens(scene, style);
  const chosen = trends?.length ? style.lineageColours?.(names) : undefined;
  const chosenFor = byLineage?.colourOf ?? (chosen && ((l: number): string => chosen[l]));
  const penOf = (l: number): [string, string?] =>
    chosenFor ? [chosenFor(l)] : [colourOf(l) ?? INK, dashOf(l).join(" ") || undefined];
  const isNamed = lines.length > 1 ? chosen || lines.length <= MAX_NAMED_LINES : trends?.length && result.lineages;
  // The lines' entries already give the colours of branches, and the axis those of λ unless a key is asked for.
  const wantsRamp = colourScale !== undefined || (key !== undefined && !hasGreyRows);
  const isKeyed = dots && colour !== "branch" && (colour !== "lambda" || wantsRamp);
  return {
    ofRows: hasGreyRows && !isKeyed ? { ofRow: () => GREY } : colouring,
    penOf,
    keyed: {
      lines:
        byLineage?.entries ?? (isNamed ? names.flatMap((name, l) => (name ? [lineEntry(name, ...penOf(l))] : [])) : []),
      colouring: isKeyed ? colouring : undefined,
    },
  };
}

async function drawColumns(input: PlotInput, options: Settings<typeof schema>, style: Style): Promise<string> {
  const scene = sceneOf(input);
  const { result } = scene;
  const { shown, note } = chooseTrends(scene, options);
  const { ofRows, penOf, keyed } = await marksOf(scene, shown[0].lines, options, style);
  const unplaced = result.lambda.reduce((count, lambda) => count + Number(Number.isNaN(lambda)), 0);
  const notes = [note ?? [], unplaced > 0 ? `Rows with no λ, not shown: ${showCount(unplaced)}` : []].flat();

  const square = shown.length === 4 ? 2 : Math.max(3, Math.floor(Math.sqrt(shown.length)));
  const across = Math.min(shown.length, options.across ?? square);
  const down = Math.ceil(shown.length / across);
  const [edgeX, edgeY] = [MARGIN.left + MARGIN.right, MARGIN.top + MARGIN.bottom];
  const usual = across === 1 ? [480, 300] : across === 2 ? [280, 200] : [200, 150];
  const place = options.key ?? (keyed.colouring && !keyed.colouring.categories ? "right" : "bottom");
  const { left, right } = keyOf(place, keyed, 0, 0);
  const fullWidth = options.width ?? across * (usual[0] + edgeX) + left + right;
  const key = keyOf(place, keyed, fullWidth, MARGIN.left);
  const around = key.top + key.bottom + notes.length * NOTE_HEIGHT;
  const fullHeight = options.height ? options.height - titleHeight(input.title) : down * (usual[1] + edgeY) + around;
  const [stepX, stepY] = [Math.floor((fullWidth - left - right) / across), Math.floor((fullHeight - around) / down)];
  const [width, height] = [stepX - edgeX, stepY - edgeY];
  if (Math.min(width, height) < 20)
    throw new InputError(`columns: no room for ${across} by ${down} panels; raise width and height, or change across`);

  const unit = unitOf(result);
  const position = result.lineages ? "pseudotime" : "λ";
  const x = {
    domain: domainOf([lambdaRange(result), result.lambda], 0.03),
    name: unit ? `${position} (${unit})` : position,
  };
  const mostDots = Math.min(MOST_DOTS, (3 * MOST_DOTS) / shown.length);
  let body = "";
  for (const [k, { name, values, lines, j }] of shown.entries()) {
    // A band that is wider than the rows is cut off at the frame.
    const spanned = options.dots ? [values] : lines.flatMap((line) => bandOf(line) ?? []);
    const y = { domain: domainOf([...spanned, ...lines.map((line) => line.values)]), name };
    const layers = [
      ...(options.dots ? [cloudLayer({ x: result.lambda, y: Float64Array.from(values) }, ofRows, mostDots)] : []),
      ...(j === undefined ? [] : intervalLayers(scene, j, options.dots ? values : [])),
      ...lines.flatMap((line, l) => trendBandLayers(line, penOf(l)[0])),
      ...lines.map((line, l) =>
        lineLayer(
          { x: Float64Array.from(line.lambda), y: Float64Array.from(line.values) },
          penOf(l)[0] === INK ? 1.6 : 2,
          // A halo would hide a narrow band.
          j === undefined ? !bandOf(line) : !result.uncertainty,
          ...penOf(l),
        ),
      ),
    ];
    body += moved(
      await drawPanel({ width, height, x, y }, layers),
      left + MARGIN.left + (k % across) * stepX,
      key.top + MARGIN.top + Math.floor(k / across) * stepY,
    );
  }

  const aboveNotes = fullHeight - notes.length * NOTE_HEIGHT;
  body += await key.draw(aboveNotes, MARGIN.top, Math.min(400, down * stepY - edgeY));
  for (const [k, text] of notes.entries())
    body += label(text, fullWidth / 2, aboveNotes + k * NOTE_HEIGHT + 12, { size: 11 });
  return svgDocument(body, { width: fullWidth, height: fullHeight }, "Each column against λ", input.title);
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
