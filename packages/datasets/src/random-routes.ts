// The true routes of generated trips, in metres.
import { type Curve, createCurve, toPoints } from "@principal-curves/core";
import { linspace, type Random } from "@principal-curves/core/internal";
import { between, randomInt } from "./draws.js";

/** The range of the lengths of a route's legs, and the minimum gap between its parts. */
const LEG_LENGTH = [200, 700] as const;
const CLEARANCE = 180;

/** A random route of gently curved legs that meet at corners. It never returns to within `CLEARANCE` of itself. */
function streets(random: Random): Curve {
  const vertices = [[0, 0]];
  for (let legs = randomInt(random, 4, 10), heading = 0, tries = 0; legs > 0 && tries < 200; tries++) {
    let turned = heading + (random.uniform() < 0.5 ? -1 : 1) * between(random, 0.5, 1.7);
    const [steps, bend] = [
      Math.round(between(random, ...LEG_LENGTH) / 20),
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

/** A climb by 5 to 12 legs, 25 to 50 m apart, that are joined by half circles. */
function switchbacks(random: Random): Curve {
  const [legs, radius, half] = [randomInt(random, 5, 12), between(random, 12.5, 25), between(random, 60, 150)];
  const bends = Array.from({ length: legs - 1 }, (_, leg) =>
    Array.from(linspace(0, Math.PI, 13), (angle) => [
      (-1) ** leg * (half + radius * Math.sin(angle)),
      radius * (2 * leg + 1 - Math.cos(angle)),
    ]),
  );
  return createCurve(toPoints([[-half, 0], ...bends.flat(), [(-1) ** (legs - 1) * half, 2 * radius * (legs - 1)]]));
}

/** The given fraction of an uneven ring. */
function ring(random: Random, fraction: number): Curve {
  const [radius, phase] = [between(random, 150, 500), between(random, 0, 2 * Math.PI)];
  const vertices = Array.from(linspace(0, 2 * Math.PI * fraction, 400), (angle) => {
    const away = radius * (1 + 0.2 * Math.cos(2 * angle + phase) + 0.08 * Math.cos(3 * angle));
    return [away * Math.cos(angle), away * Math.sin(angle)];
  });
  return createCurve(toPoints(vertices), fraction === 1);
}

export const ROUTES = {
  streets,
  switchbacks,
  lap: (random: Random): Curve => ring(random, 1),
  horseshoe: (random: Random): Curve => ring(random, between(random, 0.8, 0.92)),
};
