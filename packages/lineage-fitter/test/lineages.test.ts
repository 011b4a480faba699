import { fit, lineagesOf, load, pathsToLeaves, projectLineages, save, toRows } from "@principal-curves/core";
import { createRandom, spearman } from "@principal-curves/core/toolkit";
import { lineages } from "@principal-curves/lineage-fitter";
import { lowess } from "@principal-curves/smoothers";
import { describe, expect, test } from "vitest";
import { cloud, FORK, TRUNK } from "./cells.js";

const range = (n) => Array.from({ length: n }, (_, i) => i);
const method = lineages();
const fork = cloud(FORK);
const mean = (values, rows) => rows.reduce((total, i) => total + values[i], 0) / rows.length;

describe("from a root", () => {
  test("a fork gives two lineages, with λ the distance from the root and the junction in its place", () => {
    const result = fit(fork.rows, { method, from: { rows: fork.rowsOf("stem") } });
    expect(result.lineages.names).toEqual(["1", "2"]);
    const [x, y] = result.junctions[0].point;
    expect(Math.hypot(x - 2, y)).toBeLessThan(0.4);
    for (const arm of ["left", "right"]) expect(mean(result.lambda, fork.rowsOf(arm))).toBeCloseTo(3.05, 0);
    expect(result.details.warnings).toBeUndefined();
  });

  test("a root in the middle gives two arms, and cells that do not branch give one curve", () => {
    const { rows, rowsOf } = cloud([
      ["a", [-2], [-0.2], 200],
      ["stem", [-0.2], [0.2], 50],
      ["b", [0.2], [1.8], 170],
      ["end", [1.8], [2], 30],
    ]);
    const arms = fit(rows, { method, from: { rows: rowsOf("stem") } });
    expect(arms.curves.map(({ nodes }) => nodes[0])).toEqual([0, 0]);
    expect(
      spearman(
        arms.lambda,
        rows.map(([x]) => Math.abs(x)),
      ),
    ).toBeGreaterThan(0.98);
    const one = fit(rows, { method, from: { rows: rowsOf("end") } });
    expect(one.curves).toHaveLength(1);
    expect(
      spearman(
        one.lambda,
        rows.map(([x]) => -x),
      ),
    ).toBeGreaterThan(0.99);
  });

  test.each([2, 3, 30])("one odd cell beside %i that are first does not turn the order round", (count) => {
    const from = { rows: [fork.rowsOf("left")[0], ...fork.rowsOf("stem").slice(0, count)] };
    expect(
      spearman(
        fit(fork.rows, { method, from }).lambda,
        fork.rows.map(([x]) => x),
      ),
    ).toBeGreaterThan(0.97);
  });

  test("stages that are separate clumps are passed in turn, though doublets join the first to the last", () => {
    const places = range(5).map((k) => [3 * Math.cos(1.1 * k), 3 * Math.sin(1.1 * k)]);
    const { rows, labels, rowsOf } = cloud(
      [...places.map((place, k) => [k, place, place, 120]), ["doublet", places[0], places[4], 8]],
      0.25,
    );
    const result = fit(rows, { method, from: { rows: rowsOf(0) } });
    expect(result.curves).toHaveLength(1);
    expect(spearman(result.lambda, labels.map(Number))).toBeGreaterThan(0.97);
  });

  test("a sparse stretch beside resting cells keeps its order", () => {
    const { rows, rowsOf } = cloud(
      [
        ["rest", [0], [0.01], 900],
        ["run", [0], [20], 150],
      ],
      0.05,
    );
    const { lambda } = fit(rows, { method, from: { rows: rowsOf("rest") } });
    const run = rowsOf("run");
    expect(
      spearman(
        run.map((i) => lambda[i]),
        run.map((i) => rows[i][0]),
      ),
    ).toBeGreaterThan(0.99);
  });

  test("the shape curve gives the main lineage, which the other does not bend", () => {
    const { rows, rowsOf } = cloud([...TRUNK, ["main", [2], [5], 400], ["side", [2], [2, 1.5], 150]]);
    const { curves } = fit(rows, { method, shape: "curve", from: { rows: rowsOf("stem") } });
    expect(curves).toHaveLength(1);
    expect(Math.max(...toRows(curves[0].vertices).map(([, y]) => Math.abs(y)))).toBeLessThan(0.15);
  });

  test("the order of the rows does not change that of the cells", () => {
    const { lambda } = fit(fork.rows, { method, labels: fork.labels, from: "stem" });
    const turned = fit(fork.rows.toReversed(), { method, labels: fork.labels.toReversed(), from: "stem" });
    expect(spearman(turned.lambda.toReversed(), lambda)).toBeGreaterThan(0.999);
  });

  test("a smoother draws the curves, which still meet", () => {
    const options = { from: "stem", labels: fork.labels };
    const [plain, smoothed] = [method, lineages({ smoother: lowess() })].map((each) =>
      fit(fork.rows, { ...options, method: each }),
    );
    expect(smoothed.junctions[0].point).toEqual(plain.junctions[0].point.map((x) => expect.closeTo(x, 9)));
    expect(smoothed.curves[0].vertices.data).not.toEqual(plain.curves[0].vertices.data);
    expect(spearman(smoothed.lambda, plain.lambda)).toBeGreaterThan(0.99);
  });
});

