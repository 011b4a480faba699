// The WebAssembly routines against plain formulas and known answers, on enough rows to fill several batches.
import { createCurve, sortOrder, toPoints, toRows } from "@principal-curves/core";
import { columnOf, createRandom, findFeet, linspace, rowOf, selectRows, sum } from "@principal-curves/core/internal";
import { expect, test } from "vitest";
import { fitAll, meanSquaredResidual, weighAll } from "../dist/finish/finish.js";
import { spacingAlong } from "../dist/model/gaps.js";
import { observe } from "../dist/model/observe.js";
import { among, refit } from "../dist/model/relax.js";
import { describeRows } from "../dist/model/rows.js";
import { joinPieces } from "../dist/moves/pieces.js";

const N = 12_000;
const near = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));

/**
 * Rows about the unit circle or a line of length 6, at the shares of the way given by `warp`, and a tube about them.
 */
function scene(closed, noise, warp = (share) => share) {
  const random = createRandom(3);
  const at = (share) => (closed ? [Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share)] : [6 * share, 0]);
  const points = toPoints(
    Array.from({ length: N }, (_, i) => at(warp(((i * 7919) % N) / N)).map((x) => x + noise * random.normal())),
  );
  const rows = describeRows(
    points,
    new Float64Array(N).fill(1),
    1,
    { widths: [7, 3], radius: 2 },
    { averaging: false, minResidual: 0 },
  );
  const curve = createCurve(toPoints(Array.from(linspace(0, closed ? 0.99 : 1, 100), at)), closed);
  const level = (value) => curve.arcLength.map(() => value);
  const tube = {
    curve,
    variance: level(noise ** 2),
    density: level(1 / curve.length),
    bandwidth: level(0.2),
    stiffness: 1,
    joined: [false, false],
    clutter: 0.1,
    df: 1,
  };
  return { rows, tube };
}

test("memberships and the likelihood are those of a t tube among uniform clutter", () => {
  const { rows, tube } = scene(true, 0.1);
  const narrow = { ...tube, variance: tube.variance.map(() => 0.03 ** 2) };
  // Student's t with 10 degrees of freedom peaks at 0.389108.
  const onTube = findFeet(tube.curve, rows.points).distance.map(
    (away) => (((0.9 / tube.curve.length) * 0.389108383966) / 0.03) * (1 + (away / 0.03) ** 2 / 10) ** -5.5,
  );
  const { member, logLikelihood } = observe(narrow, rows);
  expect([...member.subarray(-300)]).toEqual(
    near(
      onTube.subarray(-300).map((own) => own / (own + 0.1 / 21)),
      9,
    ),
  );
  expect(logLikelihood).toBeCloseTo(sum(onTube.map((own) => Math.log(own + 0.1 / 21))), 5);
});

test.each([false, true])(
  "a refit (closed: %s) finds the noise, the density and the freedom of its bandwidth",
  (closed) => {
    const { rows, tube } = scene(closed, 0.05);
    const next = refit(among(tube, rows), rows, { cellsPerBandwidth: 5 });
    const { vertices, length } = next.curve;
    const away = toRows(vertices).map(([x, y]) => (closed ? Math.hypot(x, y) - 1 : y));
    expect(Math.max(...away.map(Math.abs))).toBeLessThan(0.02);
    // The scale of a t with 10 degrees of freedom that best fits normal noise is 0.92 of its deviation.
    expect(Math.sqrt(sum(next.variance) / vertices.n) / 0.05).toBeCloseTo(0.92, 1);
    expect((sum(next.density) / vertices.n) * length).toBeCloseTo(1, 1);
    expect(next.df / (1.22 * (length / (Math.sqrt(8) * 0.2) + Number(!closed)))).toBeCloseTo(1, 1);

    const backwards = {
      ...rows,
      points: selectRows(
        rows.points,
        Array.from({ length: N }, (_, i) => N - 1 - i),
      ),
    };
    const again = refit(among(tube, backwards), backwards, { cellsPerBandwidth: 5 });
    expect([...again.curve.vertices.data]).toEqual(near(vertices.data, 9));
  },
);

test.each([false, true])("bins give the final curve (closed: %s) that their rows do, however weighted", (closed) => {
  const { rows: even, tube } = scene(closed, 0.05);
  const weights = even.weights.map((_, i) => [0.2, 1, 5][i % 3]);
  const stage = { sample: { rows: [1] }, view: { widths: [7, 3], radius: 2 }, weights };
  const binned = weighAll(even, stage, { tube, rows: even });
  const whole = { ...among(tube, binned.rows), rows: binned.rows };
  expect(binned.bins.rows.points.n).toBeLessThan(N / 10);
  expect(binned.eStep).toEqual({ lambda: whole.eStep.lambda, member: whole.eStep.member });
  expect(binned.meanSquaredDistance).toBeCloseTo(meanSquaredResidual(whole, whole.rows), 12);
  const [fromBins, fromRows] = [binned, whole].map((all) => fitAll(all, {}));
  expect([...fromBins.curve.vertices.data]).toEqual(near(fromRows.curve.vertices.data, 3));
  expect(fromBins.df).toBeCloseTo(fromRows.df, 1);
});

test("the ends leave out the outermost 0.08% of the rows, in whatever order those come", () => {
  const { rows, tube } = scene(false, 0.05);
  const xs = columnOf(rows.points, 0);
  const ascending = sortOrder(xs);
  const tied = Math.floor(0.0008 * N);
  const between = (k) => (xs[ascending.at(k - 1)] + xs[ascending.at(k)]) / 2;
  for (const order of [ascending, ascending.toReversed(), ascending.toSorted()]) {
    const ordered = { ...rows, points: selectRows(rows.points, order) };
    const { vertices } = fitAll({ ...among({ ...tube, clutter: 1e-6 }, ordered), rows: ordered }, {}).curve;
    expect([vertices.data[0], vertices.data.at(-2)]).toEqual(near([between(tied), between(-tied)], 2.5));
  }
});

test("tuning stiffens a line, and loosens a circle that was too stiff", () => {
  const tuned = (closed, bandwidth) => {
    const { rows, tube } = scene(closed, 0.01);
    const next = refit(among({ ...tube, bandwidth: tube.bandwidth.map(() => bandwidth) }, rows), rows, { tune: true });
    return sum(next.bandwidth) / next.bandwidth.length;
  };
  expect(tuned(false, 0.1)).toBeGreaterThan(0.3);
  expect(tuned(true, 0.6)).toBeLessThan(0.35);
});

test("a gap is found where the rows stop", () => {
  const { rows, tube } = scene(false, 0.001, (share) => 0.9 * share + (share > 0.5 ? 0.1 : 0));
  const gaps = spacingAlong(among({ ...tube, clutter: 1e-4 }, rows), rows).gaps;
  expect(gaps.map(({ from, to }) => [from, to])).toEqual([near([2.7, 3.3], 2)]);
});

test("pieces are joined straight across, and one that is not worth its detour is left", () => {
  const piece = (worth, ...ends) => ({ vertices: toPoints(ends), reach: [1, 1], worth });
  const pieces = [piece(99, [6, 0], [4, 0]), piece(1, [3, 5], [3, 6]), piece(99, [0, 0], [2, 0])];
  const { vertices, length } = joinPieces(pieces, false).curve;
  expect([vertices.n, length, rowOf(vertices, 1)[1]]).toEqual([4, 6, 0]);
});
