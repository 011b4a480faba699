import { definePlot, type PlotInput } from "@principal-curves/core";
import { domainOf } from "./axis.js";
import { explainConvergence } from "./captions.js";
import { knotLayer } from "./curve-marks.js";
import { drawPanel, type Frame, lineLayer, MARGIN } from "./panel.js";
import { checkResult } from "./scene.js";
import { INK, label, moved, svgDocument } from "./svg.js";

const [WIDTH, HEIGHT] = [504, 220];
const NOTE_HEIGHT = 14;
/** Most iterations that are marked with dots. More would run together. */
const MAX_MARKERS = 60;

async function drawConvergence({ result, title }: PlotInput): Promise<string> {
  checkResult(result);
  const { converged, iterations, meanSquaredDistance } = result;
  // A method that does not iterate still has its final distance to show.
  const history = result.history.length > 0 ? result.history : [meanSquaredDistance];
  const series = { x: history.map((_, k) => k + 1), y: history };
  const frame: Frame = {
    width: WIDTH,
    height: HEIGHT,
    x: { domain: [0.5, Math.max(1, history.length) + 0.5], name: "iteration", whole: true },
    y: { domain: domainOf([history], 0.08), name: "mean squared distance" },
  };
  const knots = history.length <= MAX_MARKERS ? [knotLayer(series, 3.5, INK, "white")] : [];
  const note = `${converged ? "Converged" : "Not converged"} after ${iterations} iteration${iterations === 1 ? "" : "s"}`;
  const body = (await drawPanel(frame, [lineLayer(series, 1.6), ...knots])) + label(note, WIDTH / 2, -9);
  const top = MARGIN.top + NOTE_HEIGHT;
  const size = { width: MARGIN.left + WIDTH + MARGIN.right, height: top + HEIGHT + MARGIN.bottom };
  return svgDocument(moved(body, MARGIN.left, top), size, "The mean squared distance by iteration", title);
}

/** The mean squared distance after each iteration. */
export const convergencePlot = definePlot({
  name: "convergence",
  description: "The mean squared distance after each iteration",
  create: () => ({ draw: drawConvergence, explain: explainConvergence }),
});
