import { defineFormat, type Format, type Plugin, type PluginInfo } from "@principal-curves/core";
import { beginsWith } from "@principal-curves/core/internal";

/** The signatures of TIFF and BigTIFF, each little-endian and big-endian. */
const SIGNATURES = ["II*\0", "MM\0*", "II+\0", "MM\0+"];

/** A mask in TIFF or GeoTIFF. Its library loads when it is first needed. */
export const tiff: Plugin<Format, Record<never, never>> = /* @__PURE__ */ defineFormat({
  name: "tiff",
  description: "A mask in TIFF or GeoTIFF, whose pixels are an area",
  create: () => ({
    recognises: (file) => SIGNATURES.some((signature) => beginsWith(file, signature)),
    read: async (file) => ({ image: await (await import("./read.js")).readTiff(await file.random()) }),
  }),
});

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [tiff];
