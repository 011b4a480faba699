import { defineFitter, type FitterInput, type FitterRun, type Settings } from "@principal-curves/core";
import { earlyRows, farthestRows, meanSquareTo, selectRows, straightFit, sum } from "@principal-curves/core/toolkit";
import { reachLeaves, type Survey, survey, toNetwork } from "@principal-curves/skeleton";
import { chooseBandwidth } from "./bandwidth.js";
import { type Density, roundKernels } from "./kernels.js";
import { linkRidge } from "./link.js";
import { nonLocalParzen } from "./non-local.js";
import { localKernels } from "./parzen.js";
import { ridgePoints } from "./scms.js";

/** What `ridge` reports. Where the rows show it no shape, there is only a `note`. */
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
/** Paths start at this many rows, spread over the cloud. */
const STARTS = 800;
/** Paths stop at moves of this share of the bandwidth, far below the noise of the ridge itself. */
const TOLERANCE = 1e-3;
/** Stretched kernels reach along the curve by themselves, so they can be this much thinner across it. */
const THINNER = 0.8;
const PARZEN_NEIGHBOURS = 30;

function densityOf(
  { points, weights }: Survey,
  kind: Settings<typeof SCHEMA>["density"],
  h: number,
  seed: number,
): Density {
  if (kind === "kernel") return roundKernels(points, h, weights);
  if (kind === "parzen") return localKernels(points, 1, PARZEN_NEIGHBOURS, THINNER * h, weights);
  const total = sum(weights);
  return {
    ...nonLocalParzen(points, { noise: THINNER * h, neighbours: PARZEN_NEIGHBOURS, seed }),
    masses: weights.map((weight) => weight / total),
  };
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<RidgeDetails> {
  const rows = survey(input, SAMPLE_SIZE);
  if (!rows) return yield* straightFit(input);
  const bandwidth = options.bandwidth ?? chooseBandwidth(rows);
  const density = densityOf(rows, options.density, bandwidth, input.seed);
  const found = ridgePoints(density, selectRows(rows.points, farthestRows(rows.points, STARTS)), {
    tolerance: TOLERANCE,
    maxIterations: 100,
  });
  const graph = linkRidge(found, bandwidth);
  if (!graph) return yield* straightFit(input);

  reachLeaves(graph, rows.points, 2 * bandwidth);
  graph.vertices = rows.leave(graph.vertices);
  const { curves, nodes } = toNetwork(graph);
  const { points, weights } = earlyRows(input);
  yield {
    curves,
    nodes,
    meanSquaredDistance: meanSquareTo(curves, { points, weights }),
    progress: 1,
  };
  return { curves, nodes, converged: sum(found.onRidge) > found.points.n / 2, details: { bandwidth } };
}

/** Ozertem and Erdogmus's principal curves: the ridges of a density, linked into curves that may branch. */
export const densityRidge = defineFitter({
  name: "ridge",
  description: "Ridges of a density, by subspace-constrained mean shift",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights"], run: (input) => run(input, options) }),
});
