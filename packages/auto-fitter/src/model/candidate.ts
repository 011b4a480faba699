import type { Sketch } from "@principal-curves/skeleton";
import type { Contact } from "./contacts.js";
import type { Gap } from "./gaps.js";
import type { Stage } from "./rows.js";
import type { State } from "./state.js";

/**
 * The penalties that are subtracted from a log-likelihood to give a score. Those for gaps and times can be negative.
 */
export type Penalties = {
  /** For its degrees of freedom, and for bending at all. */
  freedom: number;
  /** For rows whose position is ambiguous. */
  ambiguity: number;
  /** For having ends, at leaves or at junctions. */
  ends: number;
  /** For each fork of a network. */
  junctions: number;
  /** For meeting itself without crossing. */
  touches: number;
  /** For stretches through empty space. */
  gaps: number;
  /** For disagreeing with the rows' times, or running beyond pinned ends. */
  guidance: number;
};

/** One curve of a candidate: its tube, its share of the sample, and its terms of the score. */
export interface Branch extends State, Stage {
  logLikelihood: number;
  penalties: Penalties;
  /** Fraction of the inliers that are ambiguous: nearly as close to a distant part of the curve as to their own. */
  ambiguity: number;
  contacts: Contact[];
  gaps: Gap[];
  /** In a network: the nodes at its ends, and whether it has too few rows to smooth and keeps its sketched shape. */
  nodes?: readonly number[];
  bare?: boolean;
  /** In a network: −Σ weight·log(share) over its rows, where `share` is its part of a row that others also explain. */
  entropy?: number;
}

/** A network of tubes on a sample, with its score. A line, a curve or a loop is the network with one branch. */
export interface Candidate {
  branches: Branch[];
  /** With several branches, the sketch that says how they meet. */
  sketch?: Sketch;
  stage: Stage;
  logLikelihood: number;
  penalties: Penalties;
  score: number;
}

export const isClosed = ({ branches }: Candidate): boolean => branches.length === 1 && branches[0].tube.curve.closed;
