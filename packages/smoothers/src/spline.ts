import { type Abscissae, defineSmoother, type Smooth } from "@principal-curves/core";
import { binMeans, cellsFor, createPoints, defaultDf } from "@principal-curves/core/internal";
import { createSites } from "./sites.js";
import { DF_OPTION, oneSmoothness } from "./smoothness.js";
import { placeBreaks, SplineSystem } from "./spline-system.js";
import { fitTrend } from "./trend.js";

interface Smoothness {
  df?: number;
  penalty?: number;
  crossValidate?: boolean;
}

/** The degrees of freedom that set the number of knots when the penalty is given or cross-validated. */
const KNOT_DF = 100;

function prepareSpline(abscissae: Abscissae, { df, penalty, crossValidate }: Smoothness): Smooth {
  const periodic = abscissae.period !== undefined;
  const byDf = penalty === undefined && !crossValidate;
  const designDf = byDf ? (df ?? defaultDf(periodic)) : KNOT_DF;
  const sites = createSites(abscissae, cellsFor(designDf));
  const onlyTrend = Math.min(designDf, sites.t.length) <= (periodic ? 1 : 2);
  // With three knots per degree of freedom, the smooth is within about 1e-4 of its range of a knot-per-site spline.
  const intervals = 32 + Math.ceil(3 * Math.min(designDf, sites.t.length));
  const system = onlyTrend ? undefined : new SplineSystem(sites, placeBreaks(sites, intervals));
  if (!crossValidate) system?.setPenalty(penalty ?? system.penaltyFor(designDf));

  return (y, positions) => {
    const at = positions.map(sites.scale);
    const means = binMeans(sites, y, sites.rowWeights);
    // Remove the unpenalised trend first, so that it is reproduced exactly however large the penalty.
    const trend = fitTrend(sites, means);
    if (!system) return trend(createPoints(at.length, y.dim), at, 1);
    const detrended = trend(means, sites.t, -1);
    if (crossValidate) system.setPenalty(system.crossValidate(detrended));
    return trend(system.basis.combine(system.solve(detrended), at), at, 1);
  };
}

/** The cubic smoothing spline, natural at open ends. All columns share one penalty, so it is rotation-equivariant. */
export const spline = defineSmoother({
  name: "spline",
  description: "Cubic smoothing spline",
  schema: {
    df: DF_OPTION,
    penalty: {
      type: "number",
      above: 0,
      description: "Weight of ∫f″² against the mean squared error, for t in [0, 1]",
    },
    crossValidate: { type: "boolean", default: false, description: "Choose the penalty by leave-one-out error" },
  },
  create(options) {
    const smoothness = oneSmoothness("spline", options);
    return {
      linear: !options.crossValidate,
      smoothness: options.crossValidate ? "data" : smoothness,
      prepare: (abscissae) => prepareSpline(abscissae, abscissae.df === undefined ? options : { df: abscissae.df }),
    };
  },
});
