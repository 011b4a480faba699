import { definePlot, type PlotInput } from "@principal-curves/core";
import { domainOf } from "./axis.js";
import { explainConvergence } from "./captions.js";
import { drawPanel, type Frame, type Layer, lineLayer, MARGIN } from "./panel.js";
import { checkResult } from "./scene.js";
import { DARK } from "./style.js";
import { INK, label, moved, onGround, svgDocument } from "./svg.js";

const [WIDTH, HEIGHT] = [504, 220];
const NOTE_HEIGHT = 14;
/** Most iterations that are marked with dots. More would run together. */
const MAX_MARKERS = 60;

async function drawConvergence({ result, title }: PlotInput, dark: boolean): Promise<string> {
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
  const knots: Layer = (plot) =>
    history.length > MAX_MARKERS
      ? null
      : plot.dot(series.x, { ...series, r: 3.5, fill: INK, stroke: "white", strokeWidth: 1.25 });
  const note = `${converged ? "Converged" : "Not converged"} after ${iterations} iteration${iterations === 1 ? "" : "s"}`;
  const body = (await drawPanel(frame, [lineLayer([series], 1.6), knots])) + label(note, WIDTH / 2, -9);
  const top = MARGIN.top + NOTE_HEIGHT;
  const size = { width: MARGIN.left + WIDTH + MARGIN.right, height: top + HEIGHT + MARGIN.bottom };
  return onGround(
    svgDocument(moved(body, MARGIN.left, top), size, "The mean squared distance by iteration", title),
    dark,
  );
}

/** The mean squared distance after each iteration. */
export const convergencePlot = definePlot({
  name: "convergence",
  description: "The mean squared distance after each iteration",
  schema: DARK,
  create: ({ dark }) => ({ draw: (input) => drawConvergence(input, dark), explain: explainConvergence }),
});
