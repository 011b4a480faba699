// Puts the part of ml-matrix that is in use into dist/numerics/matrix.js. The library's own build is one CommonJS file,
// which a browser cannot load and a user's bundler cannot cut down. Its source can be.
import { realpathSync } from "node:fs";
import { build } from "rolldown";
import { writeNotices } from "../../scripts/notices.mjs";

const { output } = await build({
  input: "dist/numerics/matrix.js",
  resolve: { alias: { "ml-matrix": realpathSync("node_modules/ml-matrix/src/index.js") } },
  plugins: [
    {
      name: "square-matrix",
      resolveId: (path, importer) =>
        importer?.endsWith("evd.js") && /matrix/i.test(path) ? { id: "./square-matrix.js", external: true } : null,
    },
  ],
  treeshake: { moduleSideEffects: false },
  output: { dir: "dist/numerics" },
});
writeNotices(output);
