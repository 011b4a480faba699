// Runs as a walker sees them: which go along with it, and which parts of them it has been along.
import type { Curve, Points } from "@principal-curves/core";
import { dot, pointsAlong, squaredDistance } from "@principal-curves/core/internal";
import { feetWithin, footBetween, headingAt, PARALLEL } from "./near.js";

/** A run that goes along with the walker: where on it that is, and 1 or −1 for the way along it. */
export interface Strand {
  run: number;
  at: number;
  way: number;
}

/** The walker's step, in corridors. */
export const STEP = 0.5;

export const between = (a: Points, b: Points): number => Math.sqrt(squaredDistance(a, 0, b, 0));

export class Strands {
  /** For each step along each run: the number of the walker's step there, from 1, signed by the way; or 0. */
  private readonly used: Int32Array[];

  constructor(
    readonly curves: Curve[],
    readonly corridor: number,
  ) {
    this.used = curves.map(({ length }) => new Int32Array(2 + Math.round(length / (STEP * corridor))));
  }

  placeOf({ run, at, way }: Strand, ahead = 0): Points {
    return pointsAlong(this.curves[run], [at + way * ahead]);
  }

  headingOf({ run, at, way }: Strand): Float64Array {
    return headingAt(this.curves[run], at, this.corridor).map((x) => x * way);
  }

  leftOf({ run, at, way }: Strand): number {
    return way > 0 ? this.curves[run].length - at : at;
  }

  private cellOf({ at }: Strand): number {
    return Math.round(at / (STEP * this.corridor));
  }

  /** The step at which the walker went along what lies just ahead of a strand: negative if the other way, and 0 if never. */
  usedAhead(strand: Strand): number {
    return strand.way * (this.used[strand.run][this.cellOf(strand) + 2 * strand.way] ?? 0);
  }

  /** Whether a run ends within `reach` of its start, and so goes on there. */
  isLap(run: number, reach: number): boolean {
    const { length } = this.curves[run];
    return (
      length > 4 * reach &&
      between(this.placeOf({ run, at: 0, way: 1 }), this.placeOf({ run, at: length, way: 1 })) < reach
    );
  }

  /** Whether the walker has been along little of a run. */
  isFresh(run: number): boolean {
    return this.used[run].filter(Boolean).length < this.used[run].length / 4;
  }

  /** Records that a strand moved at some step. */
  mark(before: Strand, after: Strand, step: number): void {
    const [low, high] = [this.cellOf(before), this.cellOf(after)].sort((a, b) => a - b);
    for (let cell = low; cell <= high; cell++) this.used[after.run][cell] ||= after.way * step;
  }

  /** For each run that is not `taken` and passes a place with a heading, its nearest strand there: an unused one if it can. */
  at(place: Points, heading: Float64Array, taken: ReadonlySet<number>): Strand[] {
    return this.curves.flatMap((curve, run) => {
      const feet = taken.has(run) ? [] : feetWithin(curve, place, 0, this.corridor).sort((a, b) => a.away - b.away);
      const strands = feet.flatMap(({ at }) => {
        const cosine = dot(heading, headingAt(curve, at, this.corridor));
        return Math.abs(cosine) > PARALLEL ? { run, at, way: Math.sign(cosine) } : [];
      });
      return strands.find((strand) => this.isOpen(strand)) ?? strands[0] ?? [];
    });
  }

  /** Whether a strand goes on, where the walker has not been. */
  isOpen(strand: Strand): boolean {
    return this.leftOf(strand) > 0 && this.usedAhead(strand) === 0;
  }

  /** Each run from each of its ends, if that is unused. */
  freeEnds(): Strand[] {
    const ends = this.curves.flatMap(({ length }, run) => [
      { run, at: 0, way: 1 },
      { run, at: length, way: -1 },
    ]);
    return ends.filter((end) => this.isOpen(end));
  }

  /** A strand moved on by at most `reach` to a place, unless it does not pass there. */
  follow(strand: Strand, place: Points, reach: number): Strand | undefined {
    const [from, to] = [strand.at, strand.at + strand.way * reach].sort((a, b) => a - b);
    const { at, away } = footBetween(this.curves[strand.run], place, 0, from, to);
    return away <= this.corridor ? { ...strand, at } : undefined;
  }
}
