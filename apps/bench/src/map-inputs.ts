// Generated lakes, masks and tracks for the benchmark.
import { createRandom, linspace, type Random } from "@principal-curves/core/internal";

/** A winding lake about 20 km long, whose ragged shore has 400 vertices, in degrees. */
function lakeAt(lon: number, lat: number, random: Random): object {
  const phases = Array.from({ length: 4 }, () => 2 * Math.PI * random.uniform());
  const shore = (side: number): number[][] =>
    Array.from(linspace(0, 1, 200), (t) => {
      const half =
        Math.sqrt(t * (1 - t)) *
        (3 + Math.sin(9 * t + phases[1]) + 0.4 * Math.sin(60 * t + phases[2 + Number(side > 0)]));
      return [
        lon + 0.3 * t,
        lat + 0.01 * (3 * Math.sin(6 * t + phases[0]) + side * half * (1 + 0.03 * random.normal())),
      ];
    });
  const ring = [...shore(1), ...shore(-1).reverse().slice(1)];
  return { type: "Feature", properties: {}, geometry: { type: "Polygon", coordinates: [ring] } };
}

export function lakes(count: number): object[] {
  const random = createRandom(1);
  return Array.from({ length: count }, (_, k) => lakeAt(k % 100, 40 + Math.floor(k / 100), random));
}

/** The pixels of a tree of vessels on a square image, as x and y in turn. */
export function vesselPixels(side: number): number[] {
  const [mask, random] = [new Uint8Array(side * side), createRandom(1)];
  function grow(x: number, y: number, heading: number, radius: number): void {
    const at = { x, y, heading };
    for (let step = 0; step < 20 * radius; step++) {
      if (Math.min(at.x, at.y, side - at.x, side - at.y) <= radius + 2) return;
      for (let i = -radius; i <= radius; i++) {
        const [half, middle] = [
          Math.floor(Math.sqrt(radius ** 2 - i * i)),
          Math.round(at.y + i) * side + Math.round(at.x),
        ];
        mask.fill(1, middle - half, middle + half + 1);
      }
      at.heading += (0.3 / radius) * random.normal();
      at.x += Math.cos(at.heading);
      at.y += Math.sin(at.heading);
    }
    if (radius > side / 500)
      for (const turn of [-0.55, 0.55]) grow(at.x, at.y, at.heading + turn, Math.floor(0.76 * radius));
  }
  grow(side / 40, side / 2, 0, Math.round(side / 85));
  const pixels: number[] = [];
  for (let cell = 0; cell < mask.length; cell++) if (mask[cell]) pixels.push(cell % side, Math.floor(cell / side));
  return pixels;
}

const road = (metres: number): number[] => [metres, 300 * Math.sin(metres / 500)];

/** For each kind of job, the tracks of which there are `count` laps or passes. Each is given by its exact fixes. */
const TRACKS = {
  laps: (count: number) => [
    Array.from(linspace(0, 2 * Math.PI * count, 100 * count), (angle) => [80 * Math.cos(angle), 45 * Math.sin(angle)]),
  ],
  trips: (count: number) => Array.from({ length: count }, () => Array.from(linspace(0, 1000, 100), road)),
  "tracks end to end": (count: number) =>
    Array.from({ length: count }, (_, k) => Array.from(linspace(1000 * k, 1000 * (k + 1), 100), road)),
  "two-point lines": (count: number) => Array.from({ length: count }, (_, k) => [road(10 * k), road(10 * k + 10)]),
};

export type TrackKind = keyof typeof TRACKS;

/** The fixes of some tracks, and the pass of each. All but drawn lines have 2 m of noise. */
export function trackRows(kind: TrackKind, count: number): { rows: number[][]; passes: number[] } {
  const [tracks, random, noise] = [TRACKS[kind](count), createRandom(1), kind === "two-point lines" ? 0 : 2];
  return {
    rows: tracks.flat().map((fix) => fix.map((x) => x + noise * random.normal())),
    passes: tracks.flatMap((track, k) => track.map(() => k)),
  };
}
