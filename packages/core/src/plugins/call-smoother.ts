import { blame, PluginError } from "../errors.js";
import { type Curve, createCurve, turnAt } from "../geometry/curve.js";
import type { Points } from "../geometry/points.js";
import { binAbscissae, binMeans } from "../numerics/bins.js";
import { extent, firstNotFinite, linspace } from "../numerics/statistics.js";
import type { Abscissae, Smoother } from "./smoother.js";

/** The number of cells to bin in, so that bins stay far narrower than the bandwidth at `df` degrees of freedom. */
export function cellsFor(df: number | undefined): number {
  return df === undefined ? 64 : Math.ceil(Math.max(48, Math.min(128, 8 * df), 3 * df));
}

/** Whether a smoother may be given bin means. One whose smoothness is fixed may need narrower bins than these. */
export function takesBins({ linear, smoothness }: Smoother): boolean {
  return linear && smoothness === "default";
}

/**
 * Prepares a smoother for the columns of `y`, and returns a function that reads their smooth at any positions.
 * This is how a fitter calls a smoother: a linear one gets binned rows, and one that throws or returns anything but
 * finite numbers is named in the error.
 */
export function smoothColumns(smoother: Smoother, abscissae: Abscissae, y: Points): (at: Float64Array) => Points {
  const guard = <T>(call: () => T): T => {
    try {
      return call();
    } catch (error) {
      throw blame(smoother, error);
    }
  };
  const bins = takesBins(smoother) ? binAbscissae(abscissae.t, abscissae.w, cellsFor(abscissae.df)) : undefined;
  const values = bins ? binMeans(bins, y, abscissae.w) : y;
  const smooth = guard(() => smoother.prepare(bins ? { ...abscissae, t: bins.t, w: bins.w } : abscissae));
  return (at) => {
    const out = guard(() => smooth(values, at));
    if (out?.data?.length !== at.length * y.dim) {
      throw new PluginError(smoother, `must return ${at.length} rows of ${y.dim} values`);
    }
    const bad = firstNotFinite(out.data);
    if (bad >= 0)
      throw new PluginError(smoother, `returned ${out.data[bad]} at position ${at[Math.floor(bad / y.dim)]}`);
    return out;
  };
}

/** The initial number of segments of a smoothed curve. */
const SEGMENTS = 64;
/** A segment next to a turn of more than this many radians is subdivided. */
const SHARP_TURN = 0.12;
const PIECES = 3;
/** This many refinements resolve the bends of a thousand degrees of freedom. */
const REFINEMENTS = 4;

/** The curve that smoothing the columns of `y` traces, over the range of the abscissae or round the loop. */
export function smoothCurve(smoother: Smoother, abscissae: Abscissae, y: Points, segments = SEGMENTS): Curve {
  const { t, period } = abscissae;
  const closed = period !== undefined;
  const read = smoothColumns(smoother, abscissae, y);
  const [low, high] = closed ? [0, period] : extent(t);
  let grid = linspace(low, high, segments + 1);
  for (let round = 0; ; round++) {
    const vertices = read(closed ? grid.subarray(0, -1) : grid);
    const curve = createCurve(vertices, closed);
    if (round === REFINEMENTS || curve.vertices.n < vertices.n) return curve;
    const sharp = grid.map((_, k) => Number(turnAt(curve, k % vertices.n) > SHARP_TURN));
    if (!sharp.includes(1)) return curve;
    const finer = [low];
    for (let k = 1; k < grid.length; k++) {
      const pieces = sharp[k - 1] || sharp[k] ? PIECES : 1;
      for (let piece = 1; piece < pieces; piece++) finer.push(grid[k - 1] + ((grid[k] - grid[k - 1]) * piece) / pieces);
      finer.push(grid[k]);
    }
    grid = new Float64Array(finer);
  }
}
