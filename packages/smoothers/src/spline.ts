import { type Abscissae, defineSmoother, type Smooth } from "@principal-curves/core";
import { binMeans, cellsFor, createPoints, defaultDf } from "@principal-curves/core/toolkit";
import { createSites } from "./sites.js";
import { DF_OPTION, oneSmoothness } from "./smoothness.js";
import { placeBreaks, SplineSystem } from "./spline-system.js";
import { fitTrend } from "./trend.js";

interface Smoothness {
  df?: number;
  penalty?: number;
  crossValidate?: boolean;
}

/** When a penalty is given or chosen, the knots leave room for about this many degrees of freedom. */
const ROOM_FOR_DF = 100;

function prepareSpline(abscissae: Abscissae, { df, penalty, crossValidate }: Smoothness): Smooth {
  const periodic = abscissae.period !== undefined;
  const byDf = penalty === undefined && !crossValidate;
  const room = byDf ? (df ?? defaultDf(periodic)) : ROOM_FOR_DF;
  const sites = createSites(abscissae, cellsFor(room));
  const onlyTrend = Math.min(room, sites.t.length) <= (periodic ? 1 : 2);
  // With three knots to a degree of freedom, a knot at every site would change the smooth by about 1e-4 of its range.
  const intervals = 32 + Math.ceil(3 * Math.min(room, sites.t.length));
  const system = onlyTrend ? undefined : new SplineSystem(sites, placeBreaks(sites, intervals));
  if (!crossValidate) system?.setPenalty(penalty ?? system.penaltyFor(room));

  return (y, positions) => {
    const at = positions.map(sites.scale);
    const means = binMeans(sites, y, sites.rowWeights);
    // The trend is taken out first so that it is reproduced exactly, however stiff the system.
    const trend = fitTrend(sites, means);
    if (!system) return trend(createPoints(at.length, y.dim), at, 1);
    const rest = trend(means, sites.t, -1);
    if (crossValidate) system.setPenalty(system.crossValidate(rest));
    return trend(system.basis.combine(system.solve(rest), at), at, 1);
  };
}

/** The cubic smoothing spline, natural at open ends. All columns share one penalty, so it turns with the data. */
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
