import { createCurve, reverseCurve } from "@principal-curves/core";
import { dot, indicesWhere, rowOf, segmentDirection, selectRows } from "@principal-curves/core/internal";
import { concatRows } from "@principal-curves/skeleton/internal";
import { carryOver } from "../model/relax.js";
import type { Rows } from "../model/rows.js";
import { isInlier, type State } from "../model/state.js";
import { onState } from "../model/wasm.js";

/** Maximum number of rows added to an end at once. */
const MAX_ROWS = 40;
/** Maximum length of a step, as a fraction of the curve. */
const MAX_STEP = 0.15;
/** Minimum length of a step in RMS residuals, so that its direction is meaningful. */
const MIN_STEP = 3;
/** A step may turn by up to about 65°. It costs length·(1 + `TURN_COST`·(1 − cos(turn))). */
const MIN_COSINE = 0.4;
const TURN_COST = 4;

/** Marks as outliers the rows at each end that clutter explains; undefined if there are none. */
export function trimEnds(state: State, rows: Rows): State | undefined {
  const { tube, eStep } = state;
  if (tube.curve.closed) return undefined;
  const { first, last } = onState("trim", state, rows, { allPoints: rows.points });
  const outliers = [...first, ...last];
  if (outliers.length === 0) return undefined;
  const [member, robustWeight] = [eStep.member.slice(), eStep.robustWeight.slice()];
  for (const row of outliers) member[row] = robustWeight[row] = 0;
  return { tube, eStep: { ...eStep, member, robustWeight } };
}

/** Extends one end greedily through the outliers ahead of it, or returns undefined if there are none. */
export function growEnd(state: State, rows: Rows, side: 0 | 1): State | undefined {
  const { tube, eStep } = state;
  if (tube.curve.closed) return undefined;
  const { points } = rows;
  const curve = side ? tube.curve : reverseCurve(tube.curve);
  const noise = Math.sqrt(tube.variance[side * (tube.variance.length - 1)] * (points.dim - 1));
  const free = new Set(indicesWhere(points.n, (i) => !isInlier(eStep, i)));
  let place = rowOf(curve.vertices, curve.vertices.n - 1);
  let heading = segmentDirection(curve, curve.vertices.n - 2);
  const chain: number[] = [];
  while (chain.length < MAX_ROWS) {
    let [next, least] = [-1, Infinity];
    for (const i of free) {
      let [squared, ahead] = [0, 0];
      for (let j = 0; j < points.dim; j++) {
        const step = points.data[i * points.dim + j] - place[j];
        squared += step * step;
        ahead += step * heading[j];
      }
      const length = Math.sqrt(squared);
      if (length < MIN_STEP * noise || length > MAX_STEP * curve.length + 6 * noise) continue;
      if (ahead < MIN_COSINE * length) continue;
      const cost = length + TURN_COST * (length - ahead);
      if (cost < least) [next, least] = [i, cost];
    }
    if (next < 0) break;
    const step = rowOf(points, next).map((x, j) => x - place[j]);
    // Blend with the previous heading, since a step that is short relative to the noise has a noisy direction.
    const blend = step.map((x, j) => x + 4 * noise * heading[j]);
    heading = blend.map((x) => x / Math.sqrt(dot(blend, blend)));
    place = rowOf(points, next);
    free.delete(next);
    chain.push(next);
  }
  if (chain.length === 0) return undefined;
  const grown = createCurve(concatRows([curve.vertices, selectRows(points, chain)]));
  return carryOver(state, rows, side ? grown : reverseCurve(grown), chain);
}
