// Converts an outcome to a single fit of all the rows, for plotting.
import type { Fit, PlotInput, Points, RowColour, Space, Trend } from "@principal-curves/core";
import {
  columnOf,
  createSpace,
  freeNode,
  indicesWhere,
  isScaled,
  linspace,
  rowOf,
  selectRows,
} from "@principal-curves/core/internal";
import { smoothAlong, trendLines } from "@principal-curves/smoothers";
import { LINE_POINTS } from "@principal-curves/smoothers/toolkit";
import type { NamedPoints } from "../table/points.js";
import { drawnFit, inPart, type Outcome, type Part, rowsOfPart } from "./outcome.js";
import { smoothingOf } from "./trends.js";

/** The space in which groups are drawn. On the globe each has a map of its own, so one is made for them all. */
function commonSpace(first: Space, points: Points): Space {
  if (!first.geo) return first;
  const places = selectRows(
    points,
    indicesWhere(points.n, (i) => !rowOf(points, i).includes(Number.NaN)),
  );
  return createSpace(places, new Float64Array(places.n).fill(1), { scale: false, geo: first.geo.sky ? "sky" : true });
}

/** The fits of groups as the separate pieces of one network. */
function joinParts(parts: readonly Pick<Part, "result" | "rows">[], points: Points): Fit {
  const { n } = points;
  const blank = (): Float64Array => new Float64Array(n).fill(Number.NaN);
  const all: Fit = {
    ...parts[0].result,
    space: commonSpace(parts[0].result.space, points),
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
      all.curves.push({
        ...curve,
        ...(all.space.geo && { space: all.space }),
        nodes: [firstNode + curve.nodes[0], firstNode + curve.nodes[1]],
      });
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
  // Omit the band if groups were standardised separately, since it must be drawn in one common space.
  if (!uncertainty || parts.some(({ result }) => isScaled(result))) return { ...all, perRow: { outlier } };
  const [lambda, radius, branch] = [0, 1, 2].map((j) => Float64Array.from(bands, (band) => band[j]));
  return {
    ...all,
    perRow: { outlier },
    uncertainty: { ...uncertainty, lambdaLow, lambdaHigh, band: { lambda, radius, branch: Int32Array.from(branch) } },
  };
}

/**
 * For each column, its lines in one part: one for each lineage, with its band, if the fit is a rooted tree or the
 * columns were `chosen` for their trends; and otherwise one for each curve.
 */
function linesOf(outcome: Outcome, part: Part, smooth: NamedPoints, chosen: boolean): Trend["lines"][] {
  const { result, name: group } = part;
  const { curves } = result;
  const values = rowsOfPart(part, smooth.points);
  const named = (own?: string): string => [group, own].filter((word) => word !== undefined).join(", ");
  if (chosen || (result.lineages && curves.length > 1)) {
    const options = { ...smoothingOf(outcome, part), level: outcome.wishes.level };
    return inPart(part, () => trendLines(result, part.points, values, options)).map(({ lines }) =>
      lines.map((line) => ({ ...line, name: named(result.lineages && line.name) })),
    );
  }
  const along = curves.map((curve) => ({
    ...curve,
    arcLength: linspace(curve.arcLength[0], curve.arcLength[0] + curve.length, LINE_POINTS),
  }));
  const { atVertices } = smoothAlong({ ...result, curves: along }, values);
  return smooth.names.map((_, j) =>
    along.map(({ arcLength }, c) => ({
      name: named(curves.length > 1 ? `branch ${c}` : undefined),
      lambda: arcLength,
      values: columnOf(atVertices[c], j),
    })),
  );
}

/**
 * The input for plots: the fit, in the embedding if any, and the trends of the `chosen` columns or else of the smoothed
 * ones. Colour is by group by default.
 */
export function pictureOf(outcome: Outcome, colour?: RowColour, chosen?: NamedPoints): PlotInput & { points: Points } {
  const { data, parts, partOf } = outcome;
  const { embedding, by } = data;
  const smooth = chosen ?? data.smooth;
  const { points, names } = embedding ?? { points: data.points, names: data.columns };
  const drawn = parts.map((part) => ({ ...part, result: drawnFit(data, part) }));
  const joined = partOf ? joinParts(drawn, points) : drawn[0].result;
  const branch = joined.branch.map((c, i) => (embedding && rowOf(points, i).includes(Number.NaN) ? -1 : c));
  const lines = smooth ? parts.map((part) => linesOf(outcome, part, smooth, chosen !== undefined)) : [];
  return {
    points,
    result: { ...joined, branch },
    columns: names,
    colour: colour ?? by,
    trends: smooth?.names.map((name, j) => ({
      name,
      values: columnOf(smooth.points, j),
      lines: lines.flatMap((own) => own[j]),
    })),
    curveNames:
      by &&
      parts.flatMap(({ name, result: { curves } }) =>
        curves.map((_, c) => (curves.length > 1 ? `${name}, ${c}` : `${name}`)),
      ),
    downward: !embedding && data.layout.area?.downward,
  };
}
