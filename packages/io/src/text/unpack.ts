import { InputError } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/internal";
import { inflate } from "#inflate";
import { TableError } from "../errors.js";

/** Minimum number of bytes read as the head of a file, unless the file is shorter. */
const HEAD_BYTES = 4096;

/** A file whose first bytes have been read. */
export interface Peeked {
  head: Uint8Array;
  /** All of it, the head included. */
  bytes: AsyncIterable<Uint8Array>;
  /** Releases the source without reading the rest. */
  close(): Promise<unknown>;
}

/** Concatenates chunks of bytes. */
export async function joinBytes(source: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  for await (const chunk of source) chunks.push(chunk);
  return chunks.length === 1 ? chunks[0] : new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}

async function peek(source: AsyncIterable<Uint8Array>): Promise<Peeked> {
  const rest = source[Symbol.asyncIterator]();
  const first: Uint8Array[] = [];
  for (let size = 0; size < HEAD_BYTES; ) {
    const next = await rest.next();
    if (next.done) break;
    size += next.value.length;
    first.push(next.value);
  }
  const head = await joinBytes(first);
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield head;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  return { head, bytes: whole(), close: async () => rest.return?.() };
}

async function* inflated(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  try {
    yield* inflate(source, "gzip");
  } catch (error) {
    throw error instanceof InputError ? error : new TableError(`not a whole gzip file: ${messageOf(error)}`);
  }
}

/** The bytes of a file, unpacked if they were gzip. */
export async function unpack(source: AsyncIterable<Uint8Array>): Promise<Peeked & { packed: boolean }> {
  const raw = await peek(source);
  const packed = raw.head[0] === 0x1f && raw.head[1] === 0x8b;
  return { ...(packed ? await peek(inflated(raw.bytes)) : raw), packed };
}
