// The formats that need no large library.
import { defineFormat, type Format, type FormatFile, type Plugin, type PluginInfo } from "@principal-curves/core";
import { beginsWith, isGeoJson } from "@principal-curves/core/toolkit";
import { readMask } from "../areas/mask.js";
import { isJson, onlyList, parseJson } from "../text/json.js";
import { openText, readWhole } from "../text/open.js";
import { joinBytes } from "../text/unpack.js";
import { readGeoJson } from "../tracks/geojson.js";
import { isXml, readGpx } from "../tracks/gpx.js";

const wholeText = async (file: FormatFile, format: string): Promise<string> =>
  readWhole((await openText(file.text())).chunks, format);

const text = /* @__PURE__ */ defineFormat({
  name: "text",
  description: "A table of text, such as CSV, with any separator",
  create: () => ({ recognises: () => true, read: async (file) => ({ text: file.text() }) }),
});

const json = /* @__PURE__ */ defineFormat({
  name: "json",
  description: "JSON rows, JSON Lines, and GeoJSON points, lines and polygons",
  create: () => ({
    recognises: async (file) => isJson(await file.opening()),
    async read(file, options) {
      const { values, lines } = parseJson(await wholeText(file, "JSON"));
      return isGeoJson(values[0])
        ? readGeoJson(values, options)
        : { records: lines ? values : onlyList(values[0]), lines };
    },
  }),
});

const gpx = /* @__PURE__ */ defineFormat({
  name: "gpx",
  description: "GPS tracks, routes and waypoints",
  create: () => ({
    recognises: async (file) => isXml(await file.opening()),
    read: async (file) => ({ tracks: await readGpx(await wholeText(file, "GPX")) }),
  }),
});

const png = /* @__PURE__ */ defineFormat({
  name: "png",
  description: "A mask, whose pixels are an area",
  create: () => ({
    recognises: (file) => beginsWith(file, "\x89PNG"),
    read: async (file) => ({ area: await readMask(await joinBytes(file.bytes())) }),
  }),
});

const BUILT_IN: readonly Plugin<Format>[] = [text, json, gpx, png];

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = BUILT_IN;

/** The formats in the order in which a file is offered to them: the last of the `further` ones first, and text last. */
export function withBuiltIn(further: readonly Format[] = []): Format[] {
  return [...BUILT_IN.map((plugin) => plugin()), ...further].reverse();
}
