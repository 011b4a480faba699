import { orderAgreement } from "@principal-curves/core";
import { betweenPins, sum } from "@principal-curves/core/internal";
import { type Contact, findContacts, meeting } from "./contacts.js";
import { findGaps, type Gap } from "./gaps.js";
import type { Rows } from "./rows.js";
import type { State } from "./state.js";
import { along, isFitted, type Tube } from "./tube.js";
import { onState } from "./wasm.js";

/** The prices that a tube pays, in log-likelihood, for what likelihood is blind to. */
export type Prices = {
  /** For its degrees of freedom, and for bending at all. */
  freedom: number;
  /** For rows whose position is ambiguous. */
  ambiguity: number;
  /** For having ends, at leaves or at junctions. */
  ends: number;
  /** For forking. */
  junctions: number;
  /** For meeting itself without crossing. */
  touches: number;
  /** For stretches through empty space. */
  gaps: number;
  /** For going against the rows' times, or on past pinned ends. */
  guidance: number;
};

/** A score and its parts. */
export interface Merit {
  /** The log-likelihood, less all the prices. */
  readonly score: number;
  readonly logLikelihood: number;
  readonly prices: Readonly<Prices>;
  /** The share of rows whose position is ambiguous. */
  readonly ambiguity: number;
}

/** A state and its merit. */
export interface Candidate extends State, Merit {
  readonly contacts: Contact[];
  readonly gaps: Gap[];
}

/** The price of a parameter when whole curves are compared: between Akaike's and Schwarz's. */
const PARAMETER_PRICE = 2;
/** The price of an ambiguous row, per direction across the curve. It outweighs what a snake gains. */
const AMBIGUITY_PRICE = 1.5;
/** With this share of its rows ambiguous a curve is a snake, and that price soars. */
const SNAKE = 0.2;
/** What a curve gains, for each row within a standard deviation of a crossing, by turning back there. */
const TOUCH_PRICE = 3;
/** What an open curve gains, per direction, by breaking a loop at a corner or a crossing. */
const BREAK_GAIN = { fixed: 6, perRow: 0.05 };
/**
 * The price of a fork, in units of log n. Real noise is clumpy, and beyond the plane it is also flattened, so there small
 * branches and cycles gain more by tracing it.
 */
const FORK_PRICE = { inPlane: 3, beyond: 10 };
/** Times are taken as rough, so that the last bit of agreement does not outweigh the rows themselves. */
const ROUGH_TIME = 0.1;

/** Among so many tries, chance alone gives some bend a small lead over the line. */
function freedomPrice({ df, clutter }: Tube, { points, observations }: Rows): number {
  // Akaike's 1, and his 1 again with the correction for few rows.
  const perDf = (points.dim - 1) * (PARAMETER_PRICE - 1 + 1 / Math.max(0.1, 1 - df / (observations * (1 - clutter))));
  return perDf * df + (Math.log(points.n) / 2) * Math.max(0, Math.min(1, df - 2.5));
}

/** The price of so many members, of which this share is ambiguous. */
export function ambiguityPrice(ambiguity: number, members: number, { points }: Rows): number {
  return AMBIGUITY_PRICE * (points.dim - 1) * members * ambiguity * (1 + (ambiguity / SNAKE) ** 4);
}

/** The price of one fork. */
export function junctionPrice({ points, observations }: Rows): number {
  return (points.dim > 2 ? FORK_PRICE.beyond : FORK_PRICE.inPlane) * Math.log(observations);
}

/** An open curve can imitate a loop, and gains by breaking it in the best place. */
function endPrice(tube: Tube, rows: Rows): number {
  const { n, dim } = rows.points;
  if (tube.curve.closed) return 0;
  const meets = tube.joined.includes(true) ? 0 : meeting(tube, n);
  return Math.log(n) + PARAMETER_PRICE + meets * (dim - 1) * (BREAK_GAIN.fixed + BREAK_GAIN.perRow * n);
}

/** The likelihood counts only the nearer strand, so it favours a near miss over a crossing. */
function touchPrice(
  { curve, variance, density, joined }: Tube,
  contacts: Contact[],
  { points, observations }: Rows,
): number {
  if (contacts.length === 0) return 0;
  const [varianceAt, densityAt] = [variance, density].map((profile) => along(curve, profile));
  const atJunction = ({ from, to }: Contact): boolean => (joined[0] && from === 0) || (joined[1] && to >= curve.length);
  const prices = contacts
    .filter((contact) => !atJunction(contact))
    .map(({ from, to, touch }) => {
      const middle = (from + to) / 2;
      const rows = observations * densityAt(middle) * Math.sqrt(varianceAt(middle));
      return touch * (PARAMETER_PRICE * points.dim + TOUCH_PRICE * rows);
    });
  return sum(prices);
}

/**
 * The likelihood already charges a gap about its evidence. The two longest pay that again, less what chance gives.
 * Any more show that the rows are patchy, so theirs is paid back: a dashed ring is a ring.
 */
function gapPrice(gaps: Gap[], { points }: Rows): number {
  return sum(gaps.map(({ evidence }, rank) => (rank < 2 ? evidence - Math.log(points.n) : -evidence)));
}

function guidancePrice({ tube: { curve }, seen }: State, { time, ends, points }: Rows): number {
  const surplus = ends ? Math.max(0, 1 - betweenPins(curve, ends).length / curve.length) : 0;
  if (!time) return points.n * surplus;
  const known = time.reduce((count, value) => count + Number(!Number.isNaN(value)), 0);
  // The log-likelihood of the times if they are a noisy function of position.
  const unexplained = known < 2 ? 1 : 1 - orderAgreement(seen.lambda, time, curve.closed) ** 2;
  return points.n * surplus + (known / 2) * Math.log(unexplained + ROUGH_TIME);
}

/** The one objective, by which lines, curves and loops are all compared. It depends on the state and the rows alone. */
export function scored(state: State, rows: Rows): Candidate {
  const { tube, seen } = state;
  const assessed = onState("assess", state, rows);
  const [ambiguity] = assessed.ambiguity;
  const [contacts, gaps] = [findContacts(tube), findGaps(state, rows)];
  const logLikelihood = seen.logLikelihood + assessed.bendCorrection[0];
  const prices = {
    freedom: freedomPrice(tube, rows),
    ambiguity: ambiguityPrice(ambiguity, rows.observations * (1 - tube.clutter), rows),
    ends: endPrice(tube, rows),
    junctions: 0,
    touches: touchPrice(tube, contacts, rows),
    gaps: gapPrice(gaps, rows),
    guidance: guidancePrice(state, rows),
  };
  const score = isFitted(tube) ? logLikelihood - sum(Object.values(prices)) : -Infinity;
  return { tube, seen, score, logLikelihood, prices, ambiguity, contacts, gaps };
}
