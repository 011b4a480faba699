import { type Curve, createCurve } from "@principal-curves/core";
import { createPoints, type Random } from "@principal-curves/core/toolkit";
import { between } from "./draws.js";
import { traceCurve } from "./trace.js";

const { PI, cos, sin } = Math;
const TURN = 2 * PI;

/** A random sum of sines, with up to `harmonics` periods in [0, 1] and amplitudes that fall as 1 / k. */
export function randomWave(random: Random, harmonics: number): (u: number) => number {
  const terms = Array.from({ length: harmonics }, (_, k) => [random.normal() / (k + 1), TURN * random.uniform()]);
  return (u) => terms.reduce((total, [size, phase], k) => total + size * sin(TURN * (k + 1) * u + phase), 0);
}

/** A loop, or a part of one, in which each coordinate is a random wave. */
export function wavyCurve(random: Random, dim: number, harmonics: number, closed: boolean): Curve {
  const waves = Array.from({ length: dim }, () => randomWave(random, harmonics));
  const part = closed ? 1 : between(random, 0.35, 0.8);
  // Adding a circle keeps the speed from vanishing, which would make a cusp.
  const circle = (u: number, j: number): number => (j < 2 ? 1.5 * cos(TURN * u + (j * PI) / 2) : 0);
  return traceCurve((u) => waves.map((wave, j) => wave(part * u) + circle(part * u, j)), closed);
}

/** The planar curve of length 1 whose tangent angle at arc length s is `heading(s)`. */
export function steeredCurve(heading: (share: number) => number, steps = 3000): Curve {
  const vertices = createPoints(steps + 1, 2);
  for (let k = 0; k < steps; k++) {
    const angle = heading((k + 0.5) / steps);
    vertices.data[2 * k + 2] = vertices.data[2 * k] + cos(angle) / steps;
    vertices.data[2 * k + 3] = vertices.data[2 * k + 1] + sin(angle) / steps;
  }
  return createCurve(vertices);
}

/** A tangent angle function for `steeredCurve` that swings from side to side `bends` times, at uneven intervals. */
export function meander(random: Random, bends: number): (share: number) => number {
  const [pace, drift] = [randomWave(random, 4), randomWave(random, 2)];
  const swing = between(random, 0.9, 1.7);
  return (s) => swing * sin(PI * bends * (s + 0.015 * pace(s))) + 0.4 * drift(s);
}

/** A spiral whose turns are 1 apart, flattened by a factor from `flattest` to 1. */
export function coil(random: Random, turns: number, flattest = 0.7): Curve {
  const [inner, height] = [between(random, 0.8, 2), between(random, flattest, 1)];
  return traceCurve((u) => [cos, sin].map((f, j) => (inner + turns * u) * f(TURN * turns * u) * (j ? height : 1)));
}

/** A figure of eight, or an open loop of ribbon, whose strands cross at 15° to 45°. */
export function shallowCrossing(random: Random, closed: boolean): Curve {
  const slope = Math.tan(between(random, PI / 24, PI / 8));
  const [swell, bow] = [between(random, 0, 1.5), between(random, -0.3, 0.3)];
  const [from, to] = closed ? [0, TURN] : [between(random, -1.3, -0.9), PI + between(random, 0.9, 1.3)];
  return traceCurve((u) => {
    const angle = from + (to - from) * u;
    const x = sin(angle);
    return [x, slope * x * cos(angle) * (1 + swell * x * x) + bow * x * x];
  }, closed);
}
