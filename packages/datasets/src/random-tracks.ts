import {
  type Cloud,
  type Curve,
  createCurve,
  type Dataset,
  defineDataset,
  type Plugin,
  toPoints,
} from "@principal-curves/core";
import { createRandom, pointsAlong, type Random, rowOf } from "@principal-curves/core/toolkit";
import { between, logBetween, whole } from "./random-paths.js";
import { SAMPLING } from "./sample-cloud.js";

/** GPS tracks along a known route, in metres. The position of a row on a detour is NaN. */
export type GeneratedTracks = Cloud & Required<Pick<Cloud, "positions" | "truth" | "noise" | "passes">>;

/** A place on a trip, and its position on the route or NaN. */
type Fix = [x: number, y: number, position: number];

/** The legs of a route are this long, and its parts stay at least so far apart. A detour goes this far aside. */
const LEG = [200, 700] as const;
const CLEARANCE = 180;
const ASIDE = [70, 160] as const;
/** A trip is traced at this spacing before its fixes are taken. */
const FINE = 2;

/** Streets that meet at corners, with gentle bends between them, and that never come near one another again. */
function drawRoute(random: Random): Curve {
  const vertices = [[0, 0]];
  for (let legs = whole(random, 4, 10), heading = 0, tries = 0; legs > 0 && tries < 200; tries++) {
    let turned = heading + (random.uniform() < 0.5 ? -1 : 1) * between(random, 0.5, 1.7);
    const [steps, bend] = [
      Math.round(between(random, ...LEG) / 20),
      random.uniform() < 0.5 ? 0 : between(random, -0.05, 0.05),
    ];
    const leg = [vertices[vertices.length - 1]];
    for (let k = 0; k < steps; k++, turned += bend)
      leg.push([leg[k][0] + 20 * Math.cos(turned), leg[k][1] + 20 * Math.sin(turned)]);
    const earlier = vertices.slice(0, -15);
    if (leg.some(([x, y]) => earlier.some(([a, b]) => Math.hypot(x - a, y - b) < CLEARANCE))) continue;
    vertices.push(...leg.slice(1));
    [heading, legs] = [turned, legs - 1];
  }
  return createCurve(toPoints(vertices));
}

/** The way between two positions, finely traced. With `detour`, it goes round a block beside that part of the route. */
function wayAlong(route: Curve, from: number, to: number, detour: [number, number] | undefined, random: Random): Fix[] {
  const at = (position: number): Fix => [...pointsAlong(route, [position]).data, position] as unknown as Fix;
  const along = (a: number, b: number): Fix[] =>
    Array.from({ length: Math.floor((b - a) / FINE) + 1 }, (_, k) => at(a + k * FINE));
  if (!detour) return along(from, to);
  const [[ax, ay], [bx, by]] = detour.map(at);
  const aside = ((random.uniform() < 0.5 ? -1 : 1) * between(random, ...ASIDE)) / Math.hypot(bx - ax, by - ay);
  const [dx, dy] = [aside * (ay - by), aside * (bx - ax)];
  const block = createCurve(
    toPoints([
      [ax, ay],
      [ax + dx, ay + dy],
      [bx + dx, by + dy],
      [bx, by],
    ]),
  );
  const round = pointsAlong(
    block,
    Array.from({ length: Math.floor(block.length / FINE) }, (_, k) => k * FINE),
  );
  return [
    ...along(from, detour[0]),
    ...Array.from({ length: round.n }, (_, k) => [...rowOf(round, k), Number.NaN] as unknown as Fix),
    ...along(detour[1], to),
  ];
}

/** The fixes of one trip: at a varying speed, with stops, with noise, and with a drift that changes over a few minutes. */
function record(way: Fix[], noise: number, drift: number, random: Random): Fix[] {
  const [step, stops] = [logBetween(random, 4, 50), random.uniform() < 0.5 ? 0 : whole(random, 1, 3)];
  const pauses = new Map(
    Array.from({ length: stops }, () => [
      Math.floor(random.uniform() * way.length),
      Math.round(logBetween(random, 20, 600)),
    ]),
  );
  const [offset, fixes] = [[drift * random.normal(), drift * random.normal()], [] as Fix[]];
  const kept = Math.exp(-step / 500);
  for (let k = 0, passed = step; k < way.length; k++, passed += FINE) {
    const isDue = passed >= step || k === way.length - 1;
    if (isDue) passed = step * between(random, -0.3, 0.3);
    for (let left = (pauses.get(k) ?? 0) + Number(isDue); left > 0; left--) {
      for (const j of [0, 1]) offset[j] = kept * offset[j] + Math.sqrt(1 - kept * kept) * drift * random.normal();
      fixes.push([
        way[k][0] + offset[0] + noise * random.normal(),
        way[k][1] + offset[1] + noise * random.normal(),
        way[k][2],
      ]);
    }
  }
  return fixes;
}

function draw(seed: number, given?: number): GeneratedTracks {
  const random = createRandom(seed + 2 ** 41 * 301);
  const truth = drawRoute(random);
  const { length } = truth;
  const [noise, drift, drawn] = [between(random, 1, 5), between(random, 1, 6), whole(random, 4, 12)];
  const count = given ?? drawn;
  // The first two trips overlap and cover the route between them. Some others are partial, and go round a block.
  const spans = Array.from({ length: count }, (_, p) => {
    const share = p < 2 ? between(random, 0.55, 1) : random.uniform() < 0.4 ? 1 : between(random, 0.3, 0.9);
    const from = p < 2 ? p * (1 - share) : random.uniform() * (1 - share);
    return count === 1 ? [0, length] : [from * length, (from + share) * length];
  });
  const taken: [number, number][] = [];
  const trips = spans.map(([from, to], p) => {
    const first = between(random, from + 50, to - 400);
    const block: [number, number] = [first, first + between(random, 120, 350)];
    // A detour is one only if more trips keep to the route there.
    const others = spans.filter(([a, b], q) => q !== p && a < block[0] - 100 && b > block[1] + 100).length;
    const isFree = taken.every(([a, b]) => b + 100 < block[0] || a - 100 > block[1]);
    const detour = to - from > 600 && others >= 2 && isFree && random.uniform() < 0.5 ? block : undefined;
    if (detour) taken.push(detour);
    const way = wayAlong(truth, from, to, detour, random);
    return record(random.uniform() < 0.3 ? way.reverse() : way, noise, drift, random);
  });
  const fixes = trips.flat();
  return {
    points: toPoints(fixes.map(([x, y]) => [x, y])),
    positions: Float64Array.from(fixes, ([, , position]) => position),
    passes: trips.flatMap((trip, p) => trip.map(() => p + 1)),
    ...{ columns: ["x", "y"], truth, noise: Math.hypot(noise, drift), closed: false, scale: false },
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
  seed: SAMPLING.seed,
} as const;

/** Trips along a random route of streets. They drift, stop, go round blocks, and may be partial or reversed. */
export const randomTracks = defineDataset({
  name: "tracks",
  description: "GPS trips along a random route, with detours, stops and drift",
  schema: SCHEMA,
  create: ({ seed, trips }) => ({ load: () => draw(seed, trips) }),
}) as Plugin<Omit<Dataset, "load"> & { load(): GeneratedTracks }, typeof SCHEMA>;
