import { validate } from "@principal-curves/core/toolkit";

/** Points about a circle, with independent normal noise in each of two columns. */
export interface NoisyCircle {
  /** The true radius, ρ. */
  radius: number;
  /** The standard deviation of the noise, σ. */
  noise: number;
  /** Use the first-order approximation in σ²/ρ² instead of the exact value. */
  approximate?: boolean;
}

const SCHEMA = {
  radius: { type: "number", above: 0, description: "" },
  noise: { type: "number", min: 0, description: "" },
  approximate: { type: "boolean", description: "" },
  angle: { type: "number", min: 0, max: 2 * Math.PI, description: "" },
} as const;

/** Value of σ/ρ below which the series ρ + σ²/(2ρ) + σ⁴/(8ρ³) is exact to rounding error. */
const MAX_SERIES_NOISE = 0.002;

/** e^(−z)·I(order, z), with I the modified Bessel function. The trapezoid rule converges geometrically here. */
function scaledBessel(order: number, z: number): number {
  const steps = Math.ceil(32 + 8 * Math.sqrt(z));
  let total = 0;
  for (let k = 0; k < steps; k++) {
    const angle = (Math.PI * (k + 0.5)) / steps;
    total += Math.exp(-2 * z * Math.sin(angle / 2) ** 2) * Math.cos(order * angle);
  }
  return total / steps;
}

/** r*, the mean distance of the points from the centre: the radius of the self-consistent circle. About ρ + σ²/(2ρ). */
export function selfConsistentRadius({ radius, noise, approximate }: NoisyCircle): number {
  validate("circle", SCHEMA, { radius: radius ?? Number.NaN, noise: noise ?? Number.NaN, approximate });
  const firstOrder = radius + noise ** 2 / (2 * radius);
  if (approximate) return firstOrder;
  if (noise < MAX_SERIES_NOISE * radius) return firstOrder + noise ** 4 / (8 * radius ** 3);
  const z = (radius / (2 * noise)) ** 2;
  return noise * Math.sqrt(Math.PI / 2) * ((1 + 2 * z) * scaledBessel(0, z) + 2 * z * scaledBessel(1, z));
}

/** r_θ, the radius of the mean of the points that project on an arc of `angle` radians: r*·sin(θ/2)/(θ/2). */
export function arcMeanRadius(circle: NoisyCircle & { angle: number }): number {
  validate("circle", SCHEMA, { angle: circle.angle ?? Number.NaN });
  const half = circle.angle / 2;
  return selfConsistentRadius(circle) * (half === 0 ? 1 : Math.sin(half) / half);
}
