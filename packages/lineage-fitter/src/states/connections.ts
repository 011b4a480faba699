// Measures how well each pair of states is connected by their cells.
import { componentScores, distanceOf, dot, rowOf, selectValues, sum } from "@principal-curves/core/internal";
import type { Denoised } from "../denoise.js";
import type { States } from "./states.js";

/** Matrices with a row and a column for each state. */
export interface Connections {
  /** The distance between the centres. */
  lengths: number[][];
  /** The share of the smaller state's links to nearest neighbours that lead to the other, as in PAGA (Wolf et al., 2019). */
  contacts: number[][];
  /**
   * The contact beyond what the overlap of two states explains. Two populations in contact overlap, whereas the pieces
   * of one population that a clustering has cut touch along a sharp border.
   */
  cuts: number[][];
  /** The empty space on the way from the row's state to the column's, plus a penalty if that is against the times. */
  gaps: number[][];
}

/** A state reaches this many standard deviations towards another that it has no contact with. */
const REACH = 1.4;
/** It reaches as far again for each such amount of contact. */
const DOUBLING_CONTACT = 0.035;
/** A smaller state is taken to have this many cells, since its neighbours must lie in other states, however far. */
const MIN_SIZE = 10;
/** Two populations have at most this much contact for each share of cells that lie nearer to the other centre. */
const CONTACT_PER_OVERLAP = 2;
/** The penalty for each stage that a step skips or goes back, as a multiple of its length. */
const STAGE_PENALTY = 4;

/** How a state's cells lie along the line to another: their standard deviation, and how many are past half way. */
interface Scatter {
  spread: number;
  strays: number;
}

function scattersOf(
  { points, weights }: Denoised,
  { members, centres, mass }: States,
  lengths: number[][],
): Scatter[][] {
  const { data, dim } = componentScores(points, { mean: new Float64Array(points.dim), axes: centres });
  const norms = members.map((_, s) => dot(rowOf(centres, s), rowOf(centres, s)));
  return members.map((rows, a) =>
    lengths[a].map((length, b) => {
      let [squares, strays] = [0, 0];
      for (const i of length > 0 ? rows : []) {
        const along = (data[i * dim + b] - data[i * dim + a] + (norms[a] - norms[b]) / 2) / length + length / 2;
        squares += weights[i] * along * along;
        if (along > length / 2) strays++;
      }
      return { spread: Math.sqrt(squares / mass[a]), strays };
    }),
  );
}

/** Links are counted in both directions and the lesser count is used, so that a few doublets make no contact. */
function contactsOf({ neighbours: { rows, squared } }: Denoised, { members, codes }: States): number[][] {
  const counts = members.map(() => new Float64Array(members.length));
  for (let k = 0; k < rows.length; k++) {
    const [a, b] = [codes[Math.floor(k / squared.dim)], codes[rows[k]]];
    if (a >= 0 && b >= 0) counts[a][b]++;
  }
  const links = members.map(({ length }) => squared.dim * Math.max(MIN_SIZE, length));
  return counts.map((to, a) =>
    Array.from(to, (count, b) => Math.min(count, counts[b][a]) / Math.min(links[a], links[b])),
  );
}

/** The mean stage of some cells, or NaN if none has a time. */
function meanStage({ stages, weights }: Denoised, rows: Int32Array): number {
  if (!stages) return Number.NaN;
  const timed = rows.filter((i) => !Number.isNaN(stages[i]));
  return dot(selectValues(stages, timed), selectValues(weights, timed)) / sum(selectValues(weights, timed));
}

export function connectionsOf(cells: Denoised, states: States): Connections {
  const { centres, members } = states;
  const lengths = members.map((_, a) => members.map((_, b) => distanceOf(centres, a, b)));
  const [scatters, contacts] = [scattersOf(cells, states, lengths), contactsOf(cells, states)];
  const stages = members.map((rows) => meanStage(cells, rows));
  const gaps = lengths.map((from, a) =>
    from.map((length, b) => {
      const reach = REACH * (1 + contacts[a][b] / DOUBLING_CONTACT) * (scatters[a][b].spread + scatters[b][a].spread);
      // A step may go on by 0 or 1 stage, give or take a half.
      const missed = Math.max(0, Math.abs(stages[b] - stages[a] - 0.5) - 1) || 0;
      return Math.max(0, length - reach) + STAGE_PENALTY * missed * length;
    }),
  );
  const cuts = contacts.map((from, a) =>
    from.map((contact, b) => {
      const overlap = (scatters[a][b].strays + scatters[b][a].strays) / Math.min(members[a].length, members[b].length);
      return Math.max(0, contact - CONTACT_PER_OVERLAP * overlap);
    }),
  );
  return { lengths, contacts, cuts, gaps };
}
