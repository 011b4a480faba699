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
import { intervalLayers } from "./band.js";
import { explainColumns } from "./captions.js";
import { cloudLayer, MOST_DOTS } from "./cloud.js";
import { colouringOf, GREY, lambdaRange, trendStyles, unitOf } from "./colours.js";
import { categoryEntries, drawEntries, drawKey, keyWidth, lineEntry } from "./key.js";
import { drawPanel, lineLayer, MARGIN } from "./panel.js";
import { pathOf, type Scene, sceneOf } from "./scene.js";
import { INK, label, moved, svgDocument } from "./svg.js";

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
} as const;

/** Most lines and categories that the legend lists. */
const MAX_LEGEND_ENTRIES = { lines: 12, categories: 30 };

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

async function drawColumns(input: PlotInput, options: Settings<typeof schema>): Promise<string> {
  const scene = sceneOf(input);
  const { result, colour = "lambda" } = scene;
  const { shown, note } = chooseTrends(scene, options);
  const [{ lines }] = shown;
  const colouring = colouringOf(result, colour);
  const { hasGreyRows, colourOf, dashOf } = trendStyles(lines.length, colour);
  const ofRows = hasGreyRows ? { ofRow: () => GREY } : colouring;
  const styleOf = (l: number): [string, string?] => [colourOf(l) ?? INK, dashOf(l).join(" ") || undefined];
  const across =
    shown.length <= 3 ? shown.length : Math.max(shown.length === 4 ? 2 : 3, Math.floor(Math.sqrt(shown.length)));
  const [width, height] = across === 1 ? [480, 300] : across === 2 ? [280, 200] : [200, 150];
  const [stepX, stepY] = [width + MARGIN.left + MARGIN.right, height + MARGIN.top + MARGIN.bottom];
  const unit = unitOf(result);
  const x = { domain: domainOf([lambdaRange(result), result.lambda], 0.03), name: unit ? `λ (${unit})` : "λ" };
  const mostDots = Math.min(MOST_DOTS, (3 * MOST_DOTS) / shown.length);

  let body = "";
  for (const [k, { name, values, lines: own, j }] of shown.entries()) {
    const y = { domain: domainOf([values, ...own.map((line) => line.values)]), name };
    const layers = [
      cloudLayer({ x: result.lambda, y: Float64Array.from(values) }, ofRows, mostDots),
      ...(j === undefined ? [] : intervalLayers(scene, j, values)),
      ...own.map((line, l) =>
        lineLayer(
          { x: Float64Array.from(line.lambda), y: Float64Array.from(line.values) },
          colourOf(l) ? 2 : 1.6,
          j === undefined || !result.uncertainty,
          ...styleOf(l),
        ),
      ),
    ];
    body += moved(
      await drawPanel({ width, height, x, y }, layers),
      MARGIN.left + (k % across) * stepX,
      MARGIN.top + Math.floor(k / across) * stepY,
    );
  }

  const size = { width: across * stepX, height: Math.ceil(shown.length / across) * stepY };
  const named = lines.length > 1 && lines.length <= MAX_LEGEND_ENTRIES.lines ? lines : [];
  for (const entries of [
    named.map(({ name = "" }, l) => lineEntry(name, ...styleOf(l))),
    colouring.categories && colour !== "branch" ? categoryEntries(colouring, MAX_LEGEND_ENTRIES.categories) : [],
  ]) {
    const key = drawEntries(entries, size.width - MARGIN.left);
    body += moved(key.markup, MARGIN.left, size.height);
    size.height += key.height;
  }
  if (!colouring.categories && colour !== "lambda") {
    body += moved(await drawKey(colouring, height), size.width, MARGIN.top);
    size.width += keyWidth(colouring) + MARGIN.right;
  }
  const unplaced = result.lambda.reduce((count, lambda) => count + Number(Number.isNaN(lambda)), 0);
  for (const text of [note, unplaced > 0 && `Rows with no λ, not shown: ${showCount(unplaced)}`]) {
    if (!text) continue;
    body += label(text, size.width / 2, size.height + 12, { size: 11 });
    size.height += 20;
  }
  return svgDocument(body, size, "Each column against λ", input.title);
}

/** Each smoothed column against λ, with a line for each lineage; or else each fitted one, with the curve's trace. */
export const columnsPlot = definePlot({
  name: "columns",
  description: "Each smoothed column, or else each fitted one, against λ",
  schema,
  create: (options) => ({ draw: (input) => drawColumns(input, options), explain: explainColumns }),
});
