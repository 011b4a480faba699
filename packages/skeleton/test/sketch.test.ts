import { createCurve, toPoints, toRows } from "@principal-curves/core";
import { drain, fromScores, sum, topologyOf } from "@principal-curves/core/internal";
import { createRandom } from "@principal-curves/core/toolkit";
import {
  bestSketch,
  chainsOf,
  createView,
  evidenceInView,
  firstSketches,
  joinPieces,
  mainPath,
  networkOf,
  openLoops,
  outlineOf,
  sharesOf,
  sketchAlong,
  strandsOf,
  tidySketch,
} from "@principal-curves/skeleton";
import { logVolumeOf } from "@principal-curves/skeleton/internal";
import { describe, expect, test } from "vitest";
import { about, exactLine, inputOf, NOISE, ring, segment, TWO_LINES, Y } from "./clouds.js";

const CROSS = [segment([-1, 0], [1, 0]), segment([0, -1], [0, 1])];

/** The start, the search and the tidying, as the README lists them. */
function sketchOf(rows) {
  const input = inputOf(rows);
  const view = createView(input);
  const { radius, axes } = view;
  const starts = firstSketches({
    ...evidenceInView(input, view),
    radius,
    logVolume: logVolumeOf(view, axes.n),
    minResidual: 0,
  });
  const sketch = drain(bestSketch(starts, 2));
  tidySketch(sketch);
  return { sketch, view };
}

function edgesOf(sketch) {
  const { curves, nodes } = networkOf(sketch, chainsOf(sketch));
  return curves.map((curve, c) => ({ ...curve, nodes: nodes[c] }));
}

const lengthOf = (curves) => sum(curves.map(({ length }) => length));

describe("the sketch", () => {
  test.each([
    ["a Y", Y, 3, { curves: 3, leaves: 3, junctions: 1, pieces: 1, cycles: 0 }],
    ["a ring", [ring], 2 * Math.PI, { curves: 1, leaves: 0, junctions: 0, pieces: 1, cycles: 1 }],
    ["two separate lines", TWO_LINES, 4, { curves: 2, leaves: 4, junctions: 0, pieces: 2, cycles: 0 }],
    ["a cross", CROSS, 4, { curves: 4, leaves: 4, junctions: 1, pieces: 1, cycles: 0 }],
    [
      "a ring with a tail",
      [ring, segment([1, 0], [3, 0])],
      2 * Math.PI + 2,
      { curves: 2, leaves: 1, junctions: 1, pieces: 1, cycles: 1 },
    ],
  ])("of %s has its topology and its length", (_, paths, length, topology) => {
    const edges = edgesOf(sketchOf(about(paths)).sketch);
    expect(topologyOf(edges)).toMatchObject(topology);
    expect(lengthOf(edges) / length).toBeCloseTo(1, 1);
  });

  test("of a Y in clutter has its junction in place", () => {
    const { uniform } = createRandom(2);
    const clutter = Array.from({ length: 100 }, () => [2 * uniform() - 1, 2 * uniform() - 1]);
    const { sketch, view } = sketchOf([...about(Y), ...clutter]);
    const ends = edgesOf(sketch).map(({ vertices }) => {
      const places = toRows(fromScores(vertices, view));
      return [places[0], places.at(-1)].map((place) => Math.hypot(...place)).sort((a, b) => a - b);
    });
    expect(ends).toHaveLength(3);
    for (const [inner, outer] of ends) {
      expect(inner).toBeLessThan(2 * NOISE);
      expect(Math.abs(outer - 1)).toBeLessThan(4 * NOISE);
    }
  });

  test("shares the rows of two lines out to their own", () => {
    const { sketch } = sketchOf(about(TWO_LINES));
    const shares = sharesOf(sketch, chainsOf(sketch), false);
    expect(shares.map(({ rows }) => [...new Set(rows.map((i) => Math.floor(i / 300)))]).sort()).toEqual([[0], [1]]);
    for (const { rows } of shares) expect(rows.length).toBeGreaterThan(295);
  });

  test("has strands that go straight on through a crossing", () => {
    const { curves } = strandsOf(sketchOf(about(CROSS)).sketch);
    expect(curves.map(({ length }) => length / 2)).toEqual([expect.closeTo(1, 1), expect.closeTo(1, 1)]);
  });

  test("has a main path through the two arms with the most rows", () => {
    const rows = about(Y).slice(0, 700);
    const { chains } = mainPath(chainsOf(sketchOf(rows).sketch), {});
    expect(chains.map(({ mass }) => Math.round(mass / 100))).toEqual([3, 3]);
  });

  test("becomes a tree when its loops are opened and its pieces joined", () => {
    const { sketch } = sketchOf(about([ring, segment([2, -1], [2, 1])]));
    const counts = () => topologyOf(edgesOf(sketch));
    expect(counts()).toMatchObject({ pieces: 2, cycles: 1 });
    openLoops(sketch);
    expect(counts()).toMatchObject({ pieces: 2, cycles: 0 });
    joinPieces(sketch);
    expect(counts()).toMatchObject({ pieces: 1, cycles: 0 });
  });
});

describe("the outline", () => {
  test("of a ring is one closed strand, in the rows' own columns and units", () => {
    const rows = about([ring]).map(([x, y]) => [7, 100 * x + 500, 100 * y]);
    const { strands, isSlender } = outlineOf(inputOf(rows), 2000);
    expect([isSlender, strands.map(({ closed }) => closed)]).toEqual([true, [true]]);
    for (const [level, x, y] of toRows(strands[0].vertices)) {
      expect(level).toBeCloseTo(7, 6);
      expect(Math.abs(Math.hypot(x - 500, y) - 100)).toBeLessThan(300 * NOISE);
    }
  });

  test.each([
    ["too few rows", about([ring]).slice(0, 20)],
    ["rows exactly on a line", exactLine],
  ])("of %s is nothing", (_, rows) => expect(outlineOf(inputOf(rows), 2000)).toBeUndefined());
});

test("a sketch along a fine loop is one ring of fewer segments, which holds the rows", () => {
  const input = inputOf(about([ring]));
  const rows = { ...input, radius: 1, logVolume: Math.log(5), minResidual: 0 };
  const loop = createCurve(toPoints(Array.from({ length: 200 }, (_, k) => ring(k / 200))), true);
  const even = (value) => new Float64Array(200).fill(value);
  const sketch = sketchAlong(rows, loop, even(NOISE ** 2), even(1 / loop.length));
  expect(sketch.segments.length).toBeLessThan(30);
  expect(strandsOf(sketch).only.closed).toBe(true);
  expect(sum(sketch.segments.map(({ mass }) => mass))).toBeGreaterThan(290);
});