describe("evidence", () => {
  const random = createRandom(1);
  const noise = range(600).map(() => range(10).map((j) => random.normal() / Math.sqrt(j + 1)));
  const first = range(600).filter((i) => noise[i][0] < -1.3);

  test.each([
    ["a root", { from: { rows: first } }],
    [
      "labels that cut it up",
      { labels: noise.map(([x, y, z]) => (x < -1 ? "first" : `${y > 0}${z > 0}`)), from: "first" },
    ],
  ])("noise with %s has no trajectory and no fork", (_, options) => {
    const { details, curves } = fit(noise, { method, ...options });
    expect(details).toMatchObject({ trajectory: false, warnings: [expect.stringMatching(/^No trajectory/)] });
    expect(curves).toHaveLength(1);
  });

  test("a thick fork is a trajectory", () => {
    const { rows, labels } = cloud(FORK, 0.35);
    const { details, lineages: found } = fit(rows, { method, labels, from: "stem" });
    expect([details.trajectory, found.names.toSorted()]).toEqual([true, ["left", "right"]]);
  });

  test("a short arm at right angles to a long lineage is a fate", () => {
    const { rows, rowsOf } = cloud([...TRUNK, ["main", [2], [5], 400], ["side", [2], [2, 1.2], 100]]);
    const { junctions } = fit(rows, { method, from: { rows: rowsOf("stem") } });
    expect(junctions.map(({ point }) => point[0])).toEqual([expect.closeTo(2, 0)]);
  });

  test("a tail of the root's own cells is no fate", () => {
    const { rows, labels, rowsOf } = cloud([
      ["stem", [0], [0.3], 200],
      ["trunk", [0.3], [4], 500],
    ]);
    for (const i of rows.keys()) if (rows[i][0] < 0.6) rows[i][1] += 0.3 * (Math.exp(random.normal()) - 1);
    expect(fit(rows, { method, from: { rows: rowsOf("stem") } }).curves).toHaveLength(1);
    expect(fit(rows, { method, labels, from: "stem" }).curves).toHaveLength(1);
  });

  test("a small population far from the others is remarked on, and gets no lineage", () => {
    const { rows, labels } = cloud([...FORK, ["other", [1, 0, 4], [1, 0, 4], 30]]);
    const { details, lineages: found } = fit(rows, { method, labels, from: "stem" });
    expect(found.names.toSorted()).toEqual(["left", "right"]);
    expect(details.warnings).toEqual([expect.stringContaining('mostly "other", lie far from the others')]);
  });
});

