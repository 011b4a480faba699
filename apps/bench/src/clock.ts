import { sum } from "@principal-curves/core/internal";

/** The elapsed seconds of some work. */
export function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** The seconds of one plain pass over some values. */
export const passSeconds = (values: Float64Array): number =>
  Math.min(...[1, 2, 3].map(() => secondsOf(() => sum(values))));

/** The time that some work took, and the peak resident memory beyond what was held before it. */
export interface Cost {
  seconds: number;
  extraBytes: number;
}

/** Starts measuring, and returns a function that gives the time and memory used since. */
export function startMeter(): () => Cost {
  const [held, start] = [process.memoryUsage.rss(), performance.now()];
  return () => ({
    seconds: (performance.now() - start) / 1000,
    extraBytes: process.resourceUsage().maxRSS * 1024 - held,
  });
}
