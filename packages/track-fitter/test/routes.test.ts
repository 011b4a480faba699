import { curveDistance, fit } from "@principal-curves/core";
import { createRandom } from "@principal-curves/core/toolkit";
import { randomTracks } from "@principal-curves/datasets";
import { hastieStuetzle } from "@principal-curves/hs-fitter";
import { withPasses } from "@principal-curves/track-fitter";
import { describe, expect, test } from "vitest";
import { BLOCK, expectRoute, fallOf, LOLLIPOP, method, passesOf, rider, SPUR, STREETS } from "./rides.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);
const random = createRandom(1);
const ride = rider(random);

const fitRides = (rides, options) => fit(rides.flat(), { method, passes: passesOf(rides), ...options });

describe("passes over one route", () => {
  test.each(range(6))("generated trips %i give their route, with the detours marked", (seed) => {
    const { points, passes, positions, truth, noise } = randomTracks({ seed }).load();
    const { curves, perRow } = fit(points, { method, passes });
    expect(curveDistance(curves, truth)).toBeLessThan(noise);
    expect(Math.abs(curves[0].length / truth.length - 1)).toBeLessThan(0.02);
    const wrong = perRow.detour.filter((flag, i) => flag !== Number(Number.isNaN(positions[i])));
    expect(wrong.length).toBeLessThan(0.02 * points.n);
  });

  test.each([
    ["the route alone", method],
    ["hs", withPasses(hastieStuetzle())],
  ])("with %s, a detour in the first and densest pass does not pull the curve", (_, method) => {
    const road = [
      [0, 0],
      [1000, 0],
    ];
    const detour = ride(
      [
        [0, 0],
        [300, 0],
        [300, 150],
        [600, 150],
        [600, 0],
        [1000, 0],
      ],
      { step: 3 },
    );
    const result = fitRides([detour, ride(road), ride(road.toReversed())], { method });
    expectRoute(result, road, { within: 6 });
    expect(detour.every(([, y], i) => y < 20 || result.perRow.detour[i] === 1)).toBe(true);
    expect(result.lambda[0]).toBeLessThan(20);
  });

  test("a lone pass is followed past the end of the others, unless it comes back to the route", () => {
    const others = range(4).map(() => ride(STREETS.slice(0, 3)));
    expectRoute(fitRides([...others, ride(STREETS)]), STREETS);
    const round = ride([...STREETS.slice(0, 3), [300, 400], [300, 0], [0, 0]]);
    expectRoute(fitRides([...others, round]), STREETS.slice(0, 3), { within: 25 });
  });

  test("passes may be laid end to end, either way round, and with a pause between them", () => {
    const parts = [
      [
        [0, 0],
        [600, 0],
      ],
      [
        [1000, 400],
        [600, 400],
        [600, 0],
      ],
      [
        [1200, 400],
        [1400, 400],
        [1400, -200],
      ],
    ];
    expectRoute(fitRides(parts.map((part) => ride(part))), STREETS);
  });

  test("lanes and banks count equally, however densely each was logged", () => {
    const bank = (side, count) =>
      range(count + 1).map((k) => {
        const [angle, radius] = [(2 * k) / count, 1000 + side * 80 + 8 * Math.sin((k * 150) / count + side)];
        return [radius * Math.cos(angle), radius * Math.sin(angle)];
      });
    const middle = range(51).map((k) => [1000 * Math.cos(k / 25), 1000 * Math.sin(k / 25)]);
    expectRoute(fitRides([bank(1, 900), bank(-1, 120).reverse()]), middle, { within: 15 });
    const lanes = [-20, -20, -20, 20, 20, 20].map((y) =>
      ride(
        [
          [0, y],
          [2000, y],
        ],
        { step: y < 0 ? 5 : 60 },
      ),
    );
    expectRoute(fitRides(lanes), [
      [0, 0],
      [2000, 0],
    ]);
  });

  test.each([
    ["white noise", 0],
    ["a slow wander", 0.98],
  ])("a long stop in %s adds no metres", (_, kept) => {
    let offset = [0, 0];
    const stop = range(3000).map(() => {
      offset = offset.map((x) => kept * x + 5 * Math.sqrt(1 - kept * kept) * random.normal());
      return [600 + offset[0], 200 + offset[1]];
    });
    const [before, after] = [
      [...STREETS.slice(0, 2), [600, 200]],
      [[600, 200], ...STREETS.slice(2)],
    ].map((part) => ride(part, { noise: kept ? 0.5 : 5 }));
    expectRoute(fitRides([[...before, ...stop, ...after]]), STREETS, { within: 16, slack: 0.02 });
  });

  test("exact, sparse fixes keep their corners, and the curve does not swing out between them", () => {
    expectRoute(
      fitRides([
        [
          [0, 0],
          [2000, 0],
          [2000, 40],
          [2040, 40],
          [2040, 1500],
        ],
      ]),
      [
        [0, 0],
        [2000, 0],
        [2000, 40],
        [2040, 40],
        [2040, 1500],
      ],
      { within: 25 },
    );
  });

  test.each([1, 3])("%i passes up switchbacks are not tied into knots", (count) => {
    const climb = range(10).flatMap((k) =>
      k % 2
        ? [
            [250, 30 * k],
            [0, 30 * k],
          ]
        : [
            [0, 30 * k],
            [250, 30 * k],
          ],
    );
    const result = fitRides(range(count).map(() => ride(climb, { step: 5 })));
    expectRoute(result, climb, { slack: 0.05 });
    expect(fallOf(result.lambda.subarray(0, result.lambda.length / count))).toBeLessThan(15);
  });
});