describe("steadiness", () => {
  test("turning and mirroring the columns changes nothing", () => {
    const [cos, sin] = [Math.cos(1), Math.sin(1)];
    const turned = fork.rows.map(([x, y, z, ...rest]) => [cos * x - sin * z, -y, sin * x + cos * z, ...rest.reverse()]);
    const [plain, other] = [fork.rows, turned].map((rows) =>
      fit(rows, { method, from: { rows: fork.rowsOf("stem") } }),
    );
    expect([...other.lambda]).toEqual([...plain.lambda].map((at) => expect.closeTo(at, 6)));
  });

  test("labels that cut each type along and across give the same lineages", () => {
    const labels = fork.labels.map(
      (label, i) => `${label}/${Math.floor(1.5 * fork.rows[i][0])}/${fork.rows[i][2] > 0}`,
    );
    const fine = fit(fork.rows, { method, labels, from: { rows: fork.rowsOf("stem") } });
    expect(fine.lineages.names.map((name) => name.split("/")[0]).toSorted()).toEqual(["left", "right"]);
    expect(spearman(fine.lambda, fit(fork.rows, { method, labels: fork.labels, from: "stem" }).lambda)).toBeGreaterThan(
      0.99,
    );
  });

  test("labels that are sampling days, each with both fates, do not hide the fork", () => {
    const labels = fork.rows.map(([x]) => Math.max(0, Math.floor(x + 0.6)));
    expect(fit(fork.rows, { method, labels, from: 0 }).lineages.names).toHaveLength(2);
  });
});

describe("what the user knows", () => {
  test("labels name the lineages, and show a fate too rare to be found without them, though some are missing", () => {
    const { rows, labels, rowsOf } = cloud([...FORK, ["rare", [2.5, 0.4, 0.55], [2.5, 0.4, 0.6], 14]]);
    expect(fit(rows, { method, from: { rows: rowsOf("stem") } }).lineages.names).toHaveLength(2);
    const partly = labels.map((label, i) => (i % 4 === 0 && label !== "rare" ? [null, "", Number.NaN][i % 3] : label));
    expect(fit(rows, { method, labels: partly, from: "stem" }).lineages.names.toSorted()).toEqual([
      "left",
      "rare",
      "right",
    ]);
  });

  test("to gives just those lineages, as labels, rows or points, and says what it leaves out", () => {
    const options = { method, labels: fork.labels, from: "stem" };
    for (const left of ["left", { rows: fork.rowsOf("left") }, [3.5, 1.2, 0, 0, 0, 0, 0, 0]]) {
      const { lineages: found, details, curves } = fit(fork.rows, { ...options, to: [left] });
      expect(found.names).toEqual(["left"]);
      expect(toRows(curves[0].vertices).at(-1)[1]).toBeGreaterThan(1);
      expect(details.warnings).toEqual([
        expect.stringMatching(/mostly "right", lie towards an end that was not given/),
      ]);
    }
  });

  test("times order clumps that lie out of order, and give the root", () => {
    const places = [[0], [4, 1], [2], [6]];
    const { rows, labels } = cloud(places.map((place, k) => [k, place, place, 100]));
    const result = fit(rows, { method, time: labels });
    expect(spearman(result.lambda, labels)).toBeGreaterThan(0.95);
  });

  test.each([
    ["no root", { labels: fork.labels }, "No root was given"],
    [
      "a root that is scattered",
      { from: { rows: range(70).map((k) => 10 * k) } },
      "of the root lies in the later half",
    ],
    [
      "a fate that is no end",
      { labels: fork.labels, from: "stem", to: ["trunk", "left", "right"] },
      'The end "trunk" lies on the way',
    ],
    ["a fate short of the end", { labels: fork.labels, from: "stem", to: ["trunk"] }, 'lie beyond the end "trunk"'],
    [
      "times that run backwards",
      { from: { rows: fork.rowsOf("stem") }, time: fork.rows.map(([x]) => -x) },
      "times do not rise",
    ],
    [
      "shuffled labels",
      { from: fork.rows[0], labels: fork.labels.map((_, i) => fork.labels[(i * 337) % 700]) },
      "labels have little to do",
    ],
  ])("%s is remarked on", (_, options, warning) =>
    expect(fit(fork.rows, { method, ...options }).details.warnings.join()).toContain(warning),
  );

  test.each([
    [{ from: "stem" }, 'from is "stem", which needs labels'],
    [{ labels: fork.labels, from: "Stem" }, 'which no row has; the labels are "left", "right", "stem", "trunk"'],
    [{ labels: ["a"] }, "labels must be a list of 700"],
    [{ labels: fork.labels.with(5, {}) }, "row 5: labels must be names or numbers"],
    [{ labels: fork.labels, to: "left" }, "to must be a list"],
    [{ labels: fork.labels, from: "stem", to: ["left", "stem"] }, "from and to must name different rows"],
    [{ labels: fork.labels, to: ["left", "right"], shape: "curve" }, "to names 2 ends, but one curve is asked for"],
    [{ to: [{ rows: [700] }] }, "to[0].rows must be a list of row indices, from 0 to 699"],
    [{ to: [fork.rows[0]], ends: [null, fork.rows[1]] }, "to cannot go with ends"],
  ])("bad knowledge is refused (%#)", (options, message) =>
    expect(() => fit(fork.rows, { method, ...options })).toThrow(message),
  );
});

