import type { Chain } from "./chains.js";
import { CANDIDATES } from "./patch.js";
import type { Sketch } from "./sketch.js";

/** The rows of a chain, and its responsibility for each, given that the row is an inlier. */
export interface Share {
  rows: number[];
  shares: number[];
  /** Posterior probability that each row is an inlier. */
  member: number[];
}

/** A row is left out of a chain if its posterior probability of belonging to it is below this. */
const MIN_PROBABILITY = 0.002;

/** Assigns rows to chains: by responsibility if `soft`, and otherwise wholly to the chain of the strongest segment. */
export function sharesOf(sketch: Sketch, chains: readonly Chain[], soft: boolean): Share[] {
  const { near, intensities, intensity, field } = sketch;
  const chainOf = new Int32Array(sketch.byId.length).fill(-1);
  for (const [c, { segments }] of chains.entries()) for (const { id } of segments) chainOf[id] = c;
  const found = chains.map((): Share => ({ rows: [], shares: [], member: [] }));
  for (let i = 0; i < intensity.length; i++) {
    const member = intensity[i] / (intensity[i] + field.clutter[i]);
    for (let k = i * CANDIDATES; k < i * CANDIDATES + (soft ? CANDIDATES : 1) && near[k] >= 0; k++) {
      const ofChain = found[chainOf[near[k]]];
      const share = soft ? intensities[k] / intensity[i] : 1;
      if (!ofChain || !(share * member > MIN_PROBABILITY)) continue;
      if (ofChain.rows[ofChain.rows.length - 1] === i) ofChain.shares[ofChain.rows.length - 1] += share;
      else {
        ofChain.rows.push(i);
        ofChain.shares.push(share);
        ofChain.member.push(member);
      }
    }
  }
  return found;
}
