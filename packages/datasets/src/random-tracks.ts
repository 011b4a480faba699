import {
  type Cloud,
  type Curve,
  createCurve,
  type Dataset,
  defineDataset,
  type Plugin,
  toPoints,
} from "@principal-curves/core";
import { createRandom, flatPoints, pointsAlong, type Random } from "@principal-curves/core/toolkit";
import { between, logBetween, nextDrift, randomInt } from "./draws.js";
import { ROUTES } from "./random-routes.js";
import { SAMPLING } from "./sample-cloud.js";

/** GPS tracks along a known route, in metres. The position of a row on a detour is NaN. */
export type GeneratedTracks = Cloud & Required<Pick<Cloud, "positions" | "truth" | "noise" | "passes">>;

/** A GPS fix: its coordinates, and its position along the route, which is NaN on a detour. */
type Fix = [x: number, y: number, position: number];

/** The range of detour offsets, in metres. */
const DETOUR_OFFSET = [70, 160] as const;
/** Spacing, in metres, of the points of a trip's true path, from which its fixes are sampled. */
const PATH_STEP = 2;

/** The true path between two positions on the route. It replaces the interval `detour` with a rectangular diversion. */
function pathAlong(
  route: Curve,
  from: number,
  to: number,
  detour: [number, number] | undefined,
  random: Random,
): Fix[] {
  const fixOn = (curve: Curve, at: number, position = at): Fix => [...pointsAlong(curve, [at]).data, position] as Fix;
  const along = (a: number, b: number): Fix[] =>
    Array.from({ length: Math.floor((b - a) / PATH_STEP) + 1 }, (_, k) => fixOn(route, a + k * PATH_STEP));
  if (!detour) return along(from, to);
  const [[ax, ay], [bx, by]] = detour.map((at) => fixOn(route, at));
  const aside = ((random.uniform() < 0.5 ? -1 : 1) * between(random, ...DETOUR_OFFSET)) / Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [aside * (ay - by), aside * (bx - ax)];
  const block = createCurve(flatPoints(Float64Array.of(ax, ay, ax + dx, ay + dy, bx + dx, by + dy, bx, by), 2));
  const diversion = Array.from({ length: Math.floor(block.length / PATH_STEP) }, (_, k) =>
    fixOn(block, k * PATH_STEP, Number.NaN),
  );
  return [...along(from, detour[0]), ...diversion, ...along(detour[1], to)];
}

/** Samples the fixes of one trip, with uneven spacing, stops, independent noise and an AR(1) drift. */
function record(way: Fix[], noise: number, drift: number, random: Random): Fix[] {
  const [step, stops] = [logBetween(random, 4, 50), random.uniform() < 0.5 ? 0 : randomInt(random, 1, 3)];
  const pauses = new Map(
    Array.from({ length: stops }, () => [
      Math.floor(random.uniform() * way.length),
      Math.round(logBetween(random, 20, 600)),
    ]),
  );
  const [offset, fixes] = [[drift * random.normal(), drift * random.normal()], [] as Fix[]];
  const correlation = Math.exp(-step / 500);
  for (let k = 0, passed = step; k < way.length; k++, passed += PATH_STEP) {
    const isDue = passed >= step || k === way.length - 1;
    if (isDue) passed = step * between(random, -0.3, 0.3);
    for (let left = (pauses.get(k) ?? 0) + Number(isDue); left > 0; left--) {
      for (const j of [0, 1]) offset[j] = nextDrift(random, offset[j], correlation, drift);
      const [x, y] = [0, 1].map((j) => way[k][j] + offset[j] + noise * random.normal());
      fixes.push([x, y, way[k][2]]);
    }
  }
  return fixes;
}

/**
 * Adds what loggers really write. A trip may begin with a few fixes at a stale place, 3 to 3,000 km away; may have one
 * at an origin 5,000 km away; and may repeat each fix. One more trip may have gone elsewhere.
 */
