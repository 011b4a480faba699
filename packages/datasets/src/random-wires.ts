import { type Cloud, type Edge, toPoints } from "@principal-curves/core";
import type { Random } from "@principal-curves/core/toolkit";
import { between, logBetween, randomInt } from "./draws.js";
import { columnNames } from "./sample-cloud.js";
import { traceCurve } from "./trace.js";

/**
 * Two to six sagging curves side by side, 1 apart. Each is scanned in steps of 0.1 to 0.4, and a few returns are lost.
 * The noise is far smaller than a step. A true curve runs from its first return to its last.
 */
export function randomWires(random: Random): Cloud & { branches: Edge[] } {
  const [count, dim, steps] = [randomInt(random, 2, 6), randomInt(random, 2, 3), randomInt(random, 40, 150)];
  const span = steps * between(random, 0.1, 0.4);
  const [sag, noise] = [span * between(random, 0, 0.08), logBetween(random, 0.008, 0.04)];
  const pointOn = (wire: number, u: number): number[] => {
    const drop = 4 * sag * u * (1 - u);
    return dim === 2 ? [span * u, wire - drop] : [span * u, wire, -drop];
  };
  const scans = Array.from({ length: count }, () =>
    Array.from({ length: steps }, (_, k) => (k + random.uniform()) / steps).filter(() => random.uniform() > 0.15),
  );
  const branches = scans.map((scan, wire): Edge => {
    const [from, to] = [scan[0], scan[scan.length - 1]];
    return { ...traceCurve((u) => pointOn(wire, from + u * (to - from))), nodes: [2 * wire, 2 * wire + 1] };
  });
  const returns = scans.flatMap((scan, wire) => scan.map((u) => ({ wire, u })));
  return {
    points: toPoints(returns.map(({ wire, u }) => pointOn(wire, u).map((x) => x + noise * random.normal()))),
    columns: columnNames(dim),
    positions: Float64Array.from(returns, ({ wire, u }) => (u - scans[wire][0]) * span),
    branches,
    noise,
    closed: false,
    scale: false,
  };
}
