import { Moments } from "./columns";
import { createDoubles, Doubles, give, nextRows, takeDoubles } from "./host";
import { greater, lesser } from "./numbers";
import { Points, takeBatch } from "./points";

/** Values beyond this many standard deviations are candidates. By Chebyshev's inequality, at most a ninth are. */
const CANDIDATE_Z: f64 = 3;
/** They are gross outliers if all lie this many times as far out as any other value. A long tail has no such gap. */
const MIN_GAP_RATIO: f64 = 5;

/** The values of one column that lie in an interval. */
class Part {
  readonly moments: Moments;
  /** The least and the greatest of them, and the nearest values below and above the interval. */
  least: f64 = Infinity;
  greatest: f64 = -Infinity;
  below: f64 = -Infinity;
  above: f64 = Infinity;

  constructor(
    readonly j: i32,
    private readonly origin: f64,
    readonly low: f64,
    readonly high: f64,
  ) {
    this.moments = new Moments(j, origin);
  }

  /** Adds a batch. `inside` is room for its weights. */
  add(points: Points, weights: Doubles, n: i32, inside: Doubles): void {
    let weight: f64 = 0;
    for (let i = 0, at = this.j; i < n; i++, at += points.dim) {
      const x = points.data[at];
      inside[i] = x < this.low || x > this.high ? 0 : weights[i];
      weight += inside[i];
      if (inside[i] > 0) {
        if (x < this.least) this.least = x;
        if (x > this.greatest) this.greatest = x;
      } else if (weights[i] > 0) {
        if (x < this.low) this.below = greater(this.below, x);
        else this.above = lesser(this.above, x);
      }
    }
    this.moments.add(points, inside, n, weight);
  }

  /** An empty part for those of its values that are not candidates. */
  inner(): Part {
    const reach = CANDIDATE_Z * sqrt(this.moments.variance);
    const mean = this.moments.mean;
    return new Part(this.j, this.origin, max(this.low, mean - reach), min(this.high, mean + reach));
  }

  /** Whether it leaves out values of `outer`, and a wide gap lies before them all. */
  isApartIn(outer: Part): bool {
    const mean = this.moments.mean;
    const nearest = min(
      this.below >= outer.low ? mean - this.below : Infinity,
      this.above <= outer.high ? this.above - mean : Infinity,
    );
    const farthest = max(mean - this.least, this.greatest - mean);
    return this.moments.variance > 0 && nearest < Infinity && nearest > MIN_GAP_RATIO * farthest;
  }
}

/** Adds all the rows to each of some parts. */
function fill(parts: Part[], points: Points, weights: Doubles, inside: Doubles): void {
  for (let n = nextRows(); n > 0; n = nextRows()) {
    for (let k = 0; k < parts.length; k++) parts[k].add(points, weights, n, inside);
  }
}

/** Gives for each column an interval that leaves out its gross outliers, and the mean and spread within it. */
export function withoutGrossOutliers(): void {
  const origin = takeDoubles("origin");
  const points = takeBatch("points", origin.length);
  const weights = takeDoubles("weights");
  const inside = createDoubles(weights.length);
  const kept: Part[] = [];
  for (let j = 0; j < points.dim; j++) kept.push(new Part(j, origin[j], -Infinity, Infinity));
  fill(kept, points, weights, inside);
  // Removing gross outliers may uncover others.
  for (let open = kept.slice(0); open.length > 0; ) {
    const inner = open.map<Part>((part) => part.inner());
    fill(inner, points, weights, inside);
    open = [];
    for (let k = 0; k < inner.length; k++) {
      const part = inner[k];
      if (!part.isApartIn(kept[part.j])) continue;
      kept[part.j] = part;
      open.push(part);
    }
  }
  const lows = createDoubles(points.dim);
  const highs = createDoubles(points.dim);
  const means = createDoubles(points.dim);
  const spreads = createDoubles(points.dim);
  for (let j = 0; j < points.dim; j++) {
    lows[j] = kept[j].low;
    highs[j] = kept[j].high;
    means[j] = kept[j].moments.mean;
    spreads[j] = sqrt(kept[j].moments.variance);
  }
  give("lows", lows);
  give("highs", highs);
  give("means", means);
  give("spreads", spreads);
}
