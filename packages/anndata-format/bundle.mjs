// Puts HDF5's plugins for LZF and Zstandard into a module, so that they load in Node and in a browser alike.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import binaryen from "assemblyscript/binaryen";
import { NOTICES } from "../../scripts/notices.mjs";

/** HDF5's flag for decompressing, and the most that LZF gives for each byte: 264 for 3. */
const [DECOMPRESS, MOST_GROWTH] = [0x100, 88];

const folder = "node_modules/h5wasm-plugins";
const plugin = (name) => readFileSync(`${folder}/plugins/libH5Z${name}.so`);

/**
 * For a column of text, h5py does not record the size of a chunk. The LZF plugin then guesses it, and cannot try again,
 * since h5wasm exports no `errno`. So the plugin is given an `errno`, and a first guess that is always enough.
 */
function mended(bytes) {
  const module = binaryen.readBinary(bytes);
  const { i32, local } = module;
  const functions = Array.from({ length: module.getNumFunctions() }, (_, k) => module.getFunctionByIndex(k));
  const find = (test) => functions.find((own) => test(binaryen.getFunctionInfo(own)));
  const [errno, malloc] = ["__errno_location", "malloc"].map(
    (name) => binaryen.getFunctionInfo(find(({ base }) => base === name)).name,
  );
  const filter = find(({ body, params }) => body && binaryen.expandType(params).length === 6);
  module.removeFunction(errno);
  module.addFunction(errno, binaryen.none, binaryen.i32, [], module.call(malloc, [i32.const(4)], binaryen.i32));

  const [flags, settings, , size, bufferSize] = [0, 1, 2, 3, 4].map((k) => local.get(k, binaryen.i32));
  const isUnsized = i32.and(
    i32.ne(i32.and(flags, i32.const(DECOMPRESS)), i32.const(0)),
    i32.lt_u(settings, i32.const(3)),
  );
  const guess = module.if(isUnsized, i32.store(0, 4, bufferSize, i32.mul(size, i32.const(MOST_GROWTH))));
  binaryen.Function.setBody(filter, module.block(null, [guess, binaryen.getFunctionInfo(filter).body], binaryen.i32));
  return Buffer.from(module.emitBinary());
}

const filters = [
  { name: "lzf", id: 32000, code: mended(plugin("lzf")).toString("base64") },
  { name: "zstd", id: 32015, code: plugin("zstd").toString("base64") },
];
mkdirSync("dist", { recursive: true });
writeFileSync("dist/filters.js", `export const FILTERS = ${JSON.stringify(filters)};\n`);
writeFileSync("dist/filters.d.ts", "export const FILTERS: { name: string; id: number; code: string }[];\n");

const title = "h5wasm-plugins, with LibLZF (Marc Lehmann; BSD 2-clause) and Zstandard (Meta Platforms; BSD 3-clause)";
const licences = ["LICENSE", "COPYING"].map((name) => readFileSync(`${folder}/${name}`, "utf8"));
writeFileSync(NOTICES, [title, ...licences].join("\n\n"));
