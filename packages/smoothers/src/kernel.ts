import { binMeans, defaultDf, defineSmoother } from "@principal-curves/core";
import { END_DF, fitLocally, readBetween, sitesForWindow } from "./local.js";
import { DF_OPTION, oneSmoothness } from "./smoothness.js";

/** The kernel is cut off at this many bandwidths, where it is 1e-8 of its peak. */
const CUT = 6;
const shape = (u: number): number => Math.exp(-0.5 * (CUT * u) ** 2);

/** The Nadaraya–Watson mean under a Gaussian kernel. It flattens towards open ends. */
export const kernel = defineSmoother({
  name: "kernel",
  description: "Gaussian kernel mean",
  schema: {
    df: DF_OPTION,
    bandwidth: { type: "number", min: 1e-5, description: "Standard deviation of the kernel, as a share of the range" },
  },
  create: (options) => ({
    linear: true,
    smoothness: oneSmoothness("kernel", options),
    prepare(abscissae) {
      const periodic = abscissae.period !== undefined;
      const df = abscissae.df ?? options.df;
      // The trace is the kernel's peak over the range.
      const peak = (df ?? defaultDf(periodic)) - (periodic ? 0 : END_DF);
      const bandwidth = (df === undefined ? options.bandwidth : undefined) ?? 1 / (Math.sqrt(2 * Math.PI) * peak);
      const sites = sitesForWindow(abscissae, 4 * bandwidth);
      const window = { radii: sites.t.map(() => CUT * bandwidth), shape, line: false };
      return (y, at) =>
        readBetween(sites, fitLocally(sites, window, binMeans(sites, y, sites.rowWeights), sites.w), at);
    },
  }),
});
