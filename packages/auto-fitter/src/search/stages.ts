import type { FitterInput } from "@principal-curves/core";
import { averagesPasses, type Sample } from "@principal-curves/core/internal";
import {
  arranged,
  findResolution,
  type MemberSet,
  memberSets,
  unround,
  type View,
} from "@principal-curves/skeleton/internal";
import type { Network } from "../model/network.js";
import { describeRows, inView, narrowView, type Rows } from "../model/rows.js";
import type { Candidate } from "../model/score.js";
import type { Search, Trial } from "./climb.js";

/** The search runs on level 0, and the smoothness is chosen on level 1. The rest serve shapes that need them. */
export const sampleSize = (level: number): number => 2000 * 4 ** level;
const LAST_LEVEL = 3;

/** A sample, and how the search sees it. */
export interface Stage {
  sample: Sample;
  view: View;
  rows: Rows;
}

/** A search that says on which stage it scored each candidate. It yields nothing where it only pauses. */
export type Staged<Result> = Generator<(Trial<Candidate | Network> & Stage) | undefined, Result, void>;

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
  private readonly draws = new Map<number, Sample>();
  private readonly made = new Map<number, Stage>();

  /** `first` and `wide` are the smallest sample and its view. */
  constructor(
    readonly input: FitterInput,
    private readonly draw: (size: number) => Sample,
    first: Sample,
    wide: View,
  ) {
    this.steps = findResolution(first.points);
    this.mayHide = !averagesPasses(input) && !input.width && !this.steps;
    // Each degree of freedom is also paid for in the directions that the view leaves out, so finer detail is not worth it.
    this.leastOffset = Math.max((input.width ?? 0) / 2, Math.sqrt(wide.unseenVariance / first.points.n));
    this.draws.set(0, first);
    const { sample, rows } = this.make(0, wide);
    this.sets = memberSets(rows, rows.averaging);
    const view = narrowView(wide, rows, this.sets[0].member);
    this.view = view;
    this.made.set(0, {
      sample,
      view,
      rows: { ...rows, ...describeRows(rows.points, rows.weights, rows.unit, view, rows) },
    });
  }

  /** The rows of a level as they were recorded. */
  drawn(level: number): Sample {
    const sample = this.draws.get(level) ?? this.draw(sampleSize(level));
    this.draws.set(level, sample);
    return sample;
  }

  /** Whether there is a further level, with more rows. */
  hasAfter(level: number): boolean {
    return level < LAST_LEVEL && !this.drawn(level).complete;
  }

  at(level: number): Stage {
    const stage = this.made.get(level) ?? this.make(level, this.view);
    this.made.set(level, stage);
    return stage;
  }

  private make(level: number, view: View): Stage {
    const { input, steps } = this;
    const size = Math.min(sampleSize(level), input.points.n);
    const sample = arranged(steps ? unround(this.drawn(level), steps, size) : this.drawn(level), view);
    return { sample, view, rows: inView(sample, view, input, this.leastOffset) };
  }
}
