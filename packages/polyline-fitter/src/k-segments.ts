import {
  type Curve,
  createCurve,
  defineFitter,
  type FitterInput,
  type FitterRun,
  InputError,
  type Settings,
  spanRows,
} from "@principal-curves/core";
import {
  ambiguousRows,
  averagesPasses,
  dot,
  earlyRows,
  effectiveSampleSize,
  interpolate,
  linspace,
  meanSquareTo,
  pointsAlong,
  sampleRows,
  sum,
  turnAt,
} from "@principal-curves/core/internal";
import { link } from "./link.js";
import type { PolylineDetails } from "./polygonal-line.js";
import { bestInsertion, hardRound, lossOf, refitHard, refitSoft, segmentOf, squaresFrom } from "./segments.js";

const SCHEMA = {
  soft: { type: "boolean", default: false, description: "Share each row among the segments, by EM" },
  monotone: {
    type: "boolean",
    default: false,
    description: "In hard rounds, lengthen a segment rather than let the loss rise",
  },
  noise: {
    type: "number",
    above: 0,
    description: "The noise level that sets the number of segments; by default, AIC does",
  },
  turnPrice: {
    type: "number",
    min: 0,
    default: 0.25,
    description: "The price of a radian in a link, in mean segment lengths",
  },
  maxSegments: {
    type: "number",
    integer: true,
    min: 1,
    max: 1000,
    description: "The most segments; by default 40, or what a start needs",
  },
} as const;

const MAX_SEGMENTS = 40;
/** Number of segments added without improving the score before growth stops. */
const PATIENCE = 8;
/** Number of rows sampled as candidate locations for a new segment. */
const CANDIDATES = 150;
/** Penalty per normal direction on the fraction of ambiguously projected rows. It stops the curve doubling back. */
const AMBIGUITY_PENALTY = 2;
/**
 * When averaging repeated passes, the maximum ratio of curve length to start length. A longer curve would follow the
 * passes one after another instead of averaging them.
 */
const MAX_LENGTH_RATIO = 1.2;

/** Approximates a curve by at most `maxCount` chords, each deviating from it by about `sagitta`. */
function chordsOf(curve: Curve, sagitta: number, maxCount: number): Curve[] {
  const { arcLength, length } = curve;
  const progress = arcLength.map((at) => at / length);
  for (let k = 1, needed = 0; k < progress.length; k++) {
    needed += Math.sqrt((turnAt(curve, k) * (arcLength[k] - arcLength[k - 1])) / (8 * sagitta));
    progress[k] += needed;
  }
  const total = progress[progress.length - 1];
  const cuts = linspace(0, total, 1 + Math.round(Math.min(maxCount, total))).map((level) =>
    interpolate(progress, arcLength, level),
  );
  return Array.from(cuts.subarray(1), (end, k) => createCurve(pointsAlong(curve, [cuts[k], end])));
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<PolylineDetails> {
  const rows = earlyRows(input);
  const { points, weights } = rows;
  const n = effectiveSampleSize(weights);
  const candidates = squaresFrom(sampleRows(points, weights, CANDIDATES, input.seed).points, rows);
  let segments = [segmentOf(rows)];
  if (input.start) {
    const noise = Math.sqrt(lossOf([input.start], rows) / sum(weights)) + 1e-9 * input.start.length;
    segments = hardRound(chordsOf(input.start, noise, options.maxSegments ?? n / 5 + 1), rows, options.monotone);
  }
  const maxCount = options.maxSegments ?? Math.max(MAX_SEGMENTS, segments.length + PATIENCE);
  const maxLength = averagesPasses(input) && input.start ? MAX_LENGTH_RATIO * input.start.length : Infinity;

  let best: { curve: Curve; score: number; segments: number } | undefined;
  for (;;) {
    const k = segments.length;
    const curve = link(segments, (options.turnPrice * sum(segments.map(({ length }) => length))) / k);
    const error = meanSquareTo([curve], { points, weights });
    yield { curves: [curve], meanSquaredDistance: error };
    // The negative log-likelihood per row, for rows uniform along the curve, is log(length) + `errorTerm`. When the
    // noise is estimated, `errorTerm` includes the AIC penalty.
    const q = Math.max(1, points.dim - 1);
    const errorTerm =
      options.noise === undefined
        ? (q / 2) * Math.log(error + (1e-9 * curve.length) ** 2) + (2 * q * k) / n
        : error / (2 * options.noise ** 2);
    const ambiguity = dot(ambiguousRows(curve, points), weights) / sum(weights);
    const score = Math.log(curve.length) + errorTerm + AMBIGUITY_PENALTY * q * ambiguity;
    if (!best || (score < best.score && curve.length <= maxLength)) best = { curve, score, segments: k };

    const withinPatience = k < best.segments + PATIENCE;
    const added = withinPatience && k < maxCount ? bestInsertion(segments, rows, candidates) : undefined;
    if (!added) {
      const converged = k < maxCount || best.segments < k;
      return { curves: [spanRows(best.curve, input.points)], converged, details: { segments: best.segments } };
    }
    segments = (options.soft ? refitSoft : refitHard)([...segments, added], rows, options.monotone);
  }
}

/** Verbeek, Vlassis and Kröse's method: fit separate segments, adding one at a time, and link them into a polyline. */
export const kSegments = defineFitter({
  name: "k-segments",
  description: "Verbeek's k-segments, hard or soft, linked into an open polyline",
  schema: SCHEMA,
  create(options) {
    if (options.soft && options.monotone)
      throw new InputError("k-segments: monotone applies only to hard rounds, not with soft");
    return { supports: ["weights", "start", "ends"], run: (input) => run(input, options) };
  },
});
