// The formats that need no large library.
import { defineFormat, type Format, type Plugin, type PluginInfo } from "@principal-curves/core";
import { beginsWith, isGeoJson } from "@principal-curves/core/internal";
import { readPng } from "../areas/png.js";
import { TableError } from "../errors.js";
import { isJson, parseJson } from "../text/json.js";
import { wholeText } from "../text/open.js";
import { joinBytes } from "../text/unpack.js";
import { isXml, readGpx } from "../tracks/gpx.js";
import { jsonRows } from "./json-rows.js";
import { obj, swc } from "./vertices.js";

/** Signatures of unsupported formats whose lines of numbers would be misread as a table. */
const NOT_TABLES = {
  PLY: /^ply\s+format /,
  STL: /^solid.*\s+facet /,
  OFF: /^C?N?OFF\s+(#.*\s+)*\d+ +\d+ +\d+\s/,
  VTK: /^# vtk DataFile/,
  "Matrix Market": /^%%MatrixMarket/,
  "an ASCII grid": /^ncols +\d+\s+nrows /i,
};

const text = /* @__PURE__ */ defineFormat({
  name: "text",
  description: "A table of text, such as CSV, with any separator",
  create: () => ({
    recognises: () => true,
    async read(file) {
      const opening = await file.opening();
      const [other] = Object.entries(NOT_TABLES).find(([, start]) => start.test(opening)) ?? [];
      if (other) throw new TableError(`this is ${other}, which is not read; save it as CSV, OBJ or TIFF`);
      return { text: file.text() };
    },
  }),
});

const json = /* @__PURE__ */ defineFormat({
  name: "json",
  description: "JSON rows, JSON Lines, and GeoJSON points, lines and polygons",
  create: () => ({
    recognises: async (file) => isJson(await file.opening()),
    async read(file) {
      const { values, lines } = parseJson(await wholeText(file, "JSON"));
      if (isGeoJson(values[0])) return { features: values.flat() };
      return lines || values.length > 1 ? { records: values, lines } : jsonRows(values[0]);
    },
  }),
});

const gpx = /* @__PURE__ */ defineFormat({
  name: "gpx",
  description: "GPS tracks, routes and waypoints",
  create: () => ({
    recognises: async (file) => isXml(await file.opening()),
    read: async (file) => readGpx(await wholeText(file, "GPX")),
  }),
});

const png = /* @__PURE__ */ defineFormat({
  name: "png",
  description: "A mask, whose pixels are an area",
  create: () => ({
    recognises: (file) => beginsWith(file, "\x89PNG"),
    read: async (file) => ({ image: await readPng(await joinBytes(file.bytes())) }),
  }),
});

const BUILT_IN: readonly Plugin<Format>[] = [text, obj, swc, json, gpx, png];

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = BUILT_IN;

/** The formats in detection order: the `further` ones from last to first, then the built-in ones, with text last. */
export function withBuiltIn(further: readonly Format[] = []): Format[] {
  return [...BUILT_IN.map((plugin) => plugin()), ...further].reverse();
}
