import { defineSmoother } from "@principal-curves/core";
import { binMeans, defaultDf } from "@principal-curves/core/internal";
import { fitLocally, interpolateSites, sitesForWindow } from "./local.js";
import { DF_OPTION, END_DF, oneSmoothness } from "./smoothness.js";

/** The Gaussian is cut off at this many bandwidths, where it is 1e-8 of its peak. */
const GAUSSIAN_CUTOFF = 6;

/** Each kernel's shape on [0, 1], its radius in standard deviations, and its peak density at unit variance. */
const KERNELS = {
  gaussian: {
    shape: (u: number): number => Math.exp(-0.5 * (GAUSSIAN_CUTOFF * u) ** 2),
    radius: GAUSSIAN_CUTOFF,
    peak: 1 / Math.sqrt(2 * Math.PI),
  },
  triangular: { shape: (u: number): number => 1 - u, radius: Math.sqrt(6), peak: 1 / Math.sqrt(6) },
};

/** The Nadaraya–Watson kernel smoother. It has boundary bias, flattening towards open ends. */
export const kernel = defineSmoother({
  name: "kernel",
  description: "Kernel-weighted mean",
  schema: {
    df: DF_OPTION,
    shape: { type: "choice", choices: ["gaussian", "triangular"], default: "gaussian", description: "The kernel" },
    bandwidth: { type: "number", min: 1e-5, description: "Standard deviation of the kernel, as a share of the range" },
  },
  create: (options) => ({
    linear: true,
    smoothness: oneSmoothness("kernel", { df: options.df, bandwidth: options.bandwidth }),
    prepare(abscissae) {
      const periodic = abscissae.period !== undefined;
      const df = abscissae.df ?? options.df;
      // On a unit range, the trace of the smoother matrix is about peak/bandwidth, plus `END_DF` if the ends are open.
      const { shape, radius, peak } = KERNELS[options.shape];
      const inner = (df ?? defaultDf(periodic)) - (periodic ? 0 : END_DF);
      const bandwidth = (df === undefined ? options.bandwidth : undefined) ?? peak / inner;
      const sites = sitesForWindow(abscissae, 4 * bandwidth);
      const window = { radii: sites.t.map(() => radius * bandwidth), shape, line: false };
      return (y, at) =>
        interpolateSites(sites, fitLocally(sites, window, binMeans(sites, y, sites.rowWeights), sites.w), at);
    },
  }),
});
