// Polygons as regions. Those that may touch share one, and on the globe each region has its own tangent plane.
import { type Points, type Polygons, projectPoints, type Space } from "@principal-curves/core";
import {
  areaWithin,
  columnOf,
  DisjointSets,
  extent,
  flatPoints,
  fromPlane,
  fromSpace,
  groupRows,
  measureRing,
  radiusOf,
  selectRows,
  stretchAt,
  sum,
  toOwnPlane,
  toPlane,
  toSpace,
  toSphere,
  withShortSteps,
} from "@principal-curves/core/internal";
import { insideTest } from "./inside.js";
import { curvesOf, outlineOf, triangulateOutline } from "./outline.js";
import type { Region } from "./region.js";

/** A hole of under this fraction of its polygon's area is filled. */
const MIN_HOLE = 1 / 15_000;
/** Bounding boxes are widened by this fraction of their size, since polygons that touch may differ by rounding. */
const MARGIN = 0.01;

/** The sets of polygons whose bounding boxes overlap, by a sweep along the first axis. */
function touchingSets(outerRings: readonly Points[]): Int32Array[] {
  if (outerRings.length === 1) return [Int32Array.of(0)];
  const boxes = outerRings.map((ring) => {
    const extents = Array.from({ length: ring.dim }, (_, j) => extent(columnOf(ring, j)));
    const margin = MARGIN * Math.max(...extents.map(([low, high]) => high - low));
    return extents.map(([low, high]) => [low - margin, high + margin]);
  });
  const [sets, order] = [
    new DisjointSets(boxes.length),
    [...boxes.keys()].sort((a, b) => boxes[a][0][0] - boxes[b][0][0]),
  ];
  for (const [k, a] of order.entries()) {
    for (let l = k + 1; l < order.length && boxes[order[l]][0][0] <= boxes[a][0][1]; l++) {
      if (boxes[order[l]].every(([low, high], j) => low <= boxes[a][j][1] && high >= boxes[a][j][0]))
        sets.union(a, order[l]);
    }
  }
  return groupRows(Int32Array.from(boxes, (_, p) => sets.find(p))).filter(({ length }) => length > 0);
}

/** The regions of some polygons, and each row's distance from the shore. Holes under `minWidth` across are filled. */
export function polygonRegions(
  { polygons, owners }: Polygons,
  points: Points,
  space: Space,
  minWidth: number,
): { regions: Region[]; shore: Float64Array } {
  const { geo } = space;
  const read = (ring: number[][]): Points =>
    geo ? withShortSteps(ring) : toSpace(space, flatPoints(Float64Array.from(ring.flat()), 2));
  const all = polygons.map(({ rings }) => rings.map(read).filter(({ n }) => n > 2));
  const [rowsOf, shore] = [groupRows(owners, polygons.length), new Float64Array(points.n)];
  const regions = touchingSets(all.map(([outer]) => (geo ? toSphere(outer) : outer))).map((members): Region => {
    const given = Array.from(members, (p) => all[p]).sort(([a], [b]) => b.n - a.n);
    const plane = geo && toOwnPlane(given.flat(), geo.west);
    // A polygon's own plane is in metres, even on the sky.
    const unit = geo && plane ? radiusOf(geo) / radiusOf(plane) : 1;
    const areas = given.map(areaWithin);
    const flat = given.map((rings, p) => {
      const least = Math.max(MIN_HOLE * areas[p], (minWidth / unit) ** 2);
      return rings.filter((ring, r) => r === 0 || measureRing(ring).area > least);
    });
    const contains = insideTest(flat);
    const outline = outlineOf(flat, contains);

    const rows = Array.from(members).flatMap((p) => Array.from(rowsOf[p]));
    const own = plane ? fromSpace(space, selectRows(points, rows)) : selectRows(points, rows);
    if (plane) toPlane(plane, own);
    const { distance } = projectPoints(curvesOf(outline), own);
    for (let k = 0; k < rows.length; k++)
      shore[rows[k]] = (unit * distance[k]) / (plane ? stretchAt(plane, own.data[2 * k], own.data[2 * k + 1]) : 1);

    function place(places: Points): Points {
      if (!plane) return places;
      const degrees = flatPoints(places.data.slice(), 2);
      fromPlane(plane, degrees);
      return toSpace(space, degrees);
    }
    const region: Region = {
      area: sum(areas) * unit ** 2,
      resolution: 0,
      contains,
      triangulate: () => triangulateOutline(outline, contains),
      withoutHoles() {
        const outer = flat.map((rings) => rings.slice(0, 1));
        const within = insideTest(outer);
        return { ...region, contains: within, triangulate: () => triangulateOutline(outlineOf(outer, within), within) };
      },
      place,
    };
    return region;
  });
  return { regions, shore };
}
