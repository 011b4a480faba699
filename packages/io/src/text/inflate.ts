/** Decompresses a stream. */
export async function* inflate(
  bytes: AsyncIterable<Uint8Array>,
  format: "gzip" | "deflate",
): AsyncGenerator<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  const source = new ReadableStream({
    async pull(stream) {
      const next = await chunks.next();
      if (next.done) stream.close();
      else stream.enqueue(next.value);
    },
  });
  const reader = source.pipeThrough<Uint8Array>(new DecompressionStream(format)).getReader();
  for (let next = await reader.read(); !next.done; next = await reader.read()) yield next.value;
}
