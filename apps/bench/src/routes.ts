// Measures how often the route of simulated trips is recovered, with and without `passes`, and writes it to the docs.

import { extent, quantile } from "@principal-curves/core/internal";
import {
  type Curve,
  curveDistance,
  type FitOptions,
  fit,
  type GeneratedTracks,
  projectPoints,
  randomTracks,
  resampleCurve,
} from "principal-curves";
import { markdownTable, writeSection } from "./markdown.js";
import { testSeeds } from "./studies.js";

/** Limits for a recovered route: its Hausdorff distance from the true one, and the relative error of its length. */
const MAX_ERROR = { metres: 30, length: 0.03 };

const maxDistance = (a: Curve, b: Curve): number =>
  extent(projectPoints([b], resampleCurve(a, 1000).vertices).distance)[1];

function score(
  { points, truth, noise }: GeneratedTracks,
  options: FitOptions,
): { error: number; isRecovered: boolean } {
  const { curves } = fit(points, options);
  const [route] = curves;
  const error = curveDistance(curves, truth) / noise;
  const isClose = error < 1 && Math.max(maxDistance(route, truth), maxDistance(truth, route)) < MAX_ERROR.metres;
  return {
    error,
    isRecovered:
      curves.length === 1 && !route.closed && isClose && Math.abs(route.length / truth.length - 1) < MAX_ERROR.length,
  };
}

const sets = testSeeds(100).map((seed) => randomTracks({ seed }).load());
const scores = [sets.map((set) => score(set, { passes: set.passes })), sets.map((set) => score(set, {}))];
const rows = ["With `passes`", "Without"].map((name, k) => [
  name,
  String(scores[k].filter(({ isRecovered }) => isRecovered).length),
  quantile(
    scores[k].map(({ error }) => error),
    0.5,
  ).toFixed(2),
  String(scores[k].filter(({ error }, s) => error > scores[1 - k][s].error + 1).length),
]);
const table = markdownTable(
  ["Fit", `Right, of ${sets.length}`, "Median error", "Loses to the other by over the noise"],
  rows,
);
console.log(table);
writeSection("docs/tracks-and-areas.md", "routes", table);
