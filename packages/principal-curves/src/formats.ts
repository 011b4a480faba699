import { anndata } from "@principal-curves/anndata-format";
import type { PluginInfo } from "@principal-curves/core";
import { parquet } from "@principal-curves/parquet-format";
import { tiff } from "@principal-curves/tiff-format";

export { anndata, parquet, tiff };

/** The formats that need large libraries, which `registry` is without. */
export const plugins: readonly PluginInfo[] = [parquet, anndata, tiff];
