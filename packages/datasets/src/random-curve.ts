import { type Curve, defineDataset } from "@principal-curves/core";
import { ambiguousRows, createRandom, type Random, sum, totalTurn } from "@principal-curves/core/internal";
import { between, logBetween, randomInt } from "./draws.js";
import { asBand, inMixedUnits, rounded, standardised, withSpot, withStops } from "./field-effects.js";
import { coil, meander, randomWave, shallowCrossing, steeredCurve, wavyCurve } from "./random-paths.js";
import { type GeneratedCloud, type Profile, SAMPLING, sampleCloud, surroundings } from "./sample-cloud.js";
import { embedCurve } from "./trace.js";

/** The simulation settings for one kind of cloud. */
interface Recipe {
  curve: Curve;
  /** The noise, as a fraction of the value from `maxNoise`. */
  thickness?: number;
  /** The noise itself, for a kind in which that limit does not apply. */
  noise?: number;
  spread?: Profile;
  density?: Profile;
  outliers?: number;
  dim?: number;
  n?: number;
  /** Multiplier of the minimum number of rows. */
  rowFactor?: number;
  /** A distortion applied to the rows after sampling. */
  effect?: (cloud: GeneratedCloud, random: Random) => GeneratedCloud;
}

const coin = (random: Random, chance = 0.5): boolean => random.uniform() < chance;
function anyCurve(random: Random, closed = coin(random, 0.35)): Curve {
  if (!closed && coin(random, 0.4)) {
    return coin(random) ? steeredCurve(meander(random, between(random, 2, 9))) : coil(random, between(random, 1, 3));
  }
  return wavyCurve(random, coin(random, 0.6) ? 2 : randomInt(random, 3, 6), randomInt(random, 2, 5), closed);
}

const RECIPES = {
  plain: (random) => ({ curve: anyCurve(random), outliers: coin(random, 0.3) ? between(random, 0.01, 0.1) : 0 }),
  few: (random) => ({
    curve: wavyCurve(random, randomInt(random, 2, 3), 2, coin(random, 0.3)),
    n: randomInt(random, 50, 120),
    thickness: between(random, 0.4, 0.8),
  }),
  thick: (random) => ({
    curve: wavyCurve(random, randomInt(random, 2, 5), randomInt(random, 1, 2), coin(random, 0.3)),
    thickness: 1,
    rowFactor: 3,
  }),
  uneven(random) {
    const wave = randomWave(random, 3);
    return { curve: anyCurve(random), density: (s) => Math.exp(1.5 * Math.tanh(wave(s))), rowFactor: 3 };
  },
  gaps(random) {
    const [count, width] = [randomInt(random, 1, 3), between(random, 0.015, 0.04)];
    const middles = Array.from({ length: count }, (_, k) => (k + between(random, 0.3, 0.7)) / count);
    return {
      curve: anyCurve(random, false),
      density: (s) => Number(middles.every((at) => Math.abs(s - at) > width / 2)),
    };
  },
  long: (random) => ({
    curve: coin(random) ? steeredCurve(meander(random, between(random, 25, 60))) : coil(random, between(random, 6, 12)),
    dim: randomInt(random, 2, 3),
  }),
  tail(random) {
    const [from, level] = [between(random, 0.55, 0.8), between(random, 0.03, 0.1)];
    const outliers = coin(random, 0.3) ? 0.02 : 0;
    return { curve: anyCurve(random, false), density: (s) => (s < from ? 1 : level), outliers, rowFactor: 0.4 / level };
  },
  crossing: (random) => ({ curve: shallowCrossing(random, coin(random)), thickness: between(random, 0.5, 1) }),
  clutter: (random) => ({ curve: anyCurve(random), outliers: between(random, 0.25, 0.35), rowFactor: 2.5 }),
  mixed(random) {
    const [road, until, wide] = [
      meander(random, between(random, 8, 20)),
      between(random, 0.4, 0.6),
      between(random, 4, 9),
    ];
    const ramp = (s: number): number => Math.max(0, Math.min(1, (s - until) / 0.1));
    const curve = steeredCurve((s) => road(s) * (1 - ramp(s + 0.1)));
    return {
      curve,
      spread: (s) => 1 + (wide - 1) * ramp(s),
      thickness: between(random, 0.5, 0.9),
      dim: randomInt(random, 2, 3),
      rowFactor: 2,
    };
  },
  wide: (random) => ({
    curve: wavyCurve(random, 30, randomInt(random, 1, 3), false),
    dim: 30,
    n: randomInt(random, 50, 60),
  }),
  rounded: (random) => ({
    curve: anyCurve(random),
    thickness: between(random, 0.3, 0.7),
    rowFactor: 3,
    effect: rounded,
  }),
  spot: (random) => ({ curve: anyCurve(random), effect: withSpot }),
  units(random) {
    // The noise is isotropic in standardised columns, since a fit could not infer any other metric.
    const curve = standardised(wavyCurve(random, randomInt(random, 2, 4), randomInt(random, 1, 3), coin(random, 0.35)));
    return { curve, dim: curve.vertices.dim, thickness: between(random, 0.3, 0.7), rowFactor: 2, effect: inMixedUnits };
  },
  band: (random) => ({
    curve: wavyCurve(random, 2, randomInt(random, 1, 2), coin(random, 0.15)),
    dim: 2,
    thickness: between(random, 0.6, 1),
    rowFactor: 5,
    effect: asBand,
  }),
  stops: (random) => ({
    curve: wavyCurve(random, 2, randomInt(random, 1, 3), false),
    dim: 2,
    n: randomInt(random, 300, 1000),
    thickness: logBetween(random, 0.03, 0.2),
    effect: withStops,
  }),
  roll(random) {
    // The turns are 1 apart. The gap between them is 2 to 3 times the mean spacing of the rows.
    const [curve, width] = [coil(random, between(random, 2.5, 4.5), 1), between(random, 0.7, 0.85)];
    const n = Math.round(curve.length * width * (between(random, 2, 3) / (1 - width)) ** 2);
    return { curve, dim: 2, n, noise: width / Math.sqrt(12), effect: asBand };
  },
  stream(random) {
    const curve = steeredCurve(meander(random, between(random, 0.3, 1.5)));
    const [n, noise] = [randomInt(random, 3000, 20_000), logBetween(random, 0.003, 0.008)];
    // On the curve itself, its rows are 4 to 10 times as dense as the clutter.
    const area = surroundings([curve]).reduce((product, { width }) => product * width, 1);
    const odds = (logBetween(random, 4, 10) * noise * Math.sqrt(2 * Math.PI)) / area;
    return { curve, dim: 2, n, noise, outliers: 1 / (1 + odds) };
  },
} satisfies Record<string, (random: Random) => Recipe>;

