import { type Abscissae, defineSmoother, type Points, type Smooth } from "@principal-curves/core";
import {
  binMeans,
  columnOf,
  createPoints,
  defaultDf,
  flatPoints,
  quantile,
  squaredDistance,
} from "@principal-curves/core/internal";
import { fitLocally, interpolateSites, neighbourRadii, SPAN_OPTION, sitesForWindow, spanFor } from "./local.js";
import { DF_OPTION, oneSmoothness, TRICUBE_PEAK } from "./smoothness.js";

/** The default span on an open curve: that of R's lowess, which princurve also uses. */
const OPEN_SPAN = 2 / 3;

function tricube(u: number): number {
  const rest = 1 - u * u * u;
  return rest * rest * rest;
}

/** Cleveland's bisquare robustness weights times `w`, or undefined if the median residual is zero. */
function robustWeights(y: Points, smooth: Points, w: Float64Array): Float64Array | undefined {
  const residuals = w.map((_, i) => Math.sqrt(squaredDistance(y, i, smooth, i)));
  const cut = 6 * quantile(residuals, 0.5, w);
  const size = smooth.data.reduce((most, value, k) => Math.max(most, Math.abs(value - smooth.data[k % y.dim])), 0);
  if (cut <= 1e-10 * size) return undefined;
  return residuals.map((residual, i) => w[i] * Math.max(0, 1 - (residual / cut) ** 2) ** 2);
}

function prepareLowess(abscissae: Abscissae, span: number, passes: number, joint: boolean): Smooth {
  const sites = sitesForWindow(abscissae, span);
  const window = { radii: neighbourRadii(sites, span), shape: tricube, line: true };
  /** The robust smooth at the sites, with one robustness weight per row shared by all the columns of `y`. */
  function robustSmooth(y: Points): Points {
    let smooth = fitLocally(sites, window, binMeans(sites, y, sites.rowWeights), sites.w);
    for (let pass = 0; pass < passes; pass++) {
      const weights = robustWeights(y, interpolateSites(sites, smooth, abscissae.t), sites.rowWeights);
      if (!weights) break;
      const w = new Float64Array(sites.t.length);
      for (let i = 0; i < weights.length; i++) w[sites.index[i]] += weights[i];
      const before = smooth.data;
      smooth = fitLocally(sites, window, binMeans({ ...sites, w }, y, weights), w);
      // Where a window holds only outliers it has no weight, so keep the previous value.
      smooth.data = smooth.data.map((value, k) => (Number.isNaN(value) ? before[k] : value));
    }
    return smooth;
  }
  function byColumn(y: Points): Points {
    const smooth = createPoints(sites.t.length, y.dim);
    for (let j = 0; j < y.dim; j++) {
      const { data } = robustSmooth(flatPoints(columnOf(y, j), 1));
      for (let k = 0; k < data.length; k++) smooth.data[k * y.dim + j] = data[k];
    }
    return smooth;
  }
  return (y, at) => interpolateSites(sites, (joint || passes === 0 ? robustSmooth : byColumn)(y), at);
}

/** Cleveland's (1979) robust locally weighted lines, over a window of nearest neighbours. */
export const lowess = defineSmoother({
  name: "lowess",
  description: "Robust locally weighted lines",
  schema: {
    df: DF_OPTION,
    span: SPAN_OPTION,
    robustness: {
      type: "number",
      integer: true,
      min: 0,
      max: 50,
      default: 3,
      description: "Passes that discount outliers",
    },
    joint: {
      type: "boolean",
      default: false,
      description: "Discount a row in all columns alike, so that the smooth turns with the data",
    },
  },
  create: ({ df, span, robustness, joint }) => ({
    linear: robustness === 0,
    smoothness: oneSmoothness("lowess", { df, span }),
    prepare(abscissae) {
      const periodic = abscissae.period !== undefined;
      const wanted = abscissae.df ?? df ?? (periodic && span === undefined ? defaultDf(true) : undefined);
      const share = wanted === undefined ? (span ?? OPEN_SPAN) : spanFor(wanted, TRICUBE_PEAK, periodic);
      return prepareLowess(abscissae, share, robustness, joint);
    },
  }),
});
