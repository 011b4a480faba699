import {
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  type Settings,
  sortOrder,
  spanRows,
} from "@principal-curves/core";
import {
  farthestRows,
  findFeet,
  interpolate,
  kMeans,
  meanSquareTo,
  sampleRows,
  selectRows,
  smoothCurve,
  straightFit,
} from "@principal-curves/core/internal";
import { survey } from "@principal-curves/skeleton";
import { spline } from "@principal-curves/smoothers";
import { continuityIndex, mapPoints } from "./continuity.js";

/** The `details` of a `paramap` fit. If it falls back to the principal line, there is only a `note`. */
export type ParamapDetails = {
  /** The normalised continuity index κ* of the landmarks. Its minimum, and best value, is 1. */
  continuity?: number;
  landmarks?: number;
  note?: string;
};

const SCHEMA = {
  landmarks: {
    type: "number",
    integer: true,
    min: 3,
    max: 300,
    description: "The number of local means to map; by default as many as lie in single file, up to 100",
  },
} as const;

const SAMPLE_SIZE = 3000;
const MAX_LANDMARKS = 100;

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<ParamapDetails> {
  const rows = survey(input, SAMPLE_SIZE);
  if (!rows) return yield* straightFit(input);
  // Map local means (landmarks) instead of rows, since κ fails when the noise is as large as the spacing of points.
  const pool = options.landmarks ? rows.points : rows.skeleton().points;
  const seeds = selectRows(pool, farthestRows(pool, options.landmarks ?? MAX_LANDMARKS));
  const landmarks = kMeans(rows.points, rows.weights, seeds, options.landmarks ? 10 : 1).points;
  if (landmarks.n < 3) return yield* straightFit(input);
  const { t, converged } = mapPoints(landmarks);

  const path = createCurve(rows.leave(selectRows(landmarks, sortOrder(t))));
  const { points, weights } = sampleRows(input.points, input.weights, SAMPLE_SIZE, input.seed);
  const [projection, sorted] = [findFeet(path, points, Infinity), t.toSorted()];
  const beyond = (at: number): number => (Math.min(0, at) + Math.max(0, at - path.length)) / path.length;
  const scores = projection.lambda.map((at) => interpolate(path.arcLength, sorted, at) + beyond(at));
  const df = Math.min(landmarks.n, 4 + landmarks.n / 3);
  const curves = [spanRows(smoothCurve(spline(), { t: scores, w: weights, df }, points), input.points)];
  yield { curves, meanSquaredDistance: meanSquareTo(curves, { points, weights }), progress: 1 };
  return { curves, converged, details: { continuity: continuityIndex(landmarks, t), landmarks: landmarks.n } };
}

/** Shepard and Carroll's parametric mapping, with a spline of the rows against their parameter. */
export const parametricMapping = defineFitter({
  name: "paramap",
  description: "Shepard–Carroll parametric mapping: the most continuous parameter",
  schema: SCHEMA,
  create: (options) => ({ supports: ["weights", "ends"], run: (input) => run(input, options) }),
});
