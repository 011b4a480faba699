import type { Curve } from "@principal-curves/core";
import { drain, selectRows, sum } from "@principal-curves/core/internal";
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
import { among, begin, relax } from "../model/relax.js";
import { describeRows, type Rows } from "../model/rows.js";
import { scored } from "../model/score.js";
import type { State } from "../model/state.js";
import { isFitted, type Tube } from "../model/tube.js";
import { settled } from "../moves/moves.js";
import { climb, SMOOTHING } from "../search/climb.js";
import type { Stage } from "../search/stages.js";

/** One curve of a network, with the part of a stage that is its own. */
export interface Branch extends Stage {
  best: State;
  nodes: readonly number[];
  /** Whether it has too few rows to be smoothed, and is left as it was sketched. */
  bare: boolean;
}

const FEWEST_ROWS = 6;
/** The first bandwidth: fine enough to keep the corners, since tuning soon widens it elsewhere. */
const FIRST_BANDWIDTH = { noises: 2, rows: 4 };

const joinsOf = (chain: Chain): Tube["joined"] => {
  const [first, last] = endsOf(chain).map((end) => !isLeaf(end) && !isRing(chain));
  return [first, last];
};

/** A tube of even noise and density about a chain. */
function bareTube(curve: Curve, chain: Chain, radius: number): Tube {
  const even = (value: number): Float64Array => curve.arcLength.map(() => value);
  const variance = even((chain.noise * radius) ** 2);
  const profiles = { variance, density: even(1 / curve.length), bandwidth: even(curve.length) };
  return { curve, ...profiles, stiffness: 1, clutter: 0.1, df: curve.vertices.n, joined: joinsOf(chain) };
}

/** The bandwidth to begin with at each vertex of a chain. */
function firstBandwidth({ segments }: Chain, curve: Curve, radius: number): Float64Array {
  const own = segments.map(
    ({ noise, length, mass }) =>
      radius *
      Math.max(FIRST_BANDWIDTH.noises * noise, (FIRST_BANDWIDTH.rows * length) / (mass + FIRST_BANDWIDTH.rows)),
  );
  const at = (k: number): number => own[Math.max(0, Math.min(own.length - 1, k))];
  return curve.arcLength.map((_, k) => Math.sqrt(at(k - 1) * at(k)));
}

function fitChain(curve: Curve, chain: Chain, rows: Rows, member: Float64Array): State | undefined {
  if (chain.mass < FEWEST_ROWS || rows.points.n < FEWEST_ROWS) return undefined;
  const first = relax(begin(curve, firstBandwidth(chain, curve, rows.radius), rows, member, joinsOf(chain)), rows, 1, {
    tune: true,
  });
  return isFitted(first.tube) ? drain(climb(scored(settled(first, rows), rows), rows, SMOOTHING)) : undefined;
}

/**
 * A tube for each chain of a sketch that is among the stage's rows. If `soft`, the rows where chains overlap are shared
 * between them, which keeps them from being pushed apart. Each branch takes the clutter to fill only the part of the
 * volume that matches its part of the clutter.
 */
export function branchesOf(sketch: Sketch, { sample, view, rows: all }: Stage, soft: boolean): Branch[] {
  const chains = chainsOf(sketch).filter(({ length }) => length > 0);
  const { curves, nodes } = networkOf(sketch, chains);
  return sharesOf(sketch, chains, soft).map(({ rows: own, shares, member }, c) => {
    const weigh = (weights: Float64Array): Float64Array => Float64Array.from(own, (i, k) => weights[i] * shares[k]);
    const evidence = weigh(all.weights);
    const strays = sum(evidence.map((weight, k) => weight * (1 - member[k])));
    const part = Math.min(1, Math.max(0.5, strays) / sketch.field.mass);
    const ownView = { ...view, widths: view.widths.with(0, part * view.widths[0]) };
    const rows = describeRows(selectRows(all.points, own), evidence, 1, ownView, all);
    const fitted = fitChain(curves[c], chains[c], rows, Float64Array.from(member));
    const sources = Int32Array.from(own, (i) => sample.rows[i]);
    return {
      sample: { points: selectRows(sample.points, own), weights: weigh(sample.weights), rows: sources, complete: true },
      view: ownView,
      rows,
      best: fitted ?? among(bareTube(curves[c], chains[c], all.radius), rows),
      nodes: nodes[c],
      bare: !fitted,
    };
  });
}
