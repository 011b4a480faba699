import { type Cloud, defineDataset, toPoints, toRows } from "@principal-curves/core";
import { fillPolygons, linspace } from "@principal-curves/core/internal";

/** A closed outline from `place(t, side)`: t runs from 0 to 1 along side 1, then back along side −1. */
function shore(place: (t: number, side: number) => number[]): number[][] {
  const steps = [...linspace(0, 1, 101)];
  return [...steps.map((t) => place(t, 1)), ...steps.toReversed().map((t) => place(t, -1))];
}

const CELLS = 60_000;

const bulge = (t: number): number => Math.sqrt(t * (1 - t));

function draw(): Cloud {
  const water = shore((t, side) => [
    1000 * t,
    150 * Math.sin(6 * t) + side * bulge(t) * (130 + 50 * Math.sin(9 * t + 5) + 8 * Math.sin(50 * t + side)),
  ]);
  const island = shore((t, side) => [270 + 70 * t, 160 + 25 * side * bulge(t)]);
  const arm = shore((t, side) => [650 + 130 * t * t + 45 * side * bulge(t), -130 + 430 * t]);
  const feature = {};
  const filled = fillPolygons(
    [
      { rings: [water, island], feature },
      { rings: [arm], feature },
    ],
    false,
    CELLS,
  );
  // The arm overlaps the lake.
  const points = toPoints([...new Map(toRows(filled.points).map((cell) => [String(cell), cell])).values()]);
  return { points, columns: ["east (m)", "north (m)"], area: true, closed: false, scale: false };
}

/** The grid cells that fill a synthetic lake. Fit them with the `area` option. */
export const lake = defineDataset({
  name: "lake",
  description: "The area of an invented lake, with an island and a side arm",
  create: () => ({ load: draw }),
});
