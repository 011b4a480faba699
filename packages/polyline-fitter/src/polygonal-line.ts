import {
  type Curve,
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  InputError,
  principalLine,
  resampleCurve,
  type Settings,
  spanRows,
} from "@principal-curves/core";
import {
  earlyRows,
  pointsAlong,
  principalEllipse,
  segmentCount,
  vertexPositions,
} from "@principal-curves/core/internal";
import { segmentLimit, sizeOf } from "@principal-curves/skeleton/internal";
import { Bound, lengthOf, turnOf, withinLength, withinTurn } from "./bounds.js";
import { optimise, type Problem } from "./optimise.js";
import { type Partition, partition } from "./partition.js";

/** The `details` of a `polyline` or `k-segments` fit. */
export type PolylineDetails = {
  segments: number;
};

const SCHEMA = {
  maxLength: { type: "number", above: 0, description: "The greatest length, in the fitting space" },
  maxTurn: {
    type: "number",
    min: 0,
    description: "The greatest sum of turning angles, in radians; at least 2π on a loop",
  },
  penalty: { type: "number", min: 0, max: 1000, default: 0.13, description: "λ′, the weight of the penalty on angles" },
  beta: { type: "number", above: 0, default: 0.3, description: "β: the larger, the more segments before it stops" },
  maxSegments: { type: "number", integer: true, min: 1, max: 10_000, default: 1000, description: "Most segments" },
} as const;

/**
 * Adds a vertex at the midpoint of the segment with the greatest row weight, the longer on a tie. Returns undefined if
 * no segment has two rows.
 */
export function splitBusiest(curve: Curve, { loads, counts }: Partition): Curve | undefined {
  const positions = vertexPositions(curve);
  const merit = loads.map((load, k) =>
    counts[k] < 2 ? 0 : load * (1 + (1e-9 * (positions[k + 1] - positions[k])) / curve.length),
  );
  const k = merit.indexOf(Math.max(...merit));
  if (merit[k] === 0) return undefined;
  const at = [...curve.arcLength].toSpliced(k + 1, 0, (positions[k] + positions[k + 1]) / 2);
  return createCurve(pointsAlong(curve, at), curve.closed);
}

/** The initial polyline: the principal line, a triangle, or the start, resampled if it has too many segments. */
function firstCurve(
  { start, closed }: FitterInput,
  { rows, size }: Problem,
  { beta, maxSegments }: Settings<typeof SCHEMA>,
): Curve {
  if (!start) return closed ? principalEllipse(rows.points, rows.weights, 3) : principalLine(rows.points, rows.weights);
  const maxCount = Math.min(
    maxSegments,
    Math.max(3, Math.floor(segmentLimit(beta, size, partition(start, rows).meanSquaredDistance))),
  );
  return segmentCount(start) > maxCount ? resampleCurve(start, closed ? maxCount : maxCount + 1) : start;
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<PolylineDetails> {
  const { maxLength = Infinity, maxTurn = Infinity, penalty, beta } = options;
  if (input.closed && maxTurn < 2 * Math.PI)
    throw new InputError(`polyline: a loop turns by at least 2π; got maxTurn ${maxTurn}`);
  if (input.closed && options.maxSegments < 3) throw new InputError("polyline: a loop needs maxSegments of at least 3");
  const maxSegments = maxTurn === 0 ? 1 : options.maxSegments;
  const rows = earlyRows(input);
  const size = sizeOf(rows);
  const bounds = [
    ...(maxLength < Infinity ? [new Bound(lengthOf, maxLength, size.radius)] : []),
    ...(maxTurn < Infinity ? [new Bound(turnOf, maxTurn, 1)] : []),
  ];
  const problem = { rows, size, penalty, bounds };

  let state = optimise(withinLength(firstCurve(input, problem, { ...options, maxSegments }), maxLength), problem);
  let stopped = maxTurn === 0;
  for (let added = segmentCount(state.curve); ; added++) {
    const { curve, sets } = state;
    const { meanSquaredDistance } = sets;
    const limit = segmentLimit(beta, size, meanSquaredDistance);
    yield { curves: [curve], meanSquaredDistance, progress: (added / Math.min(maxSegments, limit)) ** 2 };
    const next =
      added <= limit && meanSquaredDistance > 1e-12 * size.radius ** 2 ? splitBusiest(curve, sets) : undefined;
    stopped ||= !next;
    if (!next || added >= maxSegments) break;
    state = optimise(next, problem);
  }
  if (rows !== input) state = optimise(state.curve, { ...problem, rows: input });

  const straightened = withinTurn(state.curve, maxTurn);
  const extended = spanRows(straightened, input.points);
  const curve = withinLength(extended.length <= maxLength ? extended : straightened, maxLength);
  return { curves: [curve], converged: stopped && state.settled, details: { segments: segmentCount(curve) } };
}

/**
 * Kégl, Krzyżak, Linder and Zeger's polygonal line algorithm: adds one vertex at a time, with a penalty on angles.
 * `maxLength` gives their curve of bounded length, and `maxTurn` Sandilya and Kulkarni's of bounded turn.
 */
export const polygonalLine = defineFitter({
  name: "polyline",
  description: "Kégl's polygonal line, with optional bounds on length and turn",
  schema: SCHEMA,
  create(options) {
    // Bending the curve to meet pinned ends could break a bound.
    const unbounded = options.maxLength === undefined && options.maxTurn === undefined;
    return {
      supports: ["closed", "weights", "start", ...(unbounded ? ["ends" as const] : [])],
      run: (input) => run(input, options),
    };
  },
});
