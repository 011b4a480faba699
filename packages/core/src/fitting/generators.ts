/** Runs a generator to its end, and returns its result. */
export function drain<Result>(run: Generator<unknown, Result, void>): Result {
  for (;;) {
    const next = run.next();
    if (next.done) return next.value;
  }
}

/** The same generator, with `map` applied to each value that it yields. */
export function* mapYields<From, To, Result>(
  run: Generator<From, Result, void>,
  map: (value: From) => To,
): Generator<To, Result, void> {
  let next = run.next();
  for (; !next.done; next = run.next()) yield map(next.value);
  return next.value;
}
