import type { FitterInput } from "@principal-curves/core";
import { averagesPasses, evenIndices, type Sample } from "@principal-curves/core/internal";
import {
  arranged,
  findResolution,
  logVolumeOf,
  type MemberSet,
  memberSets,
  unround,
  type View,
} from "@principal-curves/skeleton/internal";
import { inView, narrowView, type Stage } from "../model/rows.js";

/** The search runs on level 0, and the bandwidth is chosen on level 1. Higher levels serve intricate shapes. */
export const sampleSize = (level: number): number => 2000 * 4 ** level;
const LAST_LEVEL = 3;

/** Samples of growing size in one view, each made when it is first asked for. */
export class Stages {
  /** The rows of the first stage that starts are made from: all of them, until `screen` is called. */
  set: MemberSet;
  /** Whether the rows may form curves too fine for a small sample to show. */
  readonly mayHide: boolean;
  private readonly steps?: Float64Array;
  private readonly minResidual: number;
  private readonly draws = new Map<number, Sample>();
  private readonly made = new Map<number, Stage>();

  /** `first` and `view` are the smallest sample and its view. */
  constructor(
    readonly input: FitterInput,
    private readonly draw: (size: number) => Sample,
    first: Sample,
    public view: View,
  ) {
    this.steps = findResolution(first.points);
    this.mayHide = !averagesPasses(input) && !input.width && !this.steps;
    // Each degree of freedom also adds variance in the directions outside the view, so finer detail does not pay.
    this.minResidual = Math.max((input.width ?? 0) / 2, Math.sqrt(view.residualVariance / first.points.n));
    this.draws.set(0, first);
    const { n } = this.at(0).rows.points;
    this.set = { rows: evenIndices(n, n), member: new Float64Array(n).fill(1), reach: Infinity };
  }

  /** Leaves the isolated rows out of `set`, and narrows the clutter's box to them. No larger sample may be made yet. */
  screen(): this {
    const { sample, rows } = this.at(0);
    [this.set] = memberSets(rows, rows.averaging);
    this.view = narrowView(this.view, rows, this.set.member);
    const logVolume = logVolumeOf(this.view, rows.points.dim);
    this.made.set(0, { level: 0, sample, view: this.view, rows: { ...rows, logVolume } });
    return this;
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

  /** The level on which a network found on `level` is finished: up to 32,000 rows, unless it needed more. */
  finalLevel(level: number): number {
    return level < LAST_LEVEL - 1 && this.hasAfter(level) ? this.finalLevel(Math.floor(level) + 1) : level;
  }

  at(level: number): Stage {
    const stage = this.made.get(level) ?? this.make(level);
    this.made.set(level, stage);
    return stage;
  }

  private make(level: number): Stage {
    const { input, steps, view } = this;
    const size = Math.min(sampleSize(level), input.points.n);
    const sample = arranged(steps ? unround(this.drawn(level), steps, size) : this.drawn(level), view);
    return { level, sample, view, rows: inView(sample, view, input, this.minResidual) };
  }
}
