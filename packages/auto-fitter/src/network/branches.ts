import type { Curve } from "@principal-curves/core";
import { selectRows, selectValues, sum } from "@principal-curves/core/internal";
import {
  type Chain,
  chainsOf,
  endsOf,
  isLeaf,
  isRing,
  networkOf,
  type Sketch,
  sharesOf,
} from "@principal-curves/skeleton/internal";
import type { Branch } from "../model/candidate.js";
import { among, begin, relax } from "../model/relax.js";
import { describeRows, type Rows, type Stage } from "../model/rows.js";
import { assessed } from "../model/score.js";
import type { State } from "../model/state.js";
import { isFitted, type Tube } from "../model/tube.js";
import { settled } from "../moves/moves.js";

const MIN_ROWS = 6;
/** Initial bandwidth, in σ and in row spacings. It is small enough to keep corners; tuning widens it elsewhere. */
const FIRST_BANDWIDTH = { sigmas: 2, rows: 4 };

const joinsOf = (chain: Chain): Tube["joined"] => {
  const [first, last] = endsOf(chain).map((end) => !isLeaf(end) && !isRing(chain));
  return [first, last];
};

/** A tube with constant noise and density about a chain. */
function bareTube(curve: Curve, chain: Chain, radius: number): Tube {
  const even = (value: number): Float64Array => curve.arcLength.map(() => value);
  const variance = even((chain.noise * radius) ** 2);
  const profiles = { variance, density: even(1 / curve.length), bandwidth: even(curve.length) };
  return { curve, ...profiles, stiffness: 1, clutter: 0.1, df: curve.vertices.n, joined: joinsOf(chain) };
}

function firstBandwidth({ segments }: Chain, curve: Curve, radius: number): Float64Array {
  const widths = segments.map(
    ({ noise, length, mass }) =>
      radius *
      Math.max(FIRST_BANDWIDTH.sigmas * noise, (FIRST_BANDWIDTH.rows * length) / (mass + FIRST_BANDWIDTH.rows)),
  );
  const at = (k: number): number => widths[Math.max(0, Math.min(widths.length - 1, k))];
  return curve.arcLength.map((_, k) => Math.sqrt(at(k - 1) * at(k)));
}

function fitChain(curve: Curve, chain: Chain, rows: Rows, member: Float64Array): State | undefined {
  if (chain.mass < MIN_ROWS || rows.points.n < MIN_ROWS) return undefined;
  const start = begin(curve, firstBandwidth(chain, curve, rows.radius), rows, member, joinsOf(chain));
  const first = relax(start, rows, 1, { tune: true });
  return isFitted(first.tube) ? settled(first, rows) : undefined;
}

/**
 * Fits a tube to each chain of a sketch on the stage's rows. Rows where chains overlap are shared by
 * responsibility, which keeps the chains from repelling each other. Each branch's clutter volume is scaled by its share
 * of the clutter rows, so that the clutter's density is the same for all.
 */
export function branchesOf(sketch: Sketch, { level, sample, view, rows: all }: Stage): Branch[] {
  const chains = chainsOf(sketch).filter(({ length }) => length > 0);
  const { curves, nodes } = networkOf(sketch, chains);
  return sharesOf(sketch, chains, true).map(({ rows: assigned, shares, member }, c) => {
    const weigh = (weights: Float64Array): Float64Array =>
      Float64Array.from(assigned, (i, k) => weights[i] * shares[k]);
    const evidence = weigh(all.weights);
    const outliers = sum(evidence.map((weight, k) => weight * (1 - member[k])));
    const part = Math.min(1, Math.max(0.5, outliers) / sketch.field.mass);
    const branchView = { ...view, widths: view.widths.with(0, part * view.widths[0]) };
    const time = all.time && selectValues(all.time, assigned);
    const rows = { ...describeRows(selectRows(all.points, assigned), evidence, 1, branchView, all), time };
    const fitted = fitChain(curves[c], chains[c], rows, Float64Array.from(member));
    const sources = Int32Array.from(assigned, (i) => sample.rows[i]);
    const points = selectRows(sample.points, assigned);
    const own = { points, weights: weigh(sample.weights), rows: sources, complete: true };
    const state = fitted ?? among(bareTube(curves[c], chains[c], all.radius), rows);
    const entropy = -sum(evidence.map((weight, k) => weight * Math.log(shares[k])));
    return {
      ...assessed(state, { level, sample: own, view: branchView, rows }),
      nodes: nodes[c],
      bare: !fitted,
      entropy,
    };
  });
}