describe("a route that goes over its own ground", () => {
  test.each([
    ["a spur", SPUR, 1],
    ["a spur", SPUR, 3],
    ["a loop at the end of a stem", LOLLIPOP, 1],
    ["a loop at the end of a stem", LOLLIPOP, 2],
  ])("λ follows the recorded order along %s", (_, corners, count) => {
    const rides = range(count).map(() => ride(corners));
    const result = fitRides(rides);
    expectRoute(result, corners);
    expect(fallOf(result.lambda.subarray(0, rides[0].length))).toBeLessThan(15);
    expect(Math.max(...result.distance)).toBeLessThan(12);
  });

  test("a pass that drifts nearer to the way out is still on the way back", () => {
    const [out, round, back] = [
      [
        [-2000, 0],
        [0, 0],
      ],
      [...BLOCK, [0, 0]],
      [
        [0, 0],
        [-2000, 0],
      ],
    ];
    const rides = [
      [-2, 2],
      [-2, 2],
      [-2, 2],
      [-2, -3],
    ].map(([first, last]) => [
      ...ride(out, { shift: [0, first] }),
      ...ride(round),
      ...ride(back, { shift: [0, last] }),
    ]);
    expect(fallOf(fitRides(rides).lambda.subarray(-rides[3].length))).toBeLessThan(15);
  });

  test.each([1, 1.3, 4])("%d laps are one loop", (laps) => {
    const fixes = ride([...range(4).flatMap(() => BLOCK), [0, 0]]);
    expectRoute(fitRides([fixes.slice(0, Math.round((laps * fixes.length) / 4))]), BLOCK, { closed: true });
  });

  test("wild fixes are passed by, even on a lone pass", () => {
    const fixes = ride(STREETS);
    [fixes[0], fixes[20], fixes[30], fixes[31]] = [
      [-9e5, 4e5],
      [200, -300],
      [900, -400],
      [905, -390],
    ];
    const result = fitRides([fixes]);
    expectRoute(result, STREETS, { within: 20 });
    expect(range(fixes.length).filter((i) => result.perRow.detour[i])).toEqual([0, 20, 30, 31]);
  });

  test("the way to the laps and home again is a detour", () => {
    const result = fitRides([ride([[-400, -300], ...range(5).flatMap(() => BLOCK), [0, 0], [-400, -300]])]);
    expectRoute(result, BLOCK, { closed: true });
    expect([result.perRow.detour[0], result.perRow.detour.at(-1)]).toEqual([1, 1]);
  });

  test.each([2, 5])("%i legs out and back are averaged", (legs) => {
    const fixes = range(legs).flatMap((k) =>
      ride(k % 2 ? STREETS.toReversed() : STREETS, { shift: k % 2 ? [3, 3] : [-3, -3] }),
    );
    expectRoute(fitRides([fixes]), STREETS);
  });

  test("closed is obeyed either way", () => {
    expect(fitRides([ride([...BLOCK, ...BLOCK])], { closed: false }).curves[0]).toMatchObject({
      closed: false,
      length: expect.closeTo(1600, -2),
    });
    expectRoute(fitRides([ride(BLOCK)], { closed: true }), BLOCK, { closed: true });
  });
});