describe("rows on lineages", () => {
  const result = fit(fork.rows, { method, labels: fork.labels, from: "stem" });
  const placed = projectLineages(result, fork.rows);
  const named = (name) => placed.find((lineage) => lineage.name === name);

  test("weights add up to 1, are the lineages' shares on the trunk, and belong to one fate beyond it", () => {
    for (const i of fork.rows.keys()) expect(placed[0].weight[i] + placed[1].weight[i]).toBeCloseTo(1, 12);
    for (const i of fork.rowsOf("stem")) expect(placed[0].weight[i]).toBeCloseTo(result.lineages.shares[0], 12);
    expect(
      mean(
        named("left").weight,
        fork.rowsOf("left").filter((i) => fork.rows[i][0] > 2.8),
      ),
    ).toBeGreaterThan(0.99);
  });

  test("a trunk's cells are shared as those after the fork are, and a model saved without shares opens", () => {
    const { rows, labels } = cloud([...TRUNK, ["left", [2], [3.5, 1.2], 300], ["right", [2], [3.5, -1.2], 100]]);
    const uneven = fit(rows, { method, labels, from: "stem" });
    const leftWeight = (model) => projectLineages(model, [rows[0]]).find(({ name }) => name === "left").weight[0];
    expect(leftWeight(uneven)).toBeCloseTo(0.75, 1);
    const { shares: _, ...lineages } = uneven.lineages;
    expect(leftWeight(load(save({ ...uneven, lineages })))).toBe(0.5);
  });

  test("a row's λ is its pseudotime on a lineage through its curve", () => {
    for (const i of fork.rows.keys()) {
      expect(placed.find(({ branches }) => branches.includes(result.branch[i])).pseudotime[i]).toBeCloseTo(
        result.lambda[i],
        9,
      );
    }
    expect(lineagesOf(result).map(({ branches }) => branches)).toEqual(
      pathsToLeaves(result).map(({ branches }) => branches),
    );
  });

  test("a saved model gives the same, a far row still has weights, and a skipped one has none", () => {
    const model = load(save(result));
    expect(projectLineages(model, fork.rows)).toEqual(placed);
    const odd = projectLineages(model, [range(8).map(() => 1e6), range(8).map(() => Number.NaN)], { missing: "skip" });
    expect(odd[0].weight[0] + odd[1].weight[0]).toBe(1);
    expect([odd[0].weight[1], odd[0].pseudotime[1]]).toEqual([Number.NaN, Number.NaN]);
    expect(() => load(save(result).replace('"left",', "").replace(',"left"', ""))).toThrow(
      "lineages.names must be a list of 2",
    );
  });
});
