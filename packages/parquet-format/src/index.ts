import { defineFormat, type Format, type Plugin, type PluginInfo } from "@principal-curves/core";
import { beginsWith } from "@principal-curves/core/internal";

/** Parquet, to read and to write. Its libraries load when they are first needed. */
export const parquet: Plugin<Format, Record<never, never>> = /* @__PURE__ */ defineFormat({
  name: "parquet",
  description: "Apache Parquet and GeoParquet, which are also written",
  create: () => ({
    // Text may begin with the same letters, so require a control byte. Matching the file name as well gives a file with
    // a damaged start the right error.
    recognises: (file) =>
      file.head.some((byte) => byte < 9) &&
      (beginsWith(file, "PAR1") || beginsWith(file, "PARE") || /\.(parquet|pq)$/i.test(file.name)),
    read: async (file, options) => (await import("./read.js")).readParquet(await file.random(), options),
    suffixes: ["parquet", "pq"],
    async *write(table) {
      yield* (await import("./write.js")).writeParquet(table);
    },
  }),
});

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [parquet];
