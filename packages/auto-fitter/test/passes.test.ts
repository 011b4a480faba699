import { automatic } from "@principal-curves/auto-fitter";
import { curveDistance } from "@principal-curves/core";
import { topologyOf } from "@principal-curves/core/internal";
import { createRandom } from "@principal-curves/core/toolkit";
import { randomTracks } from "@principal-curves/datasets";
import { lowess } from "@principal-curves/smoothers";
import { describe, expect, test } from "vitest";
import { expectRoute, passesOf, rider, STREETS } from "../../track-fitter/test/rides.js";
import { auto } from "./auto.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);
const ride = rider(createRandom(1));
const fitRides = (rides, options) => auto(rides.flat(), { passes: passesOf(rides), ...options });

test.each(range(6))("generated trips %i get their mean route, and the detours are the outliers", (seed) => {
  const { points, passes, truth, noise } = randomTracks({ seed }).load();
  const { curves, perRow } = auto(points, { passes });
  expect(curveDistance(curves, truth)).toBeLessThan(noise);
  expect(Math.abs(curves[0].length / truth.length - 1)).toBeLessThan(0.02);
  expect(perRow.outlier).toEqual(perRow.detour);
});

test("a smoother draws the route", () => {
  const rides = range(3).map(() => ride(STREETS));
  expectRoute(fitRides(rides, { method: automatic({ smoother: lowess({ span: 0.02 }) }) }), STREETS, { within: 20 });
});

describe("a street map", () => {
  const [across, along] = [
    [
      [-500, 0],
      [500, 0],
    ],
    [
      [0, -500],
      [0, 500],
    ],
  ];
  const shapeOf = (ways) => {
    const rides = ways.flatMap((way) =>
      range(4).map(() =>
        way.gap ? ride(way.corners).filter(([x]) => Math.abs(x - way.gap[0]) > way.gap[1]) : ride(way),
      ),
    );
    return topologyOf(fitRides(rides, { shape: "network" }).curves);
  };

  test("streets that cross join only if some pass turns there", () => {
    expect(shapeOf([across, along])).toMatchObject({ curves: 2, junctions: 0 });
    expect(
      shapeOf([
        across,
        along,
        [
          [-500, 0],
          [0, 0],
          [0, 500],
        ],
      ]),
    ).toMatchObject({ curves: 4, junctions: 1 });
  });

  test("the last of many passes still joins two streets, and stray fixes are outliers wherever they are listed", () => {
    const rides = range(800).map((k) => ride(k % 2 ? across : along));
    rides.push(ride([across[0], [0, 0], along[1]]));
    const strays = [0, 400, 800].map((k) => {
      rides[k][20] = rides[k][20].map((x) => x + 100);
      return rides.slice(0, k).flat().length + 20;
    });
    const { curves, perRow } = fitRides(rides, { shape: "network" });
    expect(topologyOf(curves)).toMatchObject({ curves: 4, junctions: 1 });
    expect(strays.map((row) => perRow.outlier[row])).toEqual([1, 1, 1]);
    expect(perRow.outlier.filter(Boolean).length).toBeLessThan(20);
  });

  test("a street is joined through a tunnel, where no fix was taken", () => {
    const tunnel = {
      corners: [
        [600, 300],
        [0, 0],
        [0, 500],
      ],
      gap: [100, 95],
    };
    expect(shapeOf([along, tunnel])).toMatchObject({ pieces: 1, leaves: 3, junctions: 1 });
  });
});
