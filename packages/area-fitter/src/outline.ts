// Points along the outline of some polygons, close enough together that their Delaunay triangulation follows it.
import { type Curve, createCurve, type Points } from "@principal-curves/core";
import { areaWithin, flatPoints, measureRing, sum } from "@principal-curves/core/internal";
import Delaunator from "delaunator";
import { type Mesh, nextEdge, type Region } from "./region.js";

/** The points are at most `width` times a polygon's mean width apart, but it gets no more than `most` of them for that. */
const SPACING = { width: 0.25, most: 50_000 };
/** An edge is inside the union of the polygons if the points at this fraction of the spacing on both sides of it are. */
const CLEARANCE = 0.01;
/** Edges that are too long are cut into at most `pieces`, up to `rounds` times. Sharp corners would go on for ever. */
const REFINEMENT = { pieces: 6, rounds: 3 };

/** Points as x and y in turn, and the one that follows each along the outline, or −1. */
export interface Outline {
  coords: number[];
  next: number[];
}

function addRing({ coords, next }: Outline, { data, n }: Points, spacing: number, contains: Region["contains"]): void {
  const first = next.length;
  let isOpen = true;
  for (let k = 0, before = n - 1; k < n; before = k++) {
    const dx = data[2 * k] - data[2 * before];
    const dy = data[2 * k + 1] - data[2 * before + 1];
    const length = Math.sqrt(dx * dx + dy * dy);
    const count = Math.ceil(length / spacing);
    const aside = (CLEARANCE * spacing) / length;
    for (let piece = 0; piece < count; piece++) {
      const x = data[2 * before] + (dx * (piece + 0.5)) / count;
      const y = data[2 * before + 1] + (dy * (piece + 0.5)) / count;
      const isShore = !contains(x - aside * dy, y + aside * dx) || !contains(x + aside * dy, y - aside * dx);
      if (isShore || !isOpen) {
        coords.push(data[2 * before] + (dx * piece) / count, data[2 * before + 1] + (dy * piece) / count);
        next.push(isShore ? next.length + 1 : -1);
      }
      isOpen = !isShore;
    }
  }
  if (isOpen) return;
  const [x, y] = [data[2 * n - 2], data[2 * n - 1]];
  if (coords[2 * first] === x && coords[2 * first + 1] === y) next[next.length - 1] = first;
  else {
    coords.push(x, y);
    next.push(-1);
  }
}

/** The outline of the union of some polygons. Edges along which they touch or overlap are left out. */
export function outlineOf(polygons: readonly Points[][], contains: Region["contains"]): Outline {
  const outline: Outline = { coords: [], next: [] };
  for (const rings of polygons) {
    const perimeter = sum(rings.map((ring) => measureRing(ring).length));
    const spacing = Math.max((SPACING.width * 2 * areaWithin(rings)) / perimeter, perimeter / SPACING.most);
    for (const ring of rings) addRing(outline, ring, spacing, contains);
  }
  return outline;
}

/** The stretches of an outline as curves. It must not have been refined. */
export function curvesOf({ coords, next }: Outline): Curve[] {
  const curves: Curve[] = [];
  for (let k = 0, first = 0; k < next.length; k++) {
    if (next[k] === k + 1) continue;
    const last = next[k] < 0 ? [] : coords.slice(2 * next[k], 2 * next[k] + 2);
    curves.push(createCurve(flatPoints(Float64Array.from(coords.slice(2 * first, 2 * k + 2).concat(last)), 2)));
    first = k + 1;
  }
  return curves;
}

/**
 * For each edge of the outline, the number of pieces that it should be cut into. It is too long if it is missing from
 * the triangulation, or if it is over twice as long as the area is wide there: the height of the triangle on its inner side.
 */
function piecesNeeded({ triangles }: Mesh, { coords, next }: Outline, contains: Region["contains"]): Uint8Array {
  const pieces = Uint8Array.from(next, (to) => (to < 0 ? 1 : REFINEMENT.pieces / 2));
  const isSeen = new Uint8Array(next.length);
  for (let e = 0; e < triangles.length; e++) {
    const a = triangles[e];
    const b = triangles[nextEdge(e)];
    const from = next[a] === b ? a : next[b] === a ? b : -1;
    if (from < 0) continue;
    if (!isSeen[from]) isSeen[from] = pieces[from] = 1;
    const c = triangles[nextEdge(nextEdge(e))];
    // The triangle in a corner is no sign of a narrow place.
    if (next[next[from]] === c || next[c] === from) continue;
    const dx = coords[2 * b] - coords[2 * a];
    const dy = coords[2 * b + 1] - coords[2 * a + 1];
    const cross = dx * (coords[2 * c + 1] - coords[2 * a + 1]) - dy * (coords[2 * c] - coords[2 * a]);
    const ratio = (dx * dx + dy * dy) / Math.abs(cross);
    if (ratio <= 2) continue;
    const x = (coords[2 * a] + coords[2 * b] + coords[2 * c]) / 3;
    const y = (coords[2 * a + 1] + coords[2 * b + 1] + coords[2 * c + 1]) / 3;
    if (contains(x, y)) pieces[from] = Math.min(REFINEMENT.pieces, Math.ceil(ratio));
  }
  return pieces;
}

/** A conforming Delaunay triangulation: points are added to the outline until its edges are among the triangles'. */
export function triangulateOutline(outline: Outline, contains: Region["contains"]): Mesh {
  const { coords, next } = outline;
  for (let round = 0; ; round++) {
    const { triangles, halfedges } = new Delaunator(Float64Array.from(coords));
    const mesh = { coords, triangles, halfedges, next };
    if (round === REFINEMENT.rounds) return mesh;
    const pieces = piecesNeeded(mesh, outline, contains);
    for (let from = 0; from < pieces.length; from++) {
      const to = next[from];
      for (let k = 1, last = from; k < pieces[from]; k++) {
        for (let j = 0; j < 2; j++)
          coords.push(coords[2 * from + j] + ((coords[2 * to + j] - coords[2 * from + j]) * k) / pieces[from]);
        next[last] = next.length;
        last = next.push(to) - 1;
      }
    }
    if (next.length === pieces.length) return mesh;
  }
}
