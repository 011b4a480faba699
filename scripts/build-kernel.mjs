// Compiles each named entry of a package's kernel/ to WebAssembly, as a module that any runtime or bundler can import.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags =
  "--runtime stub --importMemory --enable simd -O3 --noAssert --uncheckedBehavior always --use abort= --outFile kernel.wasm";
mkdirSync("dist/wasm", { recursive: true });
for (const name of process.argv.slice(2)) {
  const { error } = await asc.main([`kernel/${name}.ts`, ...flags.split(" ")], {
    stderr: process.stderr,
    writeFile: (_name, bytes) => writeFileSync(`dist/wasm/${name}.js`, `export default "[${bytes}]";\n`),
  });
  if (error) throw error;
}
