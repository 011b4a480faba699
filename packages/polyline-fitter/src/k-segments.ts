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
  effectiveCount,
  interpolate,
  linspace,
  meanSquareTo,
  pointsAlong,
  sampleRows,
  sum,
  turnAt,
} from "@principal-curves/core/toolkit";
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
    description: "40 by default, or what a start needs",
  },
} as const;

const MOST_SEGMENTS = 40;
/** Growth stops after this many segments without a better score. */
const PATIENCE = 8;
/** New segments are tried at this many rows. */
const CANDIDATES = 150;
/** The price of a row whose position is ambiguous, per direction. Likelihood alone would double back through the noise. */
const AMBIGUITY_PRICE = 2;
/** A curve this many times as long as the route of some passes runs along each in turn, and does not average them. */
const OVER_ROUTE = 1.2;

/** Chords of a curve that each stray from it by about `bow`. */
function chordsOf(curve: Curve, bow: number, most: number): Curve[] {
  const { arcLength, length } = curve;
  const progress = arcLength.map((at) => at / length);
  for (let k = 1, needed = 0; k < progress.length; k++) {
    needed += Math.sqrt((turnAt(curve, k) * (arcLength[k] - arcLength[k - 1])) / (8 * bow));
    progress[k] += needed;
  }
  const total = progress[progress.length - 1];
  const cuts = linspace(0, total, 1 + Math.round(Math.min(most, total))).map((level) =>
    interpolate(progress, arcLength, level),
  );
  return Array.from(cuts.subarray(1), (end, k) => createCurve(pointsAlong(curve, [cuts[k], end])));
}

function* run(input: FitterInput, options: Settings<typeof SCHEMA>): FitterRun<PolylineDetails> {
  const rows = earlyRows(input);
  const { points, weights } = rows;
  const n = effectiveCount(weights);
  const candidates = squaresFrom(sampleRows(points, weights, CANDIDATES, input.seed).points, rows);
  let segments = [segmentOf(rows)];
  if (input.start) {
    const noise = Math.sqrt(lossOf([input.start], rows) / sum(weights)) + 1e-9 * input.start.length;
    segments = hardRound(chordsOf(input.start, noise, options.maxSegments ?? n / 5 + 1), rows, options.monotone);
  }
  const most = options.maxSegments ?? Math.max(MOST_SEGMENTS, segments.length + PATIENCE);
  const longest = averagesPasses(input) && input.start ? OVER_ROUTE * input.start.length : Infinity;

  let best: { curve: Curve; score: number; segments: number } | undefined;
  for (;;) {
    const k = segments.length;
    const curve = link(segments, (options.turnPrice * sum(segments.map(({ length }) => length))) / k);
    const error = meanSquareTo([curve], { points, weights });
    yield { curves: [curve], meanSquaredDistance: error };
    // Both are the negative log-likelihood of rows spread evenly along the curve, with the noise given or estimated.
    const q = Math.max(1, points.dim - 1);
    const misfit =
      options.noise === undefined
        ? (q / 2) * Math.log(error + (1e-9 * curve.length) ** 2) + (2 * q * k) / n
        : error / (2 * options.noise ** 2);
    const ambiguity = dot(ambiguousRows(curve, points), weights) / sum(weights);
    const score = Math.log(curve.length) + misfit + AMBIGUITY_PRICE * q * ambiguity;
    if (!best || (score < best.score && curve.length <= longest)) best = { curve, score, segments: k };

    const patient = k < best.segments + PATIENCE;
    const added = patient && k < most ? bestInsertion(segments, rows, candidates) : undefined;
    if (!added) {
      const converged = k < most || best.segments < k;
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
