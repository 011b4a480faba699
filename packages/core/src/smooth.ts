import { binAbscissae, binMeans } from "./bins.js";
import { blame, PluginError } from "./errors.js";
import type { Points } from "./points.js";
import type { Abscissae, Smoother } from "./smoother.js";

/** The number of cells to bin in, so that bins stay far narrower than the features that `df` can follow. */
export function cellsFor(df: number | undefined): number {
  return Math.max(128, Math.ceil(3 * (df ?? 0)));
}

/**
 * Smooths the columns of `y` and reads them at `at`. This is how a fitter calls a smoother: a linear one gets binned
 * rows, and one that throws or returns anything but finite numbers is named in the error.
 */
export function smoothColumns(smoother: Smoother, abscissae: Abscissae, y: Points, at: Float64Array): Points {
  let smooth: Points;
  try {
    const cells = cellsFor(abscissae.df);
    const bins = smoother.linear && smoother.smoothness === "default" && binAbscissae(abscissae.t, abscissae.w, cells);
    smooth = bins
      ? smoother.prepare({ ...abscissae, t: bins.t, w: bins.w })(binMeans(bins, y, abscissae.w), at)
      : smoother.prepare(abscissae)(y, at);
  } catch (error) {
    throw blame(smoother, error);
  }
  if (smooth?.data?.length !== at.length * y.dim) {
    throw new PluginError(smoother, `must return ${at.length} rows of ${y.dim} values`);
  }
  const bad = smooth.data.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) {
    throw new PluginError(smoother, `returned ${smooth.data[bad]} at position ${at[Math.floor(bad / y.dim)]}`);
  }
  return smooth;
}
