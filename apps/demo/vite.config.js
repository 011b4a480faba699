import { defineConfig } from "vite";

// One classic script with the worker inside it: once loaded, the page needs no network, and it opens from a file too.
const classicScript = {
  name: "classic-script",
  apply: "build",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace('type="module"', "defer").replaceAll(" crossorigin", ""),
  },
};

export default defineConfig({
  base: "./",
  plugins: [classicScript],
  build: {
    cssCodeSplit: false,
    modulePreload: false,
    chunkSizeWarningLimit: 2000,
    rolldownOptions: { output: { format: "iife" } },
  },
  worker: { rolldownOptions: { external: ["@observablehq/plot", "fast-png"] } },
});
