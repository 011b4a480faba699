// The pictures of the recipes for tracks and areas.
import { fit, lake, pointAt, project, randomTracks, tangentAt, toPoints, widthAlong } from "principal-curves";
import { curvePlot } from "principal-curves/plotting";
import { streetFixes } from "../streets.js";
import { gallery, panel } from "./gallery.js";

const SIZE = 340;

/** Simulated GPS trips, fitted with and without `passes`. */
export function route(): Promise<string> {
  const cloud = randomTracks({ seed: 4 }).load();
  const withPasses = panel(cloud, "With passes", { passes: cloud.passes }, SIZE);
  return gallery([withPasses, panel(cloud, "As a plain cloud", {}, SIZE)]);
}

/** The street network fitted to random trips through a town. */
export function streets(): Promise<string> {
  const fixes = streetFixes(8000);
  return panel(fixes, "40 trips", { passes: fixes.passes, shape: "network" }, 440);
}

/** A winding lake with a side arm and an island. */
export function centreLine(): Promise<string> {
  const [{ points }, options] = [lake().load(), { area: true }];
  const main = fit(points, { ...options, shape: "curve" });
  const [widths] = widthAlong(main).atVertices;
  const banks = toPoints(
    [...main.curves[0].arcLength].flatMap((lambda, k) => {
      const [[x, y], [dx, dy]] = [pointAt(main, lambda), tangentAt(main, lambda)];
      return [-0.5, 0.5].map((side) => [x - side * widths[k] * dy, y + side * widths[k] * dx]);
    }),
  );
  const result = { ...main, ...project(main, banks) };
  const title = "Its width, set off to each side";
  return gallery([
    panel({ points }, "Centre line", options, SIZE),
    panel({ points }, "Main line", { ...options, shape: "curve" }, SIZE),
    curvePlot({ bare: true, width: SIZE, height: SIZE }).draw({ points: banks, result, title }),
  ]);
}
