// Compiles the kernel to WebAssembly, and wraps it in a module that any runtime or bundler can import.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags = "--runtime stub --enable simd -O3 --noAssert --use abort= --outFile kernel.wasm".split(" ");
const { error } = await asc.main(["kernel/index.ts", ...flags], {
  stderr: process.stderr,
  writeFile(_name, bytes) {
    mkdirSync("dist", { recursive: true });
    writeFileSync("dist/kernel-binary.js", `export default "${Buffer.from(bytes).toString("base64")}";\n`);
  },
});
if (error) throw error;
