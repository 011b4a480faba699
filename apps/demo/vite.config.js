import { defineConfig } from "vite";

// Classic scripts with their workers inside them: the page then needs no network, and it opens from a file too.
const classicScript = {
  name: "classic-script",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace('type="module"', "defer").replaceAll(" crossorigin", ""),
  },
};

/** For each script, the formats that its worker can read. It still recognises the others, and asks for their script. */
const FORMATS = { parquet: ["parquet"], h5ad: ["parquet", "h5ad"], tiff: ["parquet", "tiff"] };

/** Leaves out the libraries of the formats that a script is without. */
const without = (formats) => ({
  name: "without-formats",
  enforce: "pre",
  resolveId(path, importer = "") {
    const [, owner] = /(parquet|anndata|tiff)-format/.exec(importer) ?? [];
    const isLeft =
      owner && /^\.\/(read|write)\.js$/.test(path) && !formats.includes(owner === "anndata" ? "h5ad" : owner);
    return isLeft ? { id: path, external: true } : null;
  },
});

export default defineConfig(({ mode }) => {
  const formats = FORMATS[mode] ?? [];
  const script = {
    input: "src/work/format-script.ts",
    output: { format: "iife", entryFileNames: `assets/${mode}.js` },
  };
  return {
    base: "./",
    plugins: [classicScript, without(formats)],
    define: { "import.meta.env.FORMATS": JSON.stringify(formats) },
    build: {
      cssCodeSplit: false,
      modulePreload: false,
      chunkSizeWarningLimit: 10_000,
      emptyOutDir: formats.length === 0,
      rolldownOptions: {
        ...(formats.length ? script : { output: { format: "iife" } }),
        transform: { define: { "import.meta": "{}" } },
      },
    },
    worker: {
      plugins: () => [without(formats)],
      rolldownOptions: {
        external: ["@observablehq/plot"],
        transform: { define: { "import.meta.url": "self.location.href" } },
      },
    },
  };
});
