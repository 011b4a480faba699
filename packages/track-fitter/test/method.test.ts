import { createCurve, defineFitter, fit, pointAt, toPoints } from "@principal-curves/core";
import { createRandom, topologyOf } from "@principal-curves/core/internal";
import { hastieStuetzle, line } from "@principal-curves/hs-fitter";
import { withoutPasses, withPasses } from "@principal-curves/track-fitter";
import { expect, test } from "vitest";
import { passesOf, rider } from "./rides.js";

const lanes = [Array.from({ length: 401 }, (_, i) => [2.5 * i, 3]), Array.from({ length: 51 }, (_, i) => [20 * i, -3])];
const [rows, passes] = [lanes.flat(), passesOf(lanes)];
const hs = hastieStuetzle();

test("a method takes passes only through withPasses, and they then count equally", () => {
  expect(() => fit(rows, { method: hs, passes })).toThrow("passes");
  expect(pointAt(fit(rows, { method: withPasses(hs), passes }), 500)[1]).toBeCloseTo(0, 0);
});

test("without passes the fit is the method's own", () => {
  expect(fit(rows, { method: withPasses(hs) })).toEqual(fit(rows, { method: hs }));
});

test("a method is wrapped once and can be had back, and one that takes no start is left alone", () => {
  const [wrapped, straight] = [withPasses(hs), line()];
  expect(wrapped.supports).toEqual([...hs.supports, "passes"]);
  expect(withPasses(wrapped)).toBe(wrapped);
  expect(withoutPasses(wrapped)).toBe(hs);
  expect(withPasses(straight)).toBe(straight);
});

test("the arms of a crossing are joined only if some pass turns there", () => {
  const [centre, west, east, south, north] = [
    [0, 0],
    [-500, 0],
    [500, 0],
    [0, -500],
    [0, 500],
  ];
  const crossing = defineFitter({
    name: "crossing",
    description: "",
    create: () => ({
      supports: ["weights", "start"],
      *run() {
        const curves = [west, east, south, north].map((end) => createCurve(toPoints([centre, end])));
        return { curves, nodes: curves.map((_, c) => [0, c + 1]), converged: true };
      },
    }),
  });
  const ride = rider(createRandom(1));
  function shapeOf(ways) {
    const rides = ways.flatMap((way) => Array.from({ length: 4 }, () => ride(way)));
    return topologyOf(
      fit(rides.flat(), { method: withPasses(crossing()), passes: passesOf(rides), shape: "network" }).curves,
    );
  }
  const straightOn = [
    [west, east],
    [south, north],
  ];
  expect(shapeOf(straightOn)).toMatchObject({ curves: 2, junctions: 0 });
  // The turns are opposite each other, so that the mean of the rows stays at the crossing.
  expect(shapeOf([...straightOn, [west, centre, north], [east, centre, south]])).toMatchObject({
    curves: 4,
    junctions: 1,
  });
});
