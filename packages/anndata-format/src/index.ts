import { defineFormat, type Format, type Plugin, type PluginInfo } from "@principal-curves/core";
import { beginsWith } from "@principal-curves/core/internal";

const SCHEMA = {
  layer: { type: "text", description: "Take the genes from this layer, or from raw, in place of X" },
  geneNames: { type: "text", description: "The column of var that names the genes, in place of its index" },
} as const;

/** AnnData's `.h5ad`. HDF5 loads when it is first needed. */
export const anndata: Plugin<Format, typeof SCHEMA> = /* @__PURE__ */ defineFormat({
  name: "h5ad",
  description: "AnnData: its obs columns, its embeddings and its genes",
  schema: SCHEMA,
  create: (settings) => ({
    // Matching the file name as well gives a file with a damaged start the right error.
    recognises: (file) => beginsWith(file, "\x89HDF") || (/\.h5ad$/i.test(file.name) && file.head.includes(0)),
    read: async (file) => (await import("./read.js")).readAnnData(await file.random(), settings),
  }),
});

/** This package's plugins, for a registry. */
export const plugins: readonly PluginInfo[] = [anndata];
