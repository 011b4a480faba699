import { interpolate, linspace } from "@principal-curves/core/internal";

/** Steps of the trapezoid rule, which give a critical value to about four figures. */
const STEPS = 4000;
/** Degrees of freedom above which the critical value hardly changes. */
const MAX_DF = 200;

/** Returns a function of the degrees of freedom, rounded down: the q for which P(|T| ≤ q) = `level` for Student's T. */
export function studentCritical(level: number): (df: number) => number {
  const known: number[] = [];
  // With T = √ν·tan θ, the density of θ is proportional to cos θ to the power ν − 1.
  const angles = linspace(0, Math.PI / 2, STEPS + 1);
  function solve(df: number): number {
    const density = angles.map((angle) => Math.cos(angle) ** (df - 1));
    const area = new Float64Array(STEPS + 1);
    for (let k = 0; k < STEPS; k++) area[k + 1] = area[k] + density[k] + density[k + 1];
    return Math.sqrt(df) * Math.tan(interpolate(area, angles, level * area[STEPS]));
  }
  return (df) => {
    const whole = Math.max(1, Math.min(MAX_DF, Math.floor(df)));
    known[whole] ??= solve(whole);
    return known[whole];
  };
}
