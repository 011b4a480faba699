// Compiles each named entry of a package's assembly/ to WebAssembly, as a module that any runtime or bundler can import.
import { mkdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const flags =
  "--runtime stub --importMemory --enable simd -O3 --noAssert --uncheckedBehavior always --use abort= --outFile out.wasm";
mkdirSync("dist/binaries", { recursive: true });
for (const name of process.argv.slice(2)) {
  const { error } = await asc.main([`assembly/${name}.ts`, ...flags.split(" ")], {
    stderr: process.stderr,
    // Of the ways to spell bytes, hexadecimal is the one that gzip packs best.
    writeFile: (_name, bytes) =>
      writeFileSync(`dist/binaries/${name}.js`, `export default "${Buffer.from(bytes).toString("hex")}";\n`),
  });
  if (error) throw error;
  writeFileSync(`dist/binaries/${name}.d.ts`, "declare const binary: string;\nexport default binary;\n");
}
