import { defineSmoother } from "@principal-curves/core";
import { binMeans, defaultDf } from "@principal-curves/core/internal";
import { fitLocally, interpolateSites, neighbourRadii, SPAN_OPTION, sitesForWindow, spanFor } from "./local.js";
import { DF_OPTION, oneSmoothness } from "./smoothness.js";

/** Outer fraction of the window over which the weights taper to 0. A hard edge would make the smooth jagged. */
const TAPER = 0.2;
const shape = (u: number): number => Math.min(1, (1 - u) / TAPER);

/** A least squares line through each window of nearest neighbours. */
export const runningLine = defineSmoother({
  name: "running-line",
  description: "Least squares lines over nearest neighbours",
  schema: { df: DF_OPTION, span: SPAN_OPTION },
  create: (options) => ({
    linear: true,
    smoothness: oneSmoothness("running-line", options),
    prepare(abscissae) {
      const periodic = abscissae.period !== undefined;
      const df = abscissae.df ?? options.df;
      const span =
        (df === undefined ? options.span : undefined) ??
        spanFor(df ?? defaultDf(periodic), 1 / (1 - TAPER / 2), periodic);
      const sites = sitesForWindow(abscissae, span);
      const window = { radii: neighbourRadii(sites, span), shape, line: true };
      return (y, at) =>
        interpolateSites(sites, fitLocally(sites, window, binMeans(sites, y, sites.rowWeights), sites.w), at);
    },
  }),
});
