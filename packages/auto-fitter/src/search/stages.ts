import type { FitterInput } from "@principal-curves/core";
import { averagesPasses, type Sample } from "@principal-curves/core/internal";
import {
  arranged,
  findResolution,
  logVolumeOf,
  type MemberSet,
  memberSets,
  unround,
  type View,
} from "@principal-curves/skeleton/internal";
import { inView, narrowView, type Rows } from "../model/rows.js";
import type { Candidate, Network } from "../model/score.js";
import type { Search, Trial } from "./climb.js";

/** The search runs on level 0, and the bandwidth is chosen on level 1. Higher levels serve intricate shapes. */
export const sampleSize = (level: number): number => 2000 * 4 ** level;
const LAST_LEVEL = 3;

/** A sample, its view, and its rows in that view. */
export interface Stage {
  sample: Sample;
  view: View;
  rows: Rows;
}

/** A search that yields each candidate with its stage. It yields undefined where it only pauses. */
export type Staged<Result> = Generator<(Trial<Candidate | Network> & Stage) | undefined, Result, void>;

/** Passes on what a generator yields, changed by `change`, and returns its result. */
export function* mapYields<From, To, Result>(
  run: Generator<From, Result>,
  change: (value: From) => To,
): Generator<To, Result> {
  for (let next = run.next(); ; next = run.next()) {
    if (next.done) return next.value;
    yield change(next.value);
  }
}

export const staged = <Result>(run: Search<Result>, stage: Stage): Staged<Result> =>
  mapYields(run, (trial) => ({ ...trial, ...stage }));

/** Samples of growing size in one view, each made when it is first asked for. */
export class Stages {
  readonly view: View;
  /** Initial inlier sets of the first stage. */
  readonly sets: MemberSet[];
  /** Whether the rows may form curves too fine for a small sample to show. */
  readonly mayHide: boolean;
  private readonly steps?: Float64Array;
  private readonly minResidual: number;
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
    // Each degree of freedom also adds variance in the directions outside the view, so finer detail does not pay.
    this.minResidual = Math.max((input.width ?? 0) / 2, Math.sqrt(wide.residualVariance / first.points.n));
    this.draws.set(0, first);
    const { sample, rows } = this.make(0, wide);
    this.sets = memberSets(rows, rows.averaging);
    this.view = narrowView(wide, rows, this.sets[0].member);
    const logVolume = logVolumeOf(this.view, rows.points.dim);
    this.made.set(0, { sample, view: this.view, rows: { ...rows, logVolume } });
  }

  /** The sample of a level, before any jittering of rounded values. */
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
    return { sample, view, rows: inView(sample, view, input, this.minResidual) };
  }
}
