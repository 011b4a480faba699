import type { Chain } from "./chains.js";
import { KEPT } from "./patch.js";
import type { Sketch } from "./sketch.js";

/** The rows of a chain, and its share of each as against the other chains. */
export interface Share {
  rows: number[];
  shares: number[];
  /** The chance that each is not clutter. */
  member: number[];
}

/** A row with less chance than this of belonging to a chain is none of its rows. */
const FAINT = 0.002;

/** Shares out the rows among the chains. Unless `soft`, each goes whole to the chain of its strongest segment. */
export function sharesOf(sketch: Sketch, chains: readonly Chain[], soft: boolean): Share[] {
  const { near, intensities, intensity, field } = sketch;
  const chainOf = new Int32Array(sketch.byId.length).fill(-1);
  for (const [c, { segments }] of chains.entries()) for (const { id } of segments) chainOf[id] = c;
  const found = chains.map((): Share => ({ rows: [], shares: [], member: [] }));
  for (let i = 0; i < intensity.length; i++) {
    const member = intensity[i] / (intensity[i] + field.clutter[i]);
    for (let k = i * KEPT; k < i * KEPT + (soft ? KEPT : 1) && near[k] >= 0; k++) {
      const own = found[chainOf[near[k]]];
      const share = soft ? intensities[k] / intensity[i] : 1;
      if (!own || !(share * member > FAINT)) continue;
      if (own.rows[own.rows.length - 1] === i) own.shares[own.rows.length - 1] += share;
      else {
        own.rows.push(i);
        own.shares.push(share);
        own.member.push(member);
      }
    }
  }
  return found;
}
