// Builds the page, and then a script for each format whose libraries are too large to load with it.
import { build } from "vite";

for (const mode of ["production", "parquet", "h5ad", "tiff"]) await build({ mode, logLevel: "warn" });