describe("with other options", () => {
  const rides = range(3).map(() => ride(STREETS));
  const passes = passesOf(rides);

  test("times order shuffled rows, and a missing one costs only its own row that", () => {
    const order = passes.map((_, i) => (i * 101) % passes.length);
    const time = order.map((i, k) => (k % 50 === 7 ? Number.NaN : -i));
    const result = fit(
      order.map((i) => rides.flat()[i]),
      { method, passes: order.map((i) => passes[i]), time },
    );
    expectRoute(result, STREETS);
    expect(result.lambda[0]).toBeGreaterThan(2300);
    expect(result.lambda.every(Number.isFinite)).toBe(true);
  });
});

describe("what loggers really write", () => {
  const rides = range(5).map(() => ride(STREETS));
  const shifted = (fixes, dx, dy, size = 1) => fixes.map(([x, y]) => [size * x + dx, size * y + dy]);

  test.each(["streets", "switchbacks", "lap", "horseshoe"])("generated %s survive their faults", (route) => {
    for (const seed of range(3)) {
      const { points, passes, truth, noise, closed } = randomTracks({ seed, route, faults: true }).load();
      const { curves } = fit(points, { method, passes });
      expect(curves.map((curve) => curve.closed)).toEqual([closed]);
      expect(curveDistance(curves, truth)).toBeLessThan(noise);
      expect(Math.abs(curves[0].length / truth.length - 1)).toBeLessThan(0.06);
    }
  });

  test.each([
    [1, 5e6],
    [5, 5e6],
    [5, 900],
  ])("among %i passes, a cold start %d m away is a detour", (count, away) => {
    const stale = range(4).map((k) => [-away + k, away]);
    const result = fitRides([[...stale, ...rides[0], [0, 4e6]], ...rides.slice(1, count)]);
    expectRoute(result, STREETS, { within: 16 });
    expect([...result.perRow.detour.subarray(0, 5)]).toEqual([1, 1, 1, 1, 0]);
  });

  test("a gap in the record is crossed, and so is the one long side of a drawn line", () => {
    expectRoute(fitRides([ride(STREETS).toSpliced(105, 70)]), STREETS);
    const drawn = [[-1500, 0], ...ride(STREETS.slice(0, 3), { noise: 0 })];
    expectRoute(fitRides([drawn, shifted(drawn, 0, 2), shifted(drawn, 2, 0)]), [[-1500, 0], ...STREETS.slice(1, 3)]);
  });

  test("repeating each fix changes nothing", () => {
    const repeated = fitRides(rides.map((fixes, p) => fixes.flatMap((fix) => Array(1 + 4 * p).fill(fix))));
    expect(curveDistance(repeated.curves, fitRides(rides).curves[0])).toBeLessThan(0.01);
  });

  test.each([
    ["far away, and much longer", shifted(ride(STREETS), 3e5, 0, 40)],
    ["from the same door", shifted(ride(STREETS), 0, 0, -2)],
    ["across the route", shifted(ride(STREETS), -300, -200)],
  ])("one trip elsewhere is left out: %s", (_, other) => {
    const result = fitRides([other, ...rides]);
    expectRoute(result, STREETS);
    expect(result.perRow.detour.subarray(0, other.length).filter(Boolean).length).toBeGreaterThan(0.95 * other.length);
  });

  test("a lone pass that leads from some passes to others is kept", () => {
    const [first, middle, last] = [STREETS.slice(0, 2), STREETS.slice(1, 4), STREETS.slice(3)];
    expectRoute(fitRides([first, first, first, middle, last, last, last].map((part) => ride(part))), STREETS);
  });

  test("a wide bundle whose ends lie side by side stays open", () => {
    const arc = (radius) => range(81).map((k) => [Math.cos, Math.sin].map((f) => radius * f(0.4 + (5.48 * k) / 80)));
    const bundle = range(31).map((k) => arc(20 + (k - 15) / 4));
    expectRoute(fitRides(bundle), arc(20), { within: 1 });
  });

  test("a road whose every segment is a line of its own is one route", () => {
    const fixes = ride(STREETS, { noise: 0 });
    const lines = fixes.slice(1).map((fix, k) => (k % 3 ? [fixes[k], fix] : [fix, fixes[k]]));
    expectRoute(fitRides(lines.map((_, k) => lines[(k * 7) % lines.length])), STREETS);
  });
});
