import { type GeoJsonOptions, type GroupFits, geoJsonOf, type VertexValues } from "@principal-curves/analysis";
import { geoJsonLinesOf, modelsOf } from "@principal-curves/analysis/internal";
import { InputError, type Model } from "@principal-curves/core";

/** A model as the text of GeoJSON. */
export function toGeoJson(model: Model, elevations?: VertexValues, widths?: VertexValues): string {
  return `${JSON.stringify(geoJsonOf(model, { elevations, widths }))}\n`;
}

/** XML cannot hold control characters, even as references. */
const nameElement = (name: unknown): string =>
  `<name>${String(name)
    .replace(/\p{Cc}/gu, " ")
    .replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</name>`;

function pointElement(tag: string, [lon, lat, height]: number[], inside = ""): string {
  return `<${tag} lat="${lat.toFixed(8)}" lon="${lon.toFixed(8)}">${height === undefined ? "" : `<ele>${height}</ele>`}${inside}</${tag}>`;
}

function gpxDocument(elements: string[]): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<gpx version="1.1" creator="principal-curves" xmlns="http://www.topografix.com/GPX/1/1">',
    ...elements,
    "</gpx>\n",
  ].join("\n");
}

/** The curves of a model or of groups as GPX 1.1, a track each, under the name of its group. */
export function toGpx(
  result: Model | GroupFits,
  elevations?: VertexValues | ((model: Model) => GeoJsonOptions["elevations"]),
): string {
  return gpxDocument(
    modelsOf(result).flatMap(({ model, tag }) => {
      if (!model.space.geo) throw new InputError("only a fit made with geo can be written as GPX");
      return geoJsonLinesOf(model, typeof elevations === "function" ? elevations(model) : elevations).flatMap(
        (course) => [
          `<trk>${Object.values(tag).map(nameElement)}<trkseg>`,
          ...course.map((position) => pointElement("trkpt", position)),
          "</trkseg></trk>",
        ],
      );
    }),
  );
}

/** Named positions as the waypoints of GPX 1.1. */
export function toWaypoints(places: readonly { name: string; position: number[] }[]): string {
  return gpxDocument(places.map(({ name, position }) => pointElement("wpt", position, nameElement(name))));
}
