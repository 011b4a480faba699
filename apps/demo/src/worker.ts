import { type Fit, type FitOptions, type Points, type Step, steps } from "principal-curves";
import { messageOf } from "principal-curves/toolkit";

/** What the page asks for. */
export interface Job {
  points: Points;
  options: FitOptions;
}

/** What the worker says. */
export type Reply = { step: Step } | { result: Fit; seconds: number } | { fault: string };

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data: { points, options } }: MessageEvent<Job>) => {
  try {
    const began = performance.now();
    const run = steps(points, options);
    let next = run.next();
    for (; !next.done; next = run.next()) reply({ step: next.value });
    reply({ result: next.value, seconds: (performance.now() - began) / 1000 });
  } catch (error) {
    reply({ fault: messageOf(error) });
  }
});
