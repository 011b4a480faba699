/** Runs a generator to its end, and returns its result. */
export function drain<Result>(run: Generator<unknown, Result, void>): Result {
  for (;;) {
    const next = run.next();
    if (next.done) return next.value;
  }
}
