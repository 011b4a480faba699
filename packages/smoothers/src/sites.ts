import type { Abscissae } from "@principal-curves/core";
import { type Bins, binAbscissae, extent, sum, wrap } from "@principal-curves/core/internal";

/** Binned abscissae, one site per bin, scaled so that the range or period of `t` is 1 and the weights sum to 1. */
export interface Sites extends Bins {
  periodic: boolean;
  /** The rows' weights, on the same scale. */
  rowWeights: Float64Array;
  /** Converts a position to the scale of `t`. */
  scale(position: number): number;
}

/** Bins the abscissae, so that a smoother's work beyond a few passes over the rows does not grow with their number. */
export function createSites({ t, w, period }: Abscissae, cells: number): Sites {
  const total = sum(w);
  const rowWeights = w.map((weight) => weight / total);
  const bins = binAbscissae(t, rowWeights, cells);
  const [low, high] = extent(bins.t);
  const scale = (position: number): number =>
    period === undefined ? (position - low) / (high - low || 1) : wrap((position - low) / period, 1);
  return { t: bins.t.map(scale), w: bins.w, index: bins.index, periodic: period !== undefined, rowWeights, scale };
}
