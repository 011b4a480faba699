import { InputError } from "@principal-curves/core";

/** Whether one of the options that set a smoother's smoothness was given. Throws if several were. */
export function oneSmoothness(smoother: string, options: Record<string, unknown>): "fixed" | "default" {
  const given = Object.keys(options).filter((name) => options[name] !== undefined && options[name] !== false);
  if (given.length > 1) throw new InputError(`${smoother}: ${given.join(" and ")} each set the smoothness; give one`);
  return given.length ? "fixed" : "default";
}

/** The option that all smoothers share. */
export const DF_OPTION = {
  type: "number",
  min: 2,
  max: 10_000,
  description: "Degrees of freedom, where 2 is a straight line; by default 5, or 10 on a loop",
} as const;

/** The degrees of freedom that two open ends add to a local smoother, roughly. */
export const END_DF = 0.5;

/** The tricube kernel at 0, when it integrates to 1 over a window of unit width. */
export const TRICUBE_PEAK = 140 / 81;

/** The approximate degrees of freedom of lowess at this span, for giving another smoother the same smoothness. */
export function dfForSpan(span: number, periodic: boolean): number {
  return TRICUBE_PEAK / span + (periodic ? 0 : END_DF);
}
