import { InputError, type Points, type PointsLike, toPoints } from "@principal-curves/core";
import {
  columnOf,
  createPoints,
  dot,
  drain,
  flatPoints,
  fromSpace,
  principalComponents,
  rowOf,
  sampleRows,
  squaredDistance,
  toSpace,
  validate,
} from "@principal-curves/core/internal";
import { latentGrid, mapped } from "./latent-grid.js";
import { forEachOriented, ORIENTED_SCHEMA, orientedRounds } from "./oriented-mixture.js";

const SCHEMA = {
  ...ORIENTED_SCHEMA,
  nodes: { ...ORIENTED_SCHEMA.nodes, max: 64, default: 16 },
  centres: { ...ORIENTED_SCHEMA.centres, max: 16, default: 4 },
  seed: { type: "number", integer: true, default: 1, description: "" },
} as const;
const SAMPLE_SIZE = 5000;

/** The options of `pps`, and a seed. */
export type SurfaceOptions = Partial<
  Record<"alpha" | "nodes" | "centres" | "penalty" | "tolerance" | "maxIterations" | "seed", number>
>;

/** A two-dimensional surface fitted to the rows. */
export interface Surface {
  /** The nodes of a square grid on the surface, row by row. */
  nodes: Points;
  /** Each row's posterior mean position in [−1, 1]². */
  latent: Points;
  /** The point of the surface at that position, and the row's distance from it. */
  fitted: Points;
  distance: Float64Array;
  noise: number;
  converged: boolean;
}

/** Chang and Ghosh's probabilistic principal surface. `nodes` and `centres` are counts per axis. */
export function probabilisticSurface(rows: PointsLike, options: SurfaceOptions = {}): Surface {
  const settings = validate("probabilisticSurface", SCHEMA, options);
  const given = toPoints(rows);
  const { n, dim } = given;
  if (dim < 3) throw new InputError(`a surface needs at least 3 columns; got ${dim}`);
  const { mean, axes, variances } = principalComponents(given, 3);
  if (!(variances[1] > 1e-12 * variances[0])) throw new InputError("a surface needs rows that are not all on one line");
  const space = { centre: [...mean], scale: Array(dim).fill(1) };
  const points = toSpace(space, given);
  const sample = sampleRows(points, new Float64Array(n).fill(1), SAMPLE_SIZE, settings.seed);

  const grid = latentGrid(2, settings.nodes, settings.centres);
  const scores = grid.nodes.data.map((z, at) => z * Math.sqrt(3 * variances[at % 2]));
  const start = mapped(flatPoints(scores, 2), axes);
  const { mixture, weights, converged } = drain(orientedRounds(grid, sample, start, variances[2] ?? 0, settings));

  const [latent, fitted] = [createPoints(n, 2), createPoints(n, dim)];
  const sides = [columnOf(grid.nodes, 0), columnOf(grid.nodes, 1)];
  forEachOriented(mixture, points, (i, responsibilities) => {
    const z = sides.map((side) => dot(responsibilities, side));
    rowOf(latent, i).set(z);
    rowOf(fitted, i).set(mapped(flatPoints(Float64Array.from(grid.basisAt(z)), weights.n), weights).data);
  });
  const distance = new Float64Array(n).map((_, i) => Math.sqrt(squaredDistance(points, i, fitted, i)));
  const noise = Math.sqrt(mixture.variance);
  return {
    nodes: fromSpace(space, mixture.means),
    latent,
    fitted: fromSpace(space, fitted),
    distance,
    noise,
    converged,
  };
}
