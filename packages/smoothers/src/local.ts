import type { Abscissae, Points } from "@principal-curves/core";
import { createPoints, locate } from "@principal-curves/core/internal";
import { createSites, type Sites } from "./sites.js";
import { END_DF } from "./smoothness.js";

/** How a local smoother weighs the neighbours of a site. */
export interface Window {
  /** The distance from each site at which its window ends. */
  radii: Float64Array;
  /** The weight at a distance of `u` radii, for `u` from 0 to 1. */
  shape(u: number): number;
  /** Whether to fit a line, as opposed to a mean. */
  line: boolean;
}

/** Bins the abscissae finely enough for a window that holds the fraction `share` of the data. */
export function sitesForWindow(abscissae: Abscissae, share: number): Sites {
  return createSites(abscissae, Math.ceil(Math.max(48, 4 / share)));
}

/** The abscissa of site `k`. An index out of range wraps with the period if there is one, and otherwise gives ±∞. */
function abscissaAt({ t, periodic }: Sites, k: number): number {
  if (k >= 0 && k < t.length) return t[k];
  if (!periodic) return k < 0 ? -Infinity : Infinity;
  return k < 0 ? t[k + t.length] - 1 : t[k - t.length] + 1;
}

/** For each site, the distance to the farthest of its nearest neighbours that together hold `span` of the weight. */
export function neighbourRadii(sites: Sites, span: number): Float64Array {
  const { t, w } = sites;
  const m = t.length;
  return t.map((x, i) => {
    let [left, right, enclosed, radius] = [i - 1, i + 1, w[i], 0];
    for (let count = 1; count < m; count++) {
      const [before, after] = [x - abscissaAt(sites, left), abscissaAt(sites, right) - x];
      enclosed += w[((before <= after ? left-- : right++) + m) % m];
      // Keep at least three sites, since the farthest gets zero weight and a line needs two.
      if (enclosed > span + 1e-9 && count > 2) break;
      radius = Math.min(before, after);
    }
    return radius;
  });
}

/**
 * The local mean or local linear fit at each site, to bin means `y` with weights `w`. NaN if a window has no weight.
 */
export function fitLocally(sites: Sites, { radii, shape, line }: Window, y: Points, w: Float64Array): Points {
  const { t } = sites;
  const { n: m, dim } = y;
  const out = createPoints(m, dim);
  const [members, offsets, weights] = [new Int32Array(m), new Float64Array(m), new Float64Array(m)];
  for (let i = 0; i < m; i++) {
    const radius = radii[i] || 1;
    let [left, right, count, total, centre] = [i - 1, i, 0, 0, 0];
    for (; count < m; count++) {
      const before = t[i] - abscissaAt(sites, left);
      const after = abscissaAt(sites, right) - t[i];
      if (Math.min(before, after) >= radius) break;
      members[count] = ((before < after ? left-- : right++) + m) % m;
      offsets[count] = before < after ? -before : after;
      weights[count] = w[members[count]] * shape(Math.abs(offsets[count]) / radius);
      total += weights[count];
      centre += weights[count] * offsets[count];
    }
    centre /= total;
    let spread = 0;
    for (let k = 0; k < count; k++) spread += weights[k] * (offsets[k] - centre) ** 2;
    // Fall back to the local mean if the abscissae in the window are nearly tied.
    const tilt = line && spread > 1e-8 * radius * radius * total ? -centre / spread : 0;
    for (let k = 0; k < count; k++) {
      const part = weights[k] * (1 / total + tilt * (offsets[k] - centre));
      for (let j = 0; j < dim; j++) out.data[i * dim + j] += part * y.data[members[k] * dim + j];
    }
  }
  return out;
}

/** Interpolates linearly between the values at the sites, and extrapolates linearly beyond open ends. */
export function interpolateSites(sites: Sites, { data, n: m, dim }: Points, positions: Float64Array): Points {
  const out = createPoints(positions.length, dim);
  for (let i = 0; i < positions.length; i++) {
    const x = sites.scale(positions[i]);
    const k = Math.max(0, Math.min(locate(sites.t, x), sites.periodic ? m - 1 : m - 2));
    const share = (x - sites.t[k]) / (abscissaAt(sites, k + 1) - sites.t[k] || 1);
    for (let j = 0, next = (k + 1) % m; j < dim; j++) {
      out.data[i * dim + j] = data[k * dim + j] + share * (data[next * dim + j] - data[k * dim + j]);
    }
  }
  return out;
}

/**
 * The span (fraction of the data in a window) that gives about `df` degrees of freedom. `peak` is the ratio of the
 * window's central weight to its mean weight.
 */
export function spanFor(df: number, peak: number, periodic: boolean): number {
  return Math.min(1, peak / (periodic ? df : df - END_DF));
}

/** The option that sets the size of a window of nearest neighbours. */
export const SPAN_OPTION = {
  type: "number",
  min: 1e-4,
  max: 1,
  description: "Share of the data in each window",
} as const;
