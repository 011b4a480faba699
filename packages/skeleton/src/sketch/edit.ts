import { PARAMETER_PRICE, settle } from "./patch.js";
import { type Segment, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** An edit is refitted for at most this many rounds, and is kept if it gains this much. */
const ROUNDS = 14;
const LEAST_GAIN = 0.5;

/** A change to a sketch, which can be taken back. */
export class Edit {
  private readonly firstNew: number;
  private readonly removed: Segment[] = [];
  private readonly free: Vertex[] = [];
  private readonly loosened: Segment[] = [];

  constructor(private readonly sketch: Sketch) {
    this.firstNew = sketch.byId.length;
  }

  /** A new vertex, which is free. */
  vertex(at: number[]): Vertex {
    return this.release(new Vertex(at));
  }

  /** Lets a vertex move. */
  release(vertex: Vertex): Vertex {
    if (!this.free.includes(vertex)) this.free.push(vertex);
    return vertex;
  }

  /** Lets a segment's mass and noise change, and opens its rows to the edit. */
  loosen(segment: Segment): void {
    this.loosened.push(segment);
  }

  /** Adds a segment, unless its ends are one or are joined already. */
  add(first: Vertex, last: Vertex, mass: number, variance: number): void {
    const twin = first.segments.find((segment) => segment.otherEnd(first) === last);
    if (twin) this.loosen(twin);
    else if (first !== last) this.sketch.add(first, last, mass, variance);
  }

  remove(segment: Segment): void {
    this.sketch.remove(segment);
    if (segment.id < this.firstNew) this.removed.push(segment);
  }

  /** Moves an end of a segment to another vertex. */
  reattach(segment: Segment, from: Vertex, to: Vertex): void {
    this.remove(segment);
    this.add(segment.otherEnd(from), to, segment.mass, segment.variance);
  }

  /** Puts one new vertex in the place of several. */
  merge(vertices: readonly Vertex[], at: number[]): void {
    const merged = this.vertex(at);
    for (const vertex of vertices) {
      for (const segment of vertex.segments) {
        if (vertices.includes(segment.otherEnd(vertex))) this.remove(segment);
        else this.reattach(segment, vertex, merged);
      }
    }
  }

  /** Cuts a segment in two at a new vertex. */
  split(segment: Segment, share: number): Vertex {
    const middle = this.vertex(segment.pointAt(share));
    this.remove(segment);
    this.add(segment.ends[0], middle, share * segment.mass, segment.variance);
    this.add(middle, segment.ends[1], (1 - share) * segment.mass, segment.variance);
    return middle;
  }

  /** The vertex at a share of a segment: one of its ends if that is near, and otherwise a new one. */
  vertexOn(segment: Segment, share: number): Vertex {
    this.loosen(segment);
    const isNearEnd = Math.min(share, 1 - share) * segment.length <= 2 * segment.grain;
    return isNearEnd ? this.release(segment.ends[Math.round(share)]) : this.split(segment, share);
  }

  /** Refits what was changed. It keeps the edit if that raises the merit or if `forced`, and returns whether it did. */
  finish(forced = false): boolean {
    const { sketch, removed } = this;
    const added = sketch.byId.slice(this.firstNew).filter(({ alive }) => alive);
    const free = this.free.filter(({ segments }) => segments.length > 0);
    const loose = [...added];
    for (const segment of this.loosened) if (segment.alive && !loose.includes(segment)) loose.push(segment);
    for (const { segments } of free) for (const segment of segments) if (!loose.includes(segment)) loose.push(segment);

    const priced: Vertex[] = [];
    const rows = sketch.rowsOf([...removed, ...loose]);
    let before = 0;
    for (let k = 0; k < rows.length; k++) before += sketch.merits[rows[k]];
    for (const segment of [...removed, ...loose]) {
      for (const end of segment.ends) if (!priced.includes(end)) priced.push(end);
      if (segment.id < this.firstNew) before -= segment.mass + 2 * PARAMETER_PRICE;
    }
    for (const { price } of priced) before -= price;

    const goal = forced ? -Infinity : before + LEAST_GAIN;
    const patch = { loose, free, priced, rows, near: sketch.near, moved: true };
    const kept = settle(sketch, patch, forced ? ROUNDS / 2 : ROUNDS, goal) > goal;
    if (kept) for (const { segments } of priced) for (const segment of segments) segment.tried = false;
    else {
      for (const segment of added) sketch.remove(segment);
      for (const segment of removed) sketch.restore(segment);
      sketch.byId.length = this.firstNew;
    }
    return kept;
  }
}
