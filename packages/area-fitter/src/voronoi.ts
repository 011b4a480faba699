// The medial axis of a region, as the part of the Voronoi diagram of its outline that lies inside it.
import { type Mesh, nextEdge, type Region } from "./region.js";

/** A graph with a vertex for each triangle. Those outside the region have no neighbours. */
export interface Axis {
  /** The centre and the radius of each vertex's inscribed circle. */
  x: Float64Array;
  y: Float64Array;
  radius: Float64Array;
  /** Three entries for each vertex: its neighbours, or −1. */
  neighbours: Int32Array;
}

/**
 * Sets the circle of triangle `t` to its circumcircle. Between two straight shores that passes through points of them,
 * and so is larger than the circle that touches them, which is given in its place.
 */
function setCircle(axis: Axis, { coords, triangles, next }: Mesh, t: number): void {
  let e = 3 * t;
  let isOnShore = false;
  for (let side = 3 * t; next && side < 3 * t + 3; side++) {
    if (next[triangles[side]] !== triangles[nextEdge(side)] && next[triangles[nextEdge(side)]] !== triangles[side])
      continue;
    e = side;
    isOnShore = true;
  }
  const a = 2 * triangles[e];
  const b = 2 * triangles[nextEdge(e)];
  const c = 2 * triangles[nextEdge(nextEdge(e))];
  const dx = coords[b] - coords[a];
  const dy = coords[b + 1] - coords[a + 1];
  const squared = dx * dx + dy * dy;
  // The third corner and the centre, along and across the side from its middle, in units of that side.
  const along = ((coords[c] - coords[a]) * dx + (coords[c + 1] - coords[a + 1]) * dy) / squared - 0.5;
  const across = ((coords[c + 1] - coords[a + 1]) * dx - (coords[c] - coords[a]) * dy) / squared;
  let rise = (along * along + across * across - 0.25) / (2 * across);
  let radius = Math.sqrt(0.25 + rise * rise);
  if (isOnShore) {
    // In a sharp corner the circumcentre may be outside.
    if (rise * across <= 0) rise = across / 3;
    radius = (Math.abs(rise) + Math.sqrt(0.25 + rise * rise - Math.min(0.25, along * along))) / 2;
  }
  axis.x[t] = coords[a] + dx / 2 - rise * dy;
  axis.y[t] = coords[a + 1] + dy / 2 + rise * dx;
  axis.radius[t] = radius * Math.sqrt(squared);
}

/** The whole medial axis, with a twig to every bump of the shore. */
export function medialAxis({ triangulate, contains }: Region): Axis {
  const mesh = triangulate();
  const { coords, triangles, halfedges, next } = mesh;
  const count = triangles.length / 3;
  const [x, y, radius] = [0, 1, 2].map(() => new Float64Array(count));
  const axis = { x, y, radius, neighbours: new Int32Array(3 * count).fill(-1) };
  for (let t = 0; t < count; t++) {
    const a = 2 * triangles[3 * t];
    const b = 2 * triangles[3 * t + 1];
    const c = 2 * triangles[3 * t + 2];
    if (!contains((coords[a] + coords[b] + coords[c]) / 3, (coords[a + 1] + coords[b + 1] + coords[c + 1]) / 3))
      continue;
    setCircle(axis, mesh, t);
    // Rounding can leave a flat triangle along a straight shore, whose circle is far away.
    if (next && !contains(x[t], y[t])) radius[t] = 0;
  }
  for (let e = 0; e < halfedges.length; e++) {
    if (halfedges[e] < 0) continue;
    const other = Math.floor(halfedges[e] / 3);
    const isShore =
      next && (next[triangles[e]] === triangles[halfedges[e]] || next[triangles[halfedges[e]]] === triangles[e]);
    if (radius[Math.floor(e / 3)] > 0 && radius[other] > 0 && !isShore) axis.neighbours[e] = other;
  }
  return axis;
}
