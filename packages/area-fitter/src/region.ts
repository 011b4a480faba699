import type { Points } from "@principal-curves/core";

/**
 * A part of an area, in a plane of its own. The map from that plane to the fitting space keeps angles, so it takes the
 * centre line to the centre line, though it may stretch lengths.
 */
export interface Region {
  /** Its size, in the units of λ squared. */
  area: number;
  /** The length below which its outline says nothing: the side of a mask's cell, and 0 for polygons. */
  resolution: number;
  contains(x: number, y: number): boolean;
  /** The Delaunay triangulation of points along its outline. */
  triangulate(): Mesh;
  /** The same with its islands filled in. */
  withoutHoles(): Region;
  /** Maps points of its plane to the fitting space. */
  place(points: Points): Points;
}

/** A triangulation, in which half-edge `e` leads from point `triangles[e]` to the next corner of triangle ⌊e / 3⌋. */
export interface Mesh {
  /** The points, as x and y in turn. */
  coords: ArrayLike<number>;
  triangles: Uint32Array;
  /** For each half-edge, the opposite one of the adjacent triangle, or −1. */
  halfedges: Int32Array;
  /** For polygons: the point that follows each along the outline, or −1. */
  next?: number[];
}

/** The half-edge that follows `e` in its triangle. */
export const nextEdge = (e: number): number => (e % 3 === 2 ? e - 2 : e + 1);
