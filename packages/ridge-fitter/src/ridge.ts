import { defineFitter, type FitterInput, type FitterRun, type Settings } from "@principal-curves/core";
import { earlyRows, farthestRows, meanSquareTo, selectRows, straightFit, sum } from "@principal-curves/core/internal";
import { reachLeaves, type Survey, survey, toNetwork } from "@principal-curves/skeleton";
import { chooseBandwidth } from "./bandwidth.js";
import { type Density, roundKernels } from "./kernels.js";
import { linkRidge } from "./link.js";
import { nonLocalParzen } from "./non-local.js";
import { localKernels } from "./parzen.js";
import { ridgePoints } from "./scms.js";

/** The `details` of a `ridge` fit. If it falls back to the principal line, there is only a `note`. */
export type RidgeDetails = {
  bandwidth?: number;
  note?: string;
};

const SCHEMA = {
  bandwidth: { type: "number", above: 0, description: "The width of the kernels; by default about twice the noise" },
  density: {
    type: "choice",
    choices: ["kernel", "parzen", "non-local"],
    default: "kernel",
    description: "Round kernels, or manifold Parzen windows",
  },
} as const;

const SAMPLE_SIZE = 2500;
/** Maximum number of rows, chosen to be far apart, from which mean shift is started. */
const MAX_STARTS = 800;
/** Step length, in kernel standard deviations, at which mean shift stops. Far below the ridge's sampling error. */
const TOLERANCE = 1e-3;
/** Ratio of a manifold Parzen kernel's σ to the bandwidth. It can be below 1, as the tangents supply the smoothing. */
const PARZEN_NOISE_FACTOR = 0.8;
const PARZEN_NEIGHBOURS = 30;

function densityOf(
  { points, weights }: Survey,
  kind: Settings<typeof SCHEMA>["density"],
  h: number,
  seed: number,
): Density {
  if (kind === "kernel") return roundKernels(points, h, 0, weights);
  if (kind === "parzen") return localKernels(points, 1, PARZEN_NEIGHBOURS, PARZEN_NOISE_FACTOR * h, weights);
  const total = sum(weights);
  return {
    ...nonLocalParzen(points, { noise: PARZEN_NOISE_FACTOR * h, neighbours: PARZEN_NEIGHBOURS, seed }),
    masses: weights.map((weight) => weight / total),
  };
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<RidgeDetails> {
  const rows = survey(input, SAMPLE_SIZE);
  if (!rows) return yield* straightFit(input);
  const bandwidth = options.bandwidth ?? chooseBandwidth(rows);
  const density = densityOf(rows, options.density, bandwidth, input.seed);
  const found = ridgePoints(density, selectRows(rows.points, farthestRows(rows.points, MAX_STARTS)), {
    tolerance: TOLERANCE,
    maxIterations: 100,
  });
  const graph = linkRidge(found, bandwidth);
  if (!graph) return yield* straightFit(input);

  reachLeaves(graph, rows.points, 2 * bandwidth);
  graph.vertices = rows.leave(graph.vertices);
  const { curves, nodes } = toNetwork(graph);
  yield { curves, nodes, meanSquaredDistance: meanSquareTo(curves, earlyRows(input)), progress: 1 };
  return { curves, nodes, converged: sum(found.onRidge) > found.points.n / 2, details: { bandwidth } };
}

/** Ozertem and Erdogmus's principal curves: the ridges of a density, linked into curves that may branch. */
export const densityRidge = defineFitter({
  name: "ridge",
  description: "Ridges of a density, by subspace-constrained mean shift",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights"], run: (input) => run(input, options) }),
});
