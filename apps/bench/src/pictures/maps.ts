// The pictures of the recipes for tracks and areas.
import { fit, lake, pointAt, project, randomTracks, tangentAt, toPoints, widthAlong } from "principal-curves";
import { curvePlot, toGrid } from "principal-curves/plotting";
import { createRandom } from "principal-curves/toolkit";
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

/** Random drives through a town of 4 by 3 blocks, each 200 m long, with a fix about every 20 m. */
export function streets(): Promise<string> {
  const random = createRandom(1);
  const [rows, passes] = [[] as number[][], [] as number[]];
  for (let trip = 0; trip < 60; trip++) {
    let [x, y, heading] = [5, 4, 4].map((count) => Math.floor(count * random.uniform()));
    for (let tries = 0; tries < 12; tries++) {
      const turned = heading + Math.floor(3 * random.uniform()) - 1;
      const [dx, dy] = [Math.cos, Math.sin].map((part) => Math.round(part((turned * Math.PI) / 2)));
      if (Math.abs(x + dx - 2) > 2 || Math.abs(y + dy - 1.5) > 1.5) continue;
      for (let along = 0.1 * random.uniform(); along < 1; along += 0.1) {
        rows.push([x + along * dx, y + along * dy].map((blocks) => 200 * blocks + 6 * random.normal()));
        passes.push(trip);
      }
      [x, y, heading] = [x + dx, y + dy, turned];
    }
  }
  return panel({ points: toPoints(rows) }, "60 trips", { passes, shape: "network" }, 440);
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
