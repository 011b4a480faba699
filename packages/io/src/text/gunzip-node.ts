/// <reference types="node" />
import { pipeline } from "node:stream";

/** The bytes that a gzip stream holds. Unlike `DecompressionStream`, zlib reads joined streams, such as bgzip writes. */
export async function* gunzip(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const { createGunzip } = await import("node:zlib");
  // A fault anywhere in the pipeline is thrown by its last stream, so the callback has nothing to do.
  yield* pipeline(bytes, createGunzip({ chunkSize: 1 << 16 }), () => {});
}