function withFaults(trips: Fix[][], noise: number, random: Random): Fix[][] {
  function farPlace(): Fix {
    const [away, angle] = [logBetween(random, 3e3, 3e6), between(random, 0, 2 * Math.PI)];
    return [away * Math.cos(angle), away * Math.sin(angle), Number.NaN];
  }
  const sometimes = (): boolean => random.uniform() < 0.25;
  const spoiled = trips.map((trip) => {
    const stale: Fix[] = Array(sometimes() ? randomInt(random, 1, 8) : 0).fill(farPlace());
    const origin: Fix[] = sometimes() ? [[-1e6, -5e6, Number.NaN]] : [];
    const [at, rate] = [
      sometimes() ? trip.length : randomInt(random, 0, trip.length),
      sometimes() ? randomInt(random, 2, 10) : 1,
    ];
    return [...stale, ...trip.toSpliced(at, 0, ...origin)].flatMap((fix): Fix[] => Array(rate).fill(fix));
  });
  if (trips.length < 3 || random.uniform() < 0.5) return spoiled;
  const [other, [x, y]] = [ROUTES.streets(random), farPlace()];
  const way = pathAlong(other, 0, other.length, undefined, random).map(
    (fix): Fix => [fix[0] + 3 * x, fix[1] + 3 * y, Number.NaN],
  );
  return spoiled.toSpliced(randomInt(random, 0, trips.length), 0, record(way, noise, noise, random));
}

function draw(seed: number, route: keyof typeof ROUTES, faults: boolean, given?: number): GeneratedTracks {
  const random = createRandom(seed + 2 ** 41 * 301);
  const truth = ROUTES[route](random);
  const { length } = truth;
  const [noise, drift, drawn] = [between(random, 1, 5), between(random, 1, 6), randomInt(random, 4, 12)];
  const count = given ?? drawn;
  // The first two trips overlap and together cover the route. The others may cover only part of it.
  const spans = Array.from({ length: count }, (_, p) => {
    const share = p < 2 ? between(random, 0.55, 1) : random.uniform() < 0.4 ? 1 : between(random, 0.3, 0.9);
    const from = p < 2 ? p * (1 - share) : random.uniform() * (1 - share);
    return count === 1 || route === "lap" ? [0, length] : [from * length, (from + share) * length];
  });
  const taken: [number, number][] = [];
  const clean = spans.map(([from, to], p) => {
    const first = between(random, from + 50, to - 400);
    const block: [number, number] = [first, first + between(random, 120, 350)];
    // Allow a detour only where at least two other trips follow the route, so that it is a minority.
    const others = spans.filter(([a, b], q) => q !== p && a < block[0] - 100 && b > block[1] + 100).length;
    const isFree = taken.every(([a, b]) => b + 100 < block[0] || a - 100 > block[1]);
    const detour =
      route === "streets" && to - from > 600 && others >= 2 && isFree && random.uniform() < 0.5 ? block : undefined;
    if (detour) taken.push(detour);
    const way = pathAlong(truth, from, to, detour, random);
    return record(random.uniform() < 0.3 ? way.reverse() : way, noise, drift, random);
  });
  const trips = faults ? withFaults(clean, noise, random) : clean;
  const fixes = trips.flat();
  return {
    points: toPoints(fixes.map(([x, y]) => [x, y])),
    positions: Float64Array.from(fixes, ([, , position]) => position),
    passes: trips.flatMap((trip, p) => trip.map(() => p + 1)),
    ...{ columns: ["x", "y"], truth, noise: Math.hypot(noise, drift), closed: truth.closed, scale: false },
  };
}

const SCHEMA = {
  trips: {
    type: "number",
    integer: true,
    min: 1,
    max: 1000,
    description: "Number of trips; by default the seed decides",
  },
  route: {
    type: "choice",
    choices: ["streets", "switchbacks", "lap", "horseshoe"],
    default: "streets",
    description: "The kind of route",
  },
  faults: {
    type: "boolean",
    default: false,
    description: "Add wild fixes, repeated fixes and perhaps a trip elsewhere",
  },
  seed: SAMPLING.seed,
} as const;

/** GPS trips along a random route, with drift, stops and detours. A trip may be partial or reversed. */
export const randomTracks = defineDataset({
  name: "tracks",
  description: "GPS trips along a random route, with detours, stops and drift",
  schema: SCHEMA,
  create: ({ seed, route, faults, trips }) => ({ load: () => draw(seed, route, faults, trips) }),
}) as Plugin<Omit<Dataset, "load"> & { load(): GeneratedTracks }, typeof SCHEMA>;