/** The kinds of cloud that {@link randomCurve} draws. */
export const RANDOM_KINDS = Object.keys(RECIPES) as (keyof typeof RECIPES)[];

/** Maximum fraction of rows with an ambiguous projection. Above it, even the true curve orders the rows poorly. */
const MAX_AMBIGUITY = 0.05;
const MAX_ROWS = 20_000;
/** Number of kinds that share one range of seeds. It is fixed, so that adding a kind leaves the others unchanged. */
const KINDS_PER_STREAM = 11;

/** The largest noise, up to 1/25 of the length, at which at most `MAX_AMBIGUITY` of the rows project ambiguously. */
function maxNoise(curve: Curve, seed: number): number {
  for (let noise = curve.length / 25; ; noise *= 0.8) {
    const { points } = sampleCloud(curve, { n: 1000, noise, seed });
    if (sum(ambiguousRows(curve, points)) <= MAX_AMBIGUITY * points.n || noise < 1e-5 * curve.length) return noise;
  }
}

function draw(kind: keyof typeof RECIPES, seed: number): GeneratedCloud {
  const index = RANDOM_KINDS.indexOf(kind);
  const stream = Math.floor(index / KINDS_PER_STREAM);
  const random = createRandom(seed * KINDS_PER_STREAM + (index % KINDS_PER_STREAM) + 2 ** 41 * (1 + stream));
  const recipe: Recipe = RECIPES[kind](random);
  const { curve, spread = (): number => 1, density, outliers, rowFactor = 1 } = recipe;
  const noise = recipe.noise ?? maxNoise(curve, seed) * (recipe.thickness ?? logBetween(random, 0.3, 1));
  const dim =
    recipe.dim ?? Math.max(curve.vertices.dim, coin(random, 0.65) ? 2 : Math.round(logBetween(random, 3, 50)));

  // Use enough rows to resolve every bend, and to make their mean spacing at most the noise.
  const turning = totalTurn(curve);
  const minRows = Math.min(MAX_ROWS, rowFactor * Math.max(100, 25 * turning, curve.length / noise));
  const n = recipe.n ?? Math.round(minRows * (MAX_ROWS / minRows) ** (random.uniform() ** 3));
  const cloud = sampleCloud(embedCurve(curve, dim, seed), {
    n,
    noise: (s) => noise * spread(s),
    density,
    outliers,
    seed,
  });
  return recipe.effect?.(cloud, random) ?? cloud;
}

/**
 * A cloud about a random smooth curve, for testing a method on arbitrary shapes. The seed sets the shape, whether it is
 * closed, the noise, 2 to 50 columns, and 50 to 20,000 rows (more for the kinds "spot", "stops" and "roll").
 */
export const randomCurve = defineDataset({
  name: "random",
  description: "A random smooth curve of a given kind",
  schema: {
    kind: { type: "choice", choices: RANDOM_KINDS, default: "plain", description: "What makes it hard" },
    seed: SAMPLING.seed,
  },
  create: ({ kind, seed }) => ({ load: () => draw(kind, seed) }),
});
