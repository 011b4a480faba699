import { fit, InputError } from "@principal-curves/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { method, passesOf } from "./rides.js";

const step = fc.integer({ min: -3, max: 3 });
/** A stretch of a track: a step that is taken some number of times, at some scale, with or without jitter. */
const stretch = fc.record({
  by: fc.tuple(step, step),
  times: fc.constantFrom(1, 1, 2, 5, 30),
  scale: fc.constantFrom(0, 1e-9, 1, 1, 1, 10, 1e6),
  jitter: fc.constantFrom(0, 0, 1, 20),
});

function trackOf(stretches) {
  let [x, y, count] = [0, 0, 0];
  return stretches.flatMap(({ by, times, scale, jitter }) =>
    Array.from({ length: times }, () => {
      [x, y, count] = [x + scale * by[0], y + scale * by[1], count + 1];
      return [x + jitter * Math.sin(count ** 2), y + jitter * Math.cos(count ** 3)];
    }),
  );
}

test("no set of passes throws anything but an InputError, and every row gets a position", () => {
  const tracks = fc.array(fc.array(stretch, { minLength: 1, maxLength: 6 }).map(trackOf), {
    minLength: 1,
    maxLength: 4,
  });
  const closed = fc.constantFrom(undefined, undefined, true, false);
  fc.assert(
    fc.property(tracks, fc.integer({ min: 1, max: 3 }), closed, (given, copies, closed) => {
      const all = Array.from({ length: copies }, () => given).flat();
      try {
        const { lambda, distance } = fit(all.flat(), { method, passes: passesOf(all), closed });
        expect([...lambda, ...distance].every(Number.isFinite)).toBe(true);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 60 },
  );
});
