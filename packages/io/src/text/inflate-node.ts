/// <reference types="node" />
import { pipeline } from "node:stream";

/** Decompresses a stream. Unlike `DecompressionStream`, zlib reads concatenated gzip members, as bgzip writes. */
export async function* inflate(
  bytes: AsyncIterable<Uint8Array>,
  format: "gzip" | "deflate",
): AsyncGenerator<Uint8Array> {
  const { createGunzip, createInflate } = await import("node:zlib");
  // An error anywhere in the pipeline is thrown by its last stream, so the callback has nothing to do.
  yield* pipeline(bytes, (format === "gzip" ? createGunzip : createInflate)({ chunkSize: 1 << 16 }), () => {});
}
