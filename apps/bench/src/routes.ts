// Measures how often the route of simulated trips is recovered, and writes it to the docs.

import { extent, quantile } from "@principal-curves/core/internal";
import {
  type Curve,
  curveDistance,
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

function score({ points, passes, truth, noise }: GeneratedTracks): { error: number; isRecovered: boolean } {
  const { curves } = fit(points, { passes });
  const [route] = curves;
  const error = curveDistance(curves, truth) / noise;
  const isClose = error < 1 && Math.max(maxDistance(route, truth), maxDistance(truth, route)) < MAX_ERROR.metres;
  return {
    error,
    isRecovered:
      curves.length === 1 &&
      route.closed === truth.closed &&
      isClose &&
      Math.abs(route.length / truth.length - 1) < MAX_ERROR.length,
  };
}

const KINDS = [
  ["Streets", {}],
  ["Streets, with faults", { faults: true }],
  ["Switchbacks, with faults", { route: "switchbacks", faults: true }],
  ["One lap each, with faults", { route: "lap", faults: true }],
  ["A horseshoe, with faults", { route: "horseshoe", faults: true }],
] as const;
const SETS = 100;

const rows = KINDS.map(([name, settings]) => {
  const sets = testSeeds(SETS).map((seed) => randomTracks({ seed, ...settings }).load());
  const scores = sets.map(score);
  const errors = scores.map(({ error }) => error);
  return [name, String(scores.filter(({ isRecovered }) => isRecovered).length), quantile(errors, 0.5).toFixed(2)];
});
const table = markdownTable(["Route", `Right, of ${SETS}`, "Median error"], rows);
console.log(table);
writeSection("docs/methods/tracks-and-areas.md", "routes", table);
