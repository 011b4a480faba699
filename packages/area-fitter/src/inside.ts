import type { Points } from "@principal-curves/core";

/** On average an edge is listed in at most about this many bands. */
const BANDS_PER_EDGE = 4;

/**
 * Returns the test of whether a point is in any of some polygons, each given as its rings: a ray from it crosses that
 * polygon's edges an odd number of times. The edges are sorted into horizontal bands, so that few are looked at.
 */
export function insideTest(polygons: readonly Points[][]): (x: number, y: number) => boolean {
  /** Five numbers for each edge: x and y of its two ends, and its polygon. */
  const edges: number[] = [];
  let [low, high, rise] = [Infinity, -Infinity, 0];
  for (const [p, rings] of polygons.entries()) {
    for (const { data, n } of rings) {
      for (let k = 0, before = n - 1; k < n; before = k++) {
        edges.push(data[2 * before], data[2 * before + 1], data[2 * k], data[2 * k + 1], p);
        low = Math.min(low, data[2 * k + 1]);
        high = Math.max(high, data[2 * k + 1]);
        rise += Math.abs(data[2 * k + 1] - data[2 * before + 1]);
      }
    }
  }
  const height = Math.max(high - low, rise / BANDS_PER_EDGE) / (edges.length / 5);
  const bands = Array.from({ length: 1 + Math.floor((high - low) / height) }, (): number[] => []);
  for (let at = 0; at < edges.length; at += 5) {
    const last = Math.floor((Math.max(edges[at + 1], edges[at + 3]) - low) / height);
    for (let band = Math.floor((Math.min(edges[at + 1], edges[at + 3]) - low) / height); band <= last; band++)
      bands[band].push(at);
  }
  return (x, y) => {
    if (!(y >= low && y <= high)) return false;
    const band = bands[Math.floor((y - low) / height)];
    let isInside = false;
    for (let k = 0; k < band.length; k++) {
      const at = band[k];
      if (isInside && edges[at + 4] !== edges[band[k - 1] + 4]) return true;
      if (edges[at + 1] > y === edges[at + 3] > y) continue;
      const share = (y - edges[at + 1]) / (edges[at + 3] - edges[at + 1]);
      if (x < edges[at] + share * (edges[at + 2] - edges[at])) isInside = !isInside;
    }
    return isInside;
  };
}
