// An outcome as one fit of all the rows, which a plot can draw.
import type { Fit, PlotInput } from "@principal-curves/core";
import { freeNode, indicesWhere, isScaled, rowOf } from "@principal-curves/core/toolkit";
import { embedFit } from "@principal-curves/smoothers";
import { type Outcome, type Part, rowsOfPart } from "./outcome.js";

/** The fits of groups as the separate pieces of one network. */
function joinParts(parts: readonly Pick<Part, "result" | "rows">[], n: number): Fit {
  const blank = (): Float64Array => new Float64Array(n).fill(Number.NaN);
  const all: Fit = {
    ...parts[0].result,
    curves: [],
    junctions: [],
    lambda: blank(),
    distance: blank(),
    branch: new Int32Array(n).fill(-1),
    history: [],
    perRow: {},
    details: {},
    lineages: undefined,
    assignment: undefined,
    uncertainty: undefined,
  };
  const [lambdaLow, lambdaHigh, outlier] = [blank(), blank(), blank()];
  const bands: [lambda: number, radius: number, branch: number][] = [];
  let firstNode = 0;
  for (const { result, rows = [] } of parts) {
    const { curves, junctions, uncertainty, perRow } = result;
    const first = all.curves.length;
    for (const curve of curves)
      all.curves.push({ ...curve, nodes: [firstNode + curve.nodes[0], firstNode + curve.nodes[1]] });
    for (const junction of junctions)
      all.junctions.push({ ...junction, curves: junction.curves.map((c) => first + c) });
    firstNode += freeNode(curves);
    for (const [k, i] of rows.entries()) {
      [all.lambda[i], all.distance[i], all.branch[i]] = [
        result.lambda[k],
        result.distance[k],
        result.branch[k] < 0 ? -1 : first + result.branch[k],
      ];
      outlier[i] = perRow.outlier?.[k] ?? 0;
      if (uncertainty) [lambdaLow[i], lambdaHigh[i]] = [uncertainty.lambdaLow[k], uncertainty.lambdaHigh[k]];
    }
    for (const [k, at] of uncertainty?.band.lambda.entries() ?? [])
      if (uncertainty) bands.push([at, uncertainty.band.radius[k], first + uncertainty.band.branch[k]]);
  }
  const { uncertainty } = parts[0].result;
  // A band is drawn in one space, which groups that were each standardised do not share.
  if (!uncertainty || parts.some(({ result }) => isScaled(result))) return { ...all, perRow: { outlier } };
  const [lambda, radius, branch] = [0, 1, 2].map((j) => Float64Array.from(bands, (band) => band[j]));
  return {
    ...all,
    perRow: { outlier },
    uncertainty: { ...uncertainty, lambdaLow, lambdaHigh, band: { lambda, radius, branch: Int32Array.from(branch) } },
  };
}

/** What the plots show: the fit, in the embedding if there is one. */
export function pictureOf({ data, parts, partOf }: Outcome): PlotInput {
  const { points, names } = data.embedding ?? { points: data.points, names: data.columns };
  const drawn = parts.map((part) =>
    data.embedding ? { ...part, result: embedFit(part.result, rowsOfPart(part, points)) } : part,
  );
  const result = partOf ? joinParts(drawn, points.n) : drawn[0].result;
  if (!data.embedding) return { points, result, columns: names };
  const branch = result.branch.slice();
  for (const i of indicesWhere(points.n, (row) => rowOf(points, row).includes(Number.NaN))) branch[i] = -1;
  return { points, result: { ...result, branch }, columns: names };
}
