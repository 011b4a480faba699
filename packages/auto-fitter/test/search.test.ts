// The one score decides: between curves, and between a curve and a network that it could imitate.
import { automatic } from "@principal-curves/auto-fitter";
import { fit } from "@principal-curves/core";
import { createRandom, sum, topologyOf } from "@principal-curves/core/internal";
import { randomCurve, randomNetwork } from "@principal-curves/datasets";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isClosed } from "../dist/model/candidate.js";
import { explore } from "../dist/search/explore.js";
import { auto } from "./auto.js";

const { sin, cos, PI } = Math;
const range = (n) => Array.from({ length: n }, (_, i) => i);

const CLOUDS = [
  ...["few", "plain", "gaps", "crossing", "thick"].map((kind) => (seed) => randomCurve({ kind, seed })),
  ...["tree", "separate", "wires"].map((kind) => (seed) => randomNetwork({ kind, seed })),
];

test("the search returns the best of all the candidates that it fitted on the deciding sample", () => {
  fc.assert(
    fc.property(fc.constantFrom(...CLOUDS), fc.integer({ min: 1, max: 1000 }), (draw, seed) => {
      const { points } = draw(seed).load();
      const run = explore({ points, weights: new Float64Array(points.n).fill(1), seed }, true);
      const candidates = [];
      let step = run.next();
      for (; !step.done; step = run.next())
        if (step.value && step.value.move !== "start") candidates.push(step.value.candidate);
      const { best } = step.value;
      // A sketch may settle that a curve which crosses itself is closed, and open ones are then ruled out.
      const isCrossedLoop = isClosed(best) && best.branches[0].contacts.length > 0;
      const rivals = candidates.filter(
        (each) => each.stage.sample === best.stage.sample && (!isCrossedLoop || isClosed(each)),
      );
      expect(rivals).toContain(best);
      expect(Math.max(...rivals.map(({ score }) => score))).toBe(best.score);
    }),
    { numRuns: 16 },
  );
});

test.each([...CLOUDS.keys()])("the result is the best entry of the trace, for cloud %i", (k) => {
  const { curves, details } = fit(CLOUDS[k](7).load().points, { method: automatic({ trace: true }) });
  const last = details.trace.filter(({ move, rows }) => move !== "start" && rows === details.trace.at(-1).rows);
  const [best] = last.toSorted((a, b) => b.score - a.score);
  expect(best).toMatchObject({ curves: curves.length, closed: details.closed });
  expect(best.length / sum(curves.map(({ length }) => length))).toBeCloseTo(1, 0.7);
});

const ring = (radius) => (u) => [radius * cos(2 * PI * u), radius * sin(2 * PI * u)];

test.each([
  ["a ring with a bar", [ring(1), ring(1), ring(1), (u) => [2 * u - 1, 0]], { leaves: 0, pieces: 1, cycles: 2 }],
  ["two rings", [ring(1), ring(1), ring(1.5), ring(1.5)], { leaves: 0, pieces: 2, cycles: 2 }],
  ["a 6", [ring(1), ring(1), ring(1), (u) => [1 + 0.2 * u * u, -2 * u]], { leaves: 2, pieces: 1, cycles: 0 }],
])("%s keeps its topology in three columns", (_, paths, wanted) => {
  const random = createRandom(1);
  const lifted = ([x, y]) => [x, y, 0.3 * sin(1.5 * x)].map((value) => value + 0.04 * random.normal());
  const rows = paths.flatMap((path) => range(200).map(() => lifted(path(random.uniform()))));
  expect(topologyOf(auto(rows).curves)).toMatchObject(wanted);
});

test.each([8, 9, 10])("%i exact rows on most of a circle give that arc", (n) => {
  const { curves, lambda } = auto(range(n).map((k) => ring(1)((0.72 * k) / (n - 1))));
  expect(curves[0].closed).toBe(false);
  expect(Math.abs(lambda[n - 1] - lambda[0])).toBeCloseTo(0.72 * 2 * PI, 0.3);
});

const noisyArc = (n, angleAt) => {
  const { normal } = createRandom(n);
  return Array.from({ length: n }, (_, i) => angleAt(i / n)).map((t) => [
    cos(t) + 0.08 * normal(),
    sin(t) + 0.08 * normal(),
  ]);
};
const movesOf = (rows) => fit(rows, { method: automatic({ trace: true }) }).details.trace.map(({ move }) => move);

test("the search stops at the bent line on a gentle curve, but not among clutter or where the ends nearly meet", () => {
  const gentle = noisyArc(600, (share) => 2.5 * share);
  expect(movesOf(gentle)).toEqual(["bent line"]);
  const { uniform } = createRandom(1);
  expect(movesOf([...gentle, ...Array.from({ length: 60 }, () => [4 * uniform() - 2, 4 * uniform() - 2])])).toContain(
    "start",
  );
  expect(movesOf(noisyArc(600, (share) => 5.4 * share))).toContain("start");
});

test("a sharp tree is returned without climbing to the best single curve", () => {
  const random = createRandom(1);
  const arms = range(5).map((k) => [cos(0.4 * PI * k), sin(0.4 * PI * k), (-1) ** k]);
  const rows = range(1500).map((i) => {
    const u = random.uniform();
    return arms[i % 5].map((x) => u * x + 0.02 * random.normal());
  });
  const { curves, details } = fit(rows, { method: automatic({ trace: true }) });
  expect(topologyOf(curves)).toMatchObject({ leaves: 5, pieces: 1, cycles: 0 });
  expect(details.trace.map(({ move }) => move)).not.toContain("settle");
});
