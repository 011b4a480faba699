// From a chain of cells to a smooth line that stays inside the area.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { flatPoints, selectRows } from "@principal-curves/core/toolkit";
import type { Bitmap } from "./bitmap.js";
import type { LineGraph } from "./line-graph.js";

/** A tip is trimmed while the radius falls towards it at this slope, as it does into a corner or a blunt end. */
const TRIM_SLOPE = 0.45;
/** Half-width of the moving average along a chain: this multiple of the radius, plus this many cells. */
const WINDOW = { radius: 1, cells: 2 };
/** Maximum displacement by smoothing, as a fraction of the distance from the shore. */
const MAX_MOVE = 0.5;
/** Spacing of the vertices kept, as a fraction of the radius. */
const SPACING = 0.1;

/** How many cells to take off the start of a chain, so that it ends on the axis and not in a corner. */
function steepStart({ graph, radii }: LineGraph, chain: number[]): number {
  let [cut, best, along] = [0, 0, 0];
  for (let k = 1; k < chain.length - 1; k++) {
    along += graph.distance(chain[k - 1], chain[k]);
    const lead = radii[chain[k]] - radii[chain[0]] - TRIM_SLOPE * along;
    if (lead > best) [cut, best] = [k, lead];
  }
  return cut;
}

/** Smooths a chain by two passes of a moving average. The ends of an open chain stay fixed. */
function smoothed({ data, n }: Points, radii: number[], closed: boolean): Points {
  let places = data;
  for (let round = 0; round < 2; round++) {
    const from = places;
    places = from.map((_, at) => {
      const [k, j] = [at >> 1, at & 1];
      const reach = Math.min(
        Math.round(WINDOW.radius * radii[k] + WINDOW.cells),
        closed ? n >> 3 : Math.min(k, n - 1 - k),
      );
      let total = 0;
      for (let other = k - reach; other <= k + reach; other++) total += from[2 * ((other + n) % n) + j];
      return total / (2 * reach + 1);
    });
  }
  const moved = (k: number): number => Math.hypot(places[2 * k] - data[2 * k], places[2 * k + 1] - data[2 * k + 1]);
  const kept = (k: number): number => Math.min(1, (MAX_MOVE * (radii[k] - 0.5)) / moved(k) || 1);
  return flatPoints(
    data.map((x, at) => x + kept(at >> 1) * (places[at] - x)),
    2,
  );
}

/** The last point inside the area on the straight extension of a line's start; empty if there is no room. */
function shoreBefore({ data, n }: Points, radius: number, { width, indexOf }: Bitmap): number[] {
  const back = 2 * Math.min(n - 1, Math.ceil(radius) + WINDOW.cells);
  const [dx, dy] = [data[0] - data[back], data[1] - data[back + 1]];
  const at = (away: number): number[] => [
    data[0] + (away * dx) / Math.hypot(dx, dy),
    data[1] + (away * dy) / Math.hypot(dx, dy),
  ];
  const isInside = ([x, y]: number[]): boolean =>
    [Math.floor, Math.ceil].every((across) =>
      [Math.floor, Math.ceil].every((up) => indexOf[across(x) + width * up(y)] >= 0),
    );
  let away = 0;
  while (away < 2 * radius && isInside(at(away + 0.5))) away += 0.5;
  return away > 0 ? at(away) : [];
}

/** The smoothed line along a chain, in grid coordinates. A free end is extended straight to the shore. */
export function traceChain(line: LineGraph, given: number[], bitmap: Bitmap): Curve {
  const { graph } = line;
  const [headIsFree, tailIsFree] = [given[0], given[given.length - 1]].map(
    (v) => graph.degree(v) === 1 && !line.cuts.has(v),
  );
  const closed = given[0] === given[given.length - 1] && graph.degree(given[0]) === 2;
  const [head, tail] = [
    headIsFree ? steepStart(line, given) : 0,
    tailIsFree ? steepStart(line, given.toReversed()) : Number(closed),
  ];
  // In a round area the two trims would meet, so leave enough to show the direction.
  const share = Math.min(1, (0.8 * (given.length - 2)) / (head + tail) || 0);
  const chain = closed
    ? given.slice(0, -1)
    : given.slice(Math.floor(share * head), given.length - Math.floor(share * tail));
  const radii = chain.map((v) => line.radii[v]);
  const places = smoothed(selectRows(graph.vertices, chain), radii, closed);
  const kept = [0];
  for (let k = 1; k < places.n; k++)
    if (k === places.n - 1 || k - kept[kept.length - 1] >= SPACING * radii[k]) kept.push(k);
  const before = headIsFree ? shoreBefore(places, radii[0], bitmap) : [];
  const after = tailIsFree
    ? shoreBefore(selectRows(places, [...chain.keys()].reverse()), radii[radii.length - 1], bitmap)
    : [];
  return createCurve(flatPoints(Float64Array.from([...before, ...selectRows(places, kept).data, ...after]), 2), closed);
}
