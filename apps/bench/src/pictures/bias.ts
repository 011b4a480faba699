import { linspace } from "@principal-curves/core/internal";
import { circle, fit, resampleCurve, selfConsistentRadius, toRows } from "principal-curves";
import { drawChart } from "principal-curves/plotting";
import { markdownTable, writeSection } from "../markdown.js";
import { mean } from "../studies.js";

const METHODS = ["hs", "banfield-raftery", "em", "polyline"];
const NOISES = [0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4];
const [ROWS, SEEDS] = [5000, [1, 2, 3, 4]];

/** The mean distance of the fitted curve from the centre, averaged over the seeds. */
function fittedRadius(method: string, noise: number): number {
  const fits = SEEDS.map((seed) => fit(circle({ n: ROWS, noise, seed }).load().points, { method, closed: true }));
  const polygons = fits.map(({ curves }) => toRows(resampleCurve(curves[0], 500).vertices));
  return mean(polygons.map((rows) => mean(rows.map((row) => Math.hypot(...row)))));
}

/** The fitted and theoretical radii of a noisy unit circle against the noise. It also writes the page's table. */
export function bias(): Promise<string> {
  const fitted = METHODS.map((name) => ({ name, x: NOISES, y: NOISES.map((noise) => fittedRadius(name, noise)) }));
  const rows = NOISES.map((noise, k) => [
    noise.toFixed(2),
    ...[selfConsistentRadius({ radius: 1, noise }), ...fitted.map(({ y }) => y[k])].map((radius) => radius.toFixed(3)),
  ]);
  writeSection(
    "docs/methods/bias.md",
    "radii",
    markdownTable(["σ/ρ", "r*", ...METHODS.map((name) => `\`${name}\``)], rows),
  );

  const x = Array.from(linspace(0, 0.4, 41));
  const theory = [
    { name: "r*, exact", y: x.map((noise) => selfConsistentRadius({ radius: 1, noise })) },
    { name: "ρ + σ²/(2ρ)", y: x.map((noise) => selfConsistentRadius({ radius: 1, noise, approximate: true })) },
    { name: "ρ", y: x.map(() => 1) },
  ].map((line) => ({ ...line, x, dashed: true }));
  return drawChart({ x: { name: "noise σ/ρ" }, y: { name: "fitted radius / ρ" }, lines: [...theory, ...fitted] });
}
