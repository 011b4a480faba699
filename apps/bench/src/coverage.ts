// Measures how often the bootstrap's band and intervals cover the truth, and writes it to the docs.

import { pointsAlong } from "@principal-curves/core/internal";
import { arc, bootstrap, type CloudGenerator, circle, project, projectPoints, spiral, wave } from "principal-curves";
import { markdownTable, writeSection } from "./markdown.js";
import { columnMeans, logRow, mean, percent } from "./studies.js";

const SEEDS = Array.from({ length: 20 }, (_, k) => k + 1);
const SHAPES: [CloudGenerator, number][] = [
  [arc, 100],
  [arc, 500],
  [circle, 500],
  [wave, 500],
  [spiral, 800],
  [wave, 5000],
  [arc, 50_000],
  [circle, 50_000],
];

/** The fractions of the band, and of the rows' intervals for λ, that cover the truth in one simulated cloud. */
function covered(shape: CloudGenerator, n: number, seed: number): [band: number, intervals: number] {
  const { points, truth, positions } = shape({ n, seed }).load();
  const result = bootstrap(points);
  const { band, lambdaLow, lambdaHigh } = result.uncertainty;
  const [{ length, closed }] = result.curves;
  const { distance } = projectPoints([truth], pointsAlong(result.curves[0], band.lambda));
  const { lambda } = project(result, pointsAlong(truth, positions));
  const laps = closed ? [-length, 0, length] : [0];
  const inside = lambda.map((at, i) =>
    Number(laps.some((lap) => at + lap >= lambdaLow[i] && at + lap <= lambdaHigh[i])),
  );
  return [mean(distance.map((away, k) => Number(away <= band.radius[k]))), mean(inside)];
}

const rows = SHAPES.map(([shape, n]) => {
  const runs = SEEDS.slice(0, n > 1000 ? 10 : undefined).map((seed) => covered(shape, n, seed));
  return logRow(`\`${shape.name}\``, String(n), ...columnMeans(runs).map(percent));
});
writeSection("docs/methods/uncertainty.md", "coverage", markdownTable(["Shape", "Rows", "Band", "Intervals"], rows));
