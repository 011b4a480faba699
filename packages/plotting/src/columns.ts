import { definePlot, type PlotInput, sortOrder } from "@principal-curves/core";
import {
  columnMoments,
  columnOf,
  createPoints,
  showCount,
  vertexPosition,
  writePointAt,
} from "@principal-curves/core/toolkit";
import { domainOf } from "./axis.js";
import { intervalLayers } from "./band.js";
import { cloudLayer, MOST_DOTS } from "./cloud.js";
import { colouringOf } from "./colours.js";
import { drawPanel, lineLayer, MARGIN } from "./panel.js";
import { pathOf, type Scene, sceneOf } from "./scene.js";
import { label, moved, svgDocument } from "./svg.js";

/** At most `count` columns, in their own order: those of whose variance the curve leaves the least. */
function chooseColumns({ points, result }: Scene, count: number): number[] {
  const { data, n, dim } = points;
  if (dim <= count) return Array.from({ length: dim }, (_, j) => j);
  const placed = result.lambda.map((lambda, i) => Number(result.branch[i] >= 0 && !Number.isNaN(lambda)));
  const left = new Float64Array(dim);
  const foot = createPoints(1, dim);
  for (let i = 0; i < n; i++) {
    if (!placed[i]) continue;
    writePointAt(result.curves[result.branch[i]], result.lambda[i], foot, 0);
    for (let j = 0; j < dim; j++) left[j] += (data[i * dim + j] - foot.data[j]) ** 2;
  }
  const { variances } = columnMoments(points, placed);
  const shares = left.map((squares, j) => (variances[j] > 0 ? squares / variances[j] : Number.MAX_VALUE));
  return Array.from(sortOrder(shares).slice(0, count).sort());
}

async function drawColumns(input: PlotInput, panels: number): Promise<string> {
  const scene = sceneOf(input);
  const { points, result, nameOf } = scene;
  const chosen = chooseColumns(scene, panels);
  const colouring = colouringOf(result);
  const paths = result.curves.map((curve) => {
    const path = pathOf(curve);
    return { path, positions: Float64Array.from({ length: path.n }, (_, k) => vertexPosition(curve, k)) };
  });
  const across =
    chosen.length <= 3 ? chosen.length : Math.max(chosen.length === 4 ? 2 : 3, Math.floor(Math.sqrt(chosen.length)));
  const [width, height] = across === 1 ? [480, 300] : across === 2 ? [280, 200] : [200, 150];
  const [stepX, stepY] = [width + MARGIN.left + MARGIN.right, height + MARGIN.top + MARGIN.bottom];
  const x = { domain: domainOf([colouring.domain, result.lambda], 0.03), name: "λ" };
  const mostDots = Math.min(MOST_DOTS, (3 * MOST_DOTS) / chosen.length);

  let body = "";
  for (const [k, j] of chosen.entries()) {
    const rows = { x: result.lambda, y: columnOf(points, j) };
    const traces = paths.map(({ path, positions }) => ({ x: positions, y: columnOf(path, j) }));
    const y = { domain: domainOf([rows, ...traces].map((series) => series.y)), name: nameOf(j) };
    const layers = [
      cloudLayer(rows, colouring, mostDots),
      ...intervalLayers(scene, j, rows.y),
      ...traces.map((trace) => lineLayer(trace, 1.6, !result.uncertainty)),
    ];
    const panel = await drawPanel({ width, height, x, y }, layers);
    body += moved(panel, MARGIN.left + (k % across) * stepX, MARGIN.top + Math.floor(k / across) * stepY);
  }

  const size = { width: across * stepX, height: Math.ceil(chosen.length / across) * stepY };
  const unplaced = result.lambda.reduce((count, lambda) => count + Number(Number.isNaN(lambda)), 0);
  const notes = [
    chosen.length < points.dim &&
      `Columns shown: the ${chosen.length} of ${showCount(points.dim)} that follow the curve most closely`,
    unplaced > 0 && `Rows with no λ, not shown: ${showCount(unplaced)}`,
  ];
  for (const note of notes) {
    if (!note) continue;
    body += label(note, size.width / 2, size.height + 12, { size: 11 });
    size.height += 20;
  }
  return svgDocument(body, size, "Each column against λ", input.title);
}

/** Each column against λ, with the curve's trace. */
export const columnsPlot = definePlot({
  name: "columns",
  description: "Each column against λ, with the curve's trace",
  schema: {
    panels: {
      type: "number",
      integer: true,
      min: 1,
      max: 100,
      default: 12,
      description: "Most columns to show; of more, those that follow the curve most closely",
    },
  },
  create: ({ panels }) => ({ draw: (input) => drawColumns(input, panels) }),
});
