import { PARAMETER_PENALTY, settle } from "./patch.js";
import { type Segment, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** Maximum EM iterations for an edit, and the minimum gain in score for it to be kept. */
const MAX_ROUNDS = 14;
const MIN_GAIN = 0.5;

/** A local change to a sketch, which is rolled back unless it improves the score. */
export class Edit {
  private readonly firstNew: number;
  private readonly removed: Segment[] = [];
  private readonly free: Vertex[] = [];
  private readonly activated: Segment[] = [];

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

  /** Marks a segment's mass and variance for refitting, and includes its rows in the refit. */
  activate(segment: Segment): void {
    this.activated.push(segment);
  }

  /** Adds a segment, unless its ends coincide or are already joined. */
  add(first: Vertex, last: Vertex, mass: number, variance: number): void {
    const twin = first.segments.find((segment) => segment.otherEnd(first) === last);
    if (twin) this.activate(twin);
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

  /** Replaces several vertices by one new vertex. */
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

  /** The vertex at a fraction of a segment's length: an end if one is near, and otherwise a new vertex. */
  vertexOn(segment: Segment, share: number): Vertex {
    this.activate(segment);
    const isNearEnd = Math.min(share, 1 - share) * segment.length <= 2 * segment.scale;
    return isNearEnd ? this.release(segment.ends[Math.round(share)]) : this.split(segment, share);
  }

  /** Refits the changed part, and keeps the edit if the score rises or if `forced`. Returns whether it was kept. */
  finish(forced = false): boolean {
    const { sketch, removed } = this;
    const added = sketch.byId.slice(this.firstNew).filter(({ alive }) => alive);
    const free = this.free.filter(({ segments }) => segments.length > 0);
    const active = [...added];
    for (const segment of this.activated) if (segment.alive && !active.includes(segment)) active.push(segment);
    for (const { segments } of free)
      for (const segment of segments) if (!active.includes(segment)) active.push(segment);

    const penalised: Vertex[] = [];
    const rows = sketch.rowsOf([...removed, ...active]);
    let before = 0;
    for (let k = 0; k < rows.length; k++) before += sketch.rowScores[rows[k]];
    for (const segment of [...removed, ...active]) {
      for (const end of segment.ends) if (!penalised.includes(end)) penalised.push(end);
      if (segment.id < this.firstNew) before -= segment.mass + 2 * PARAMETER_PENALTY;
    }
    for (const { penalty } of penalised) before -= penalty;

    const goal = forced ? -Infinity : before + MIN_GAIN;
    const patch = { active, free, penalised, rows };
    const kept = settle(sketch, patch, forced ? MAX_ROUNDS / 2 : MAX_ROUNDS, goal) > goal;
    if (kept) for (const { segments } of penalised) for (const segment of segments) segment.tried = false;
    else {
      for (const segment of added) sketch.remove(segment);
      for (const segment of removed) sketch.restore(segment);
      sketch.byId.length = this.firstNew;
    }
    return kept;
  }
}
