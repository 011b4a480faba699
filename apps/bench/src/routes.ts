// Measures how often the route of generated trips is right, with and without `passes`, and writes it to the docs.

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

/** No constant of any method was chosen on these seeds. */
const SEEDS = Array.from({ length: 100 }, (_, k) => 3001 + k);
/** A right route is nowhere farther than this from the true one, and its length is off by at most this share. */
const MOST = { metres: 30, length: 0.03 };

const farthest = (a: Curve, b: Curve): number =>
  extent(projectPoints([b], resampleCurve(a, 1000).vertices).distance)[1];

function score({ points, truth, noise }: GeneratedTracks, options: FitOptions): { error: number; isRight: boolean } {
  const { curves } = fit(points, options);
  const [route] = curves;
  const error = curveDistance(curves, truth) / noise;
  const isClose = error < 1 && Math.max(farthest(route, truth), farthest(truth, route)) < MOST.metres;
  return {
    error,
    isRight: curves.length === 1 && !route.closed && isClose && Math.abs(route.length / truth.length - 1) < MOST.length,
  };
}

const sets = SEEDS.map((seed) => randomTracks({ seed }).load());
const scores = [sets.map((set) => score(set, { passes: set.passes })), sets.map((set) => score(set, {}))];
const rows = ["With `passes`", "Without"].map((name, k) => [
  name,
  String(scores[k].filter(({ isRight }) => isRight).length),
  quantile(
    scores[k].map(({ error }) => error),
    0.5,
  ).toFixed(2),
  String(scores[k].filter(({ error }, s) => error > scores[1 - k][s].error + 1).length),
]);
const table = markdownTable(
  ["Fit", `Right, of ${SEEDS.length}`, "Median error", "Loses to the other by over the noise"],
  rows,
);
console.log(table);
writeSection("docs/tracks-and-areas.md", "routes", table);
