// The curves of an outcome: as a table, as GeoJSON and as GPX.
import { geoJsonOf } from "@principal-curves/analysis";
import { positionOf } from "@principal-curves/analysis/internal";
import type { Model } from "@principal-curves/core";
import {
  bandRadius,
  columnOf,
  crsMember,
  curvatureAlong,
  freshNames,
  pointsAt,
  rowOf,
} from "@principal-curves/core/internal";
import { lineageCurves } from "@principal-curves/smoothers/toolkit";
import { toGpx, toWaypoints } from "../tracks/write.js";
import { type Listing, listParts } from "./listing.js";
import { drawnFit, inPart, type Outcome, type Part } from "./outcome.js";
import { type NamedValues, smoothValues } from "./row-columns.js";

/** The additional values (curvature, band, width, smooths) at the output positions of curve `c`. */
function valuesOn({ data, wishes }: Outcome, { result, positions, widths, trends }: Part, c: number): NamedValues {
  const { uncertainty, curves } = result;
  const along = Object.entries({
    curvature: wishes.offsets && curvatureAlong(result, curves[c], true),
    band: uncertainty && bandRadius(uncertainty, c),
  });
  return [
    ...along.flatMap(([name, at]): NamedValues => (at ? [[name, (k) => at(positions[c][k])]] : [])),
    ...(widths ? ([["width", (k) => widths.atVertices[c][k]]] satisfies NamedValues) : []),
    ...smoothValues(data.smooth?.names, trends?.atVertices[c]),
  ];
}

/** A table of the vertices or stations, with their λ. A closed curve repeats its first vertex at the end. */
export function curveListing(outcome: Outcome): Listing {
  const { data, parts, wishes } = outcome;
  const several = parts.some(({ result }) => result.curves.length > 1);
  const first = parts.find(({ result }) => result.curves.length > 0);
  const added = [
    "lambda",
    ...(several ? ["branch"] : []),
    ...(first ? valuesOn(outcome, first, 0) : []).map(([name]) => name),
  ];
  return listParts(outcome, [...data.columns, ...freshNames(data.columns, added)], (part) =>
    part.result.curves.flatMap(({ vertices }, c) => {
      const [positions, further] = [part.positions[c], valuesOn(outcome, part, c)];
      const points = wishes.stations
        ? pointsAt(part.result, positions, new Int32Array(positions.length).fill(c))
        : vertices;
      return Array.from(positions, (lambda, k): Listing["rows"][0] => [
        [],
        [...rowOf(points, k % points.n), lambda, ...(several ? [c] : []), ...further.map(([, valueAt]) => valueAt(k))],
      ]);
    }),
  );
}

/** A table of each lineage's line through the embedding, as it is drawn; without one, through the fitted columns. */
export function lineageListing(outcome: Outcome): Listing {
  const { data } = outcome;
  const columns = data.embedding?.names ?? data.columns;
  return listParts(outcome, [...freshNames(columns, ["lineage", "pseudotime"]), ...columns], (part) =>
    inPart(part, () => lineageCurves(drawnFit(data, part))).flatMap(({ name, pseudotime, points }) =>
      Array.from(pseudotime, (at, k): Listing["rows"][0] => [[name], [at, ...rowOf(points, k)]]),
    ),
  );
}

/** Each station's position in GeoJSON, and its other columns. */
function stationsOf(
  outcome: Outcome,
): { position: number[]; properties: Record<string, string | number>; name: string }[] {
  const { data, parts } = outcome;
  const { names, rows } = curveListing(outcome);
  const { dim } = data.points;
  const others = [...(data.by ? ["group"] : []), ...names.slice(dim + (data.by ? 1 : 0))];
  return rows.map(([cells, numbers]) => {
    const smooths = numbers.slice(numbers.length - (data.smooth?.names.length ?? 0));
    return {
      position: positionOf(parts[0].result, numbers.slice(0, dim), smooths[data.elevation ?? -1]),
      properties: Object.fromEntries([...cells, ...numbers.slice(dim)].map((value, j) => [others[j], value])),
      name: [...cells, Number(numbers[dim].toPrecision(12))].join(" "),
    };
  });
}

/** The curves as lines, or their stations as points, in the text of GeoJSON or GPX. */
export function curveMap(outcome: Outcome, format: "geojson" | "gpx"): string {
  const { data, parts, result, wishes } = outcome;
  if (wishes.stations) {
    const places = stationsOf(outcome);
    if (format === "gpx") return toWaypoints(places);
    const features = places.map(({ position, properties }) => ({
      type: "Feature",
      properties,
      geometry: { type: "Point", coordinates: position },
    }));
    return `${JSON.stringify({ type: "FeatureCollection", ...crsMember(data.options.crs), features })}\n`;
  }
  const byModel = new Map<Model, Part>(parts.map((part) => [part.result, part]));
  const { elevation } = data;
  const elevationsOf = (model: Model): Float64Array[] | undefined =>
    elevation === undefined
      ? undefined
      : byModel.get(model)?.trends?.atVertices.map((points) => columnOf(points, elevation));
  if (format === "gpx") return toGpx(result, elevationsOf);
  const map = geoJsonOf(result, (model) => ({
    elevations: elevationsOf(model),
    widths: byModel.get(model)?.widths?.atVertices,
  }));
  return `${JSON.stringify(map)}\n`;
}
