import type { FitterInput } from "@principal-curves/core";
import type { Sample } from "@principal-curves/core/toolkit";
import { arranged, type MemberSet, memberSets, type View } from "@principal-curves/skeleton";
import { describeRows, inView, narrowView, type Rows } from "../model/rows.js";
import { findResolution, unround } from "../rows/resolution.js";
import type { Search, Trial } from "./climb.js";

/** The search runs on the first, and the smoothness is chosen on the second. The rest serve shapes that need them. */
export const SAMPLE_SIZES = [2000, 8000, 32_000, 128_000];

/** A sample, and how the search sees it. */
export interface Stage {
  sample: Sample;
  view: View;
  rows: Rows;
}

/** A search that says on which stage it scored each candidate. */
export type Staged<Result> = Generator<Trial & Stage, Result, void>;

export function* staged<Result>(run: Search<Result>, stage: Stage): Staged<Result> {
  for (let next = run.next(); ; next = run.next()) {
    if (next.done) return next.value;
    yield { ...next.value, ...stage };
  }
}

/** Samples of growing size in one view, each made when it is first asked for. */
export class Stages {
  readonly view: View;
  /** The rows of the first stage that are not strays. */
  readonly sets: MemberSet[];
  /** Whether the rows may lie in strands that are too fine for a small sample to show. */
  readonly mayHide: boolean;
  private readonly steps?: Float64Array;
  private readonly leastOffset: number;
  private readonly draws: Sample[];
  private readonly made: Stage[];

  /** `first` and `wide` are the smallest sample and its view. */
  constructor(
    readonly input: FitterInput,
    private readonly draw: (size: number) => Sample,
    first: Sample,
    wide: View,
  ) {
    this.steps = findResolution(first.points);
    this.mayHide = !input.averaging && !input.width && !this.steps;
    // Each degree of freedom is also paid for in the directions that the view leaves out, so finer detail is not worth it.
    this.leastOffset = Math.max((input.width ?? 0) / 2, Math.sqrt(wide.unseenVariance / first.points.n));
    this.draws = [first];
    const { sample, rows } = this.make(0, wide);
    this.sets = memberSets(rows, rows.averaging);
    const view = narrowView(wide, rows, this.sets[0].member);
    this.view = view;
    this.made = [{ sample, view, rows: { ...rows, ...describeRows(rows.points, rows.weights, rows.unit, view, rows) } }];
  }

  /** The rows of stage `k` as they were recorded. */
  drawn(k: number): Sample {
    this.draws[k] ??= this.draw(SAMPLE_SIZES[k]);
    return this.draws[k];
  }

  /** Whether there is a stage after `k`, with more rows. */
  hasAfter(k: number): boolean {
    return k + 1 < SAMPLE_SIZES.length && !this.drawn(k).complete;
  }

  at(k: number): Stage {
    this.made[k] ??= this.make(k, this.view);
    return this.made[k];
  }

  private make(k: number, view: View): Stage {
    const { input, steps } = this;
    const size = Math.min(SAMPLE_SIZES[k], input.points.n);
    const sample = arranged(steps ? unround(this.drawn(k), steps, size) : this.drawn(k), view);
    return { sample, view, rows: inView(sample, view, input, this.leastOffset) };
  }
}
