// Wraps a file or a text as the `FormatFile` that formats read.
import type { FormatFile, RandomAccess } from "@principal-curves/core";
import { showCount } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import type { Decoder } from "../text/decode.js";
import { TEXT_LIMITS } from "../text/limits.js";
import { openText, type TextSource } from "../text/open.js";
import { joinBytes, unpack } from "../text/unpack.js";

/** A file on a disk, in a pipe or in a page. */
export interface InputFile {
  name: string;
  /** If it was found in a folder, its path from there. */
  within?: string;
  /** Its content from the start, plain or gzip. */
  bytes(): AsyncIterable<Uint8Array>;
  /** Random access to the content, if available. Without it, a format that needs it loads the file into memory. */
  random?(): RandomAccess;
}

async function* atMost(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of bytes) {
    size += chunk.length;
    if (size > TEXT_LIMITS.held)
      throw new TableError(
        `from a pipe or gzip, this format is limited to ${showCount(TEXT_LIMITS.held)} bytes; give the file itself`,
      );
    yield chunk;
  }
}

async function inMemory(bytes: AsyncIterable<Uint8Array>): Promise<RandomAccess> {
  const all = await joinBytes(atMost(bytes));
  return { size: all.length, read: (from, to) => new Uint8Array(all.subarray(from, to)) };
}

/** Opens a file. `isText` becomes true once a format reads it as text. A pipe or gzip has no known `size`. */
export async function openBytes(
  file: InputFile,
  decoder: Decoder,
): Promise<FormatFile & { isText: boolean; size?: number }> {
  const { head, bytes, packed, close } = await unpack(file.bytes());
  async function decodeHead(): Promise<string> {
    const first = await decoder
      .decode([head])
      .next()
      .catch(() => ({ value: "" }));
    return first.value.replace(/^\uFEFF/, "");
  }
  let opening: Promise<string> | undefined;
  const opened = {
    name: file.name,
    head,
    isText: false,
    size: packed ? undefined : file.random?.().size,
    opening: () => (opening ??= decodeHead()),
    bytes: () => bytes,
    text() {
      opened.isText = true;
      return decoder.decode(bytes);
    },
    async random() {
      if (packed || !file.random) return inMemory(bytes);
      await close();
      return file.random();
    },
  };
  return opened;
}

/** A text as a file without a name. */
export async function openString(source: TextSource): Promise<FormatFile> {
  const { head, chunks, byteOrderMark } = await openText(source);
  const encoder = new TextEncoder();
  async function* text(): AsyncGenerator<string> {
    if (byteOrderMark) yield "\uFEFF";
    yield* chunks;
  }
  async function* bytes(): AsyncGenerator<Uint8Array> {
    for await (const chunk of text()) yield encoder.encode(chunk);
  }
  return {
    name: "",
    head: encoder.encode(head),
    opening: async () => head,
    text,
    bytes,
    random: () => inMemory(bytes()),
  };
}
