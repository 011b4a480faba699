// Cursors on the runs, and a record of which parts of each run the greedy walk in `walk.ts` has visited.
import type { Curve, Points } from "@principal-curves/core";
import { distanceOf, dot, pointsAlong, squaredDistance } from "@principal-curves/core/internal";
import { BoxIndex } from "./box-index.js";
import { maxGapOf } from "./closure.js";
import { headingAt, MIN_PARALLEL_COSINE, projectBetween, projectionsWithin } from "./local-projection.js";

/** A position `at` on a run, and a direction of travel along it, 1 or −1. */
export interface Cursor {
  run: number;
  at: number;
  direction: number;
}

/** The step length of the walk, in corridors. */
export const STEP = 0.5;

/** The walk crosses a gap of this many corridors or steps of the next run, up to `share` of that run's length. */
const GAP = { corridors: 2, steps: 4, share: 1 / 6 };

export const between = (a: Points, b: Points): number => Math.sqrt(squaredDistance(a, 0, b, 0));

export class RunSet {
  /** For each cell of each run: the walk's step number there, from 1, signed by direction; or 0 if unvisited. */
  private readonly visited: Int32Array[];
  private readonly index: BoxIndex;
  /** A cursor leading inwards from each end of each run. */
  private readonly ends: Cursor[];
  private readonly endIndex: BoxIndex;

  constructor(
    readonly curves: Curve[],
    readonly corridor: number,
  ) {
    this.visited = curves.map(({ length }) => new Int32Array(1 + Math.round(length / (STEP * corridor))));
    this.index = new BoxIndex(
      curves.map(({ vertices }) => vertices),
      () => corridor,
    );
    this.ends = curves.flatMap(({ length }, run) => [
      { run, at: 0, direction: 1 },
      { run, at: length, direction: -1 },
    ]);
    this.endIndex = new BoxIndex(
      this.ends.map((end) => this.pointOf(end)),
      (end) => this.maxGapBefore(end >> 1),
    );
  }

  pointOf({ run, at, direction }: Cursor, ahead = 0): Points {
    return pointsAlong(this.curves[run], [at + direction * ahead]);
  }

  headingOf({ run, at, direction }: Cursor): Float64Array {
    return headingAt(this.curves[run], at, this.corridor).map((x) => x * direction);
  }

  remaining({ run, at, direction }: Cursor): number {
    return direction > 0 ? this.curves[run].length - at : at;
  }

  private cellOf({ at }: { at: number }): number {
    return Math.round(at / (STEP * this.corridor));
  }

  /** The step at which the cell just ahead was visited: negative if in the opposite direction, and 0 if never. */
  visitedAhead(cursor: Cursor): number {
    const cells = this.visited[cursor.run];
    return (
      cursor.direction * cells[Math.max(0, Math.min(cells.length - 1, this.cellOf(cursor) + 2 * cursor.direction))]
    );
  }

  /** Whether a run ends within `reach` of its start, and so continues there. */
  isLap(run: number, reach: number): boolean {
    const { length } = this.curves[run];
    return (
      length > 4 * reach &&
      between(this.pointOf({ run, at: 0, direction: 1 }), this.pointOf({ run, at: length, direction: 1 })) < reach
    );
  }

  /** Whether a cursor is at an end of its run that lies too far from the other end for the run to be a lap. */
  isAcrossGap({ run, at }: Cursor): boolean {
    const { length, vertices } = this.curves[run];
    const maxGap = maxGapOf(length, length / vertices.n, this.corridor);
    return (at === 0 || at === length) && distanceOf(vertices, 0, vertices.n - 1) > maxGap;
  }

  private isMostlyUnvisited(run: number): boolean {
    return this.visited[run].filter(Boolean).length < this.visited[run].length / 4;
  }

  /** Marks the cells between two cursors as visited at `step`. */
  mark(before: Cursor, after: Cursor, step: number): void {
    const [low, high] = [this.cellOf(before), this.cellOf(after)].sort((a, b) => a - b);
    for (let cell = low; cell <= high; cell++) this.visited[after.run][cell] ||= after.direction * step;
  }

  /** A cursor on each run, not `taken`, that passes `point` parallel to `heading`: the nearest, unvisited first. */
  at(point: Points, heading: Float64Array, taken: ReadonlySet<number>): Cursor[] {
    return this.index.around(point).flatMap((run) => {
      const curve = this.curves[run];
      const nearby = taken.has(run)
        ? []
        : projectionsWithin(curve, point, 0, this.corridor).sort((a, b) => a.distance - b.distance);
      const cursors = nearby.flatMap(({ at }) => {
        const cosine = dot(heading, headingAt(curve, at, this.corridor));
        return Math.abs(cosine) > MIN_PARALLEL_COSINE ? { run, at, direction: Math.sign(cosine) } : [];
      });
      return cursors.find((cursor) => this.isUnvisited(cursor)) ?? cursors[0] ?? [];
    });
  }

  /** Whether the run continues ahead of a cursor, unvisited. */
  isUnvisited(cursor: Cursor): boolean {
    return this.remaining(cursor) > 0 && this.visitedAhead(cursor) === 0;
  }

  private maxGapBefore(run: number): number {
    const { length, vertices } = this.curves[run];
    return Math.min(GAP.share * length, Math.max(GAP.corridors * this.corridor, (GAP.steps * length) / vertices.n));
  }

  /** The unvisited ends of runs that can be reached from a point across a short gap, the nearest first. */
  endsNear(point: Points): Cursor[] {
    const ends = this.endIndex.around(point).flatMap((k) => {
      const [end, gap] = [this.ends[k], between(point, this.pointOf(this.ends[k]))];
      return this.isUnvisited(end) && gap <= this.maxGapBefore(end.run) ? { end, gap } : [];
    });
    return ends.sort((a, b) => a.gap - b.gap).map(({ end }) => end);
  }

  /** The `count` nearest ends of runs that are mostly unvisited, at any distance. */
  freshEnds(point: Points, count: number): Cursor[] {
    const isFresh = (k: number): boolean => this.isUnvisited(this.ends[k]) && this.isMostlyUnvisited(k >> 1);
    return this.endIndex.nearest(point, count, Infinity, isFresh).map((k) => this.ends[k]);
  }

  /** Whether the walk has followed a run to within `reach` of a point. */
  hasPassed(point: Points, reach: number): boolean {
    const isPassed = (run: number): boolean =>
      projectionsWithin(this.curves[run], point, 0, reach).some(
        ({ at }) => this.visited[run][this.cellOf({ at })] !== 0,
      );
    return reach > 0 && this.index.nearest(point, 1, reach, isPassed).length > 0;
  }

  /** Advances a cursor by at most `reach` to the projection of `point`. Undefined if that is outside the corridor. */
  follow(cursor: Cursor, point: Points, reach: number): Cursor | undefined {
    const [from, to] = [cursor.at, cursor.at + cursor.direction * reach].sort((a, b) => a - b);
    const { at, distance } = projectBetween(this.curves[cursor.run], point, 0, from, to);
    return distance <= this.corridor ? { ...cursor, at } : undefined;
  }
}
