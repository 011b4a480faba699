// Bundles the engine twice: as a script for a bare V8, which R evaluates, and as a Node program, which Python runs.
import rewritePattern from "regexpu-core";
import { build } from "rolldown";
import { writeNotices } from "../../scripts/notices.mjs";

/** Spells out the Unicode classes of regular expressions, such as \p{L}, since R's V8 may be built without them. */
const withoutUnicodeClasses = {
  name: "without-unicode-classes",
  transform(code) {
    if (!code.includes("\\p{")) return undefined;
    const patterns = [];
    JSON.stringify(this.parse(code), (_, node) => {
      if (node?.regex?.pattern.includes("\\p{")) patterns.push(node.regex);
      return typeof node === "bigint" ? undefined : node;
    });
    return patterns.reduce((text, { pattern, flags }) => {
      const spelt = rewritePattern(pattern, flags, { unicodePropertyEscapes: "transform" });
      return text.replace(`/${pattern}/${flags}`, () => `/${spelt}/${flags}`);
    }, code);
  },
};

const script = await build({
  input: "dist/session.js",
  plugins: [withoutUnicodeClasses],
  output: { file: "dist/bundles/engine.js", format: "iife", name: "principalCurves", minify: true },
});
await build({
  input: "dist/server.js",
  external: [/^node:/],
  // Node starts CommonJS sooner than a module.
  output: { file: "dist/bundles/engine.cjs", format: "cjs", strict: true, minify: true },
});
writeNotices(script.output);
