import {
  createDoubles,
  createIntegers,
  Doubles,
  give,
  giveIntegers,
  Integers,
  takeDoubles,
  takeFlag,
  takeIntegers,
} from "@principal-curves/core/assembly/host";
import { greater, indices } from "@principal-curves/core/assembly/numbers";
import { createPoints, Points, selectRows, squaredDistance, takePoints } from "@principal-curves/core/assembly/points";
import { findRoute, JoinCosts } from "@principal-curves/skeleton/assembly/route";

/** Cost of a right-angle turn, in lengths of the join. Above ½, a crossing is cheaper than a near miss. */
const TURN_COST: f64 = 1;
/** The value of 1 − cos(turn) assumed at an end whose direction is unknown. */
const TYPICAL_TURN: f64 = 0.2;

/** Pieces of curve, as passed by `joinPieces`. Piece k has ends 2k and 2k + 1. */
class Pieces {
  /** The vertices of piece k run from `firsts[k]` up to `firsts[k + 1]`. */
  readonly vertices: Points = takePoints("vertices");
  readonly firsts: Integers = takeIntegers("firsts");
  /** For each end, the length over which its direction is known. */
  readonly reach: Doubles = takeDoubles("reach");
  readonly worth: Doubles = takeDoubles("worth");

  vertexOf(end: i32): i32 {
    return end & 1 ? this.firsts[(end >> 1) + 1] - 1 : this.firsts[end >> 1];
  }

  lengthOf(piece: i32): f64 {
    let length: f64 = 0;
    for (let v = this.firsts[piece] + 1; v < this.firsts[piece + 1]; v++) {
      length += sqrt(squaredDistance(this.vertices, v - 1, this.vertices, v));
    }
    return length;
  }

  /** Writes an end's outward unit vector to its row of `headings`, and returns whether it has one. */
  findHeading(end: i32, headings: Points): bool {
    const data = this.vertices.data;
    const dim = headings.dim;
    const tip = this.vertexOf(end);
    const inward = end & 1 ? -1 : 1;
    let left = this.reach[end];
    for (let v = tip; v !== this.vertexOf(end ^ 1) && left > 0; v += inward) {
      const length = sqrt(squaredDistance(this.vertices, v, this.vertices, v + inward));
      const share = min(1, left / length);
      for (let j = 0; j < dim; j++)
        headings.data[end * dim + j] += share * (data[v * dim + j] - data[(v + inward) * dim + j]);
      left -= length;
    }
    const size = sqrt(squaredDistance(headings, end, createPoints(1, dim), 0));
    for (let j = 0; size > 0 && j < dim; j++) headings.data[end * dim + j] /= size;
    return size > 0;
  }
}

/** The cost of each join: its length plus, at each end, (length + reach)·(1 − cos(turn)). */
function joinCosts(pieces: Pieces): JoinCosts {
  const data = pieces.vertices.data;
  const dim = pieces.vertices.dim;
  const ends = pieces.reach.length;
  const headings = createPoints(ends, dim);
  const known = new StaticArray<bool>(ends);
  const costs = new JoinCosts(ends >> 1);
  for (let a = 0; a < ends; a++) {
    known[a] = pieces.findHeading(a, headings);
    for (let b = 0, from = pieces.vertexOf(a) * dim; b < a; b++) {
      let squared: f64 = 0;
      let leaving: f64 = 0;
      let arriving: f64 = 0;
      for (let j = 0, to = pieces.vertexOf(b) * dim; j < dim; j++) {
        const step = data[to + j] - data[from + j];
        squared += step * step;
        leaving += step * headings.data[a * dim + j];
        arriving -= step * headings.data[b * dim + j];
      }
      const gap = greater(sqrt(squared), f64.MIN_VALUE);
      const first = (gap + pieces.reach[a]) * (known[a] ? 1 - leaving / gap : TYPICAL_TURN);
      const second = (gap + pieces.reach[b]) * (known[b] ? 1 - arriving / gap : TYPICAL_TURN);
      costs.set(a, b, gap + TURN_COST * (first + second));
    }
  }
  return costs;
}

/** Cost of going directly from position `from` of a route to position `to`; 0 beyond an open end. */
function leg(route: i32[], from: i32, to: i32, costs: JoinCosts, closed: bool): f64 {
  if (!closed && (from < 0 || to >= route.length)) return 0;
  return costs.onward(route[from < 0 ? route.length - 1 : from], route[to < route.length ? to : 0]);
}

/** A route's pieces, minus runs whose detour costs more than their `worth`. Each is under a tenth of the total. */
function dropDetours(tour: Integers, pieces: Pieces, lengths: Doubles, costs: JoinCosts, closed: bool): Integers {
  const route = tour.slice<i32[]>();
  let spare: f64 = 0;
  for (let k = 0; k < route.length; k++) spare += pieces.worth[route[k] >> 1] / 10;
  for (let first = 0; first < route.length; first++) {
    let spent: f64 = 0;
    let worth: f64 = 0;
    let gain: f64 = 0;
    let drop = 0;
    for (let last = first; last < min(route.length, first + route.length - 1) && worth < spare; last++) {
      spent += leg(route, last - 1, last, costs, closed) + lengths[route[last] >> 1];
      worth += pieces.worth[route[last] >> 1];
      const saved =
        spent + leg(route, last, last + 1, costs, closed) - leg(route, first - 1, last + 1, costs, closed) - worth;
      if (!(saved > gain && worth < spare)) continue;
      gain = saved;
      drop = last - first + 1;
    }
    if (drop > 0) route.splice(first, drop);
  }
  const kept = createIntegers(route.length);
  for (let k = 0; k < kept.length; k++) kept[k] = route[k] >> 1;
  return kept;
}

/** Joins pieces into one curve by short, straight joins. Returns the end by which each is entered, and the vertices. */
export function join(): void {
  const pieces = new Pieces();
  const closed = takeFlag("closed");
  const costs = joinCosts(pieces);
  const lengths = createDoubles(pieces.worth.length);
  for (let k = 0; k < lengths.length; k++) lengths[k] = pieces.lengthOf(k);
  let route = createIntegers(0);
  for (let kept = indices(lengths.length); kept.length !== route.length; ) {
    route = findRoute(kept, costs, closed);
    kept = dropDetours(route, pieces, lengths, costs, closed);
  }
  const order = createIntegers(pieces.vertices.n);
  let count = 0;
  for (let k = 0; k < route.length; k++) {
    const step = route[k] & 1 ? -1 : 1;
    for (let v = pieces.vertexOf(route[k]); v !== pieces.vertexOf(route[k] ^ 1) + step; v += step) order[count++] = v;
  }
  giveIntegers("route", route);
  give("vertices", selectRows(pieces.vertices, order.slice<Integers>(0, count)).data);
}
