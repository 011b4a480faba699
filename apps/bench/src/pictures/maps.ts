// The pictures of the recipes for tracks and areas.
import { fit, lake, pointAt, project, randomTracks, tangentAt, toPoints, widthAlong } from "principal-curves";
import { curvePlot, toGrid } from "principal-curves/plotting";
import { streetFixes } from "../streets.js";
import { panel } from "./gallery.js";

const SIZE = 340;

/** Generated trips, fitted with and without their order. */
export async function route(): Promise<string> {
  const cloud = randomTracks({ seed: 4 }).load();
  return toGrid(
    [
      await panel(cloud, "With passes", { passes: cloud.passes }, SIZE),
      await panel(cloud, "As a plain cloud", {}, SIZE),
    ],
    { columns: 2 },
  );
}

/** Random drives through a town. */
export function streets(): Promise<string> {
  const fixes = streetFixes(8000);
  return panel(fixes, "40 trips", { passes: fixes.passes, shape: "network" }, 440);
}

/** A winding lake with a side arm and an island. */
export async function centreLine(): Promise<string> {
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
  return toGrid(
    [
      await panel({ points }, "Centre line", options, SIZE),
      await panel({ points }, "Main line", { ...options, shape: "curve" }, SIZE),
      await curvePlot({ bare: true, width: SIZE, height: SIZE }).draw({
        points: banks,
        result,
        title: "Its width, set off to each side",
      }),
    ],
    { columns: 3 },
  );
}
