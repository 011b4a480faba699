import { show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";
import { CHUNK } from "./open.js";

/**
 * Detects UTF-8 or UTF-16 with chardet, and otherwise assumes windows-1252. Chardet needs prose to distinguish legacy
 * code pages, and is often wrong on a table of numbers.
 */
async function findEncoding(bytes: Uint8Array): Promise<string> {
  const { analyse } = (await import("chardet")).default;
  return analyse(bytes).find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? "windows-1252";
}

function createDecoder(encoding: string): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    throw new TableError(`there is no encoding ${show(encoding)}; expected one such as utf-8 or windows-1250`);
  }
}

const utf8 = /* @__PURE__ */ new TextDecoder("utf-8", { ignoreBOM: true });

/** The text of some bytes, in pieces, if all are ASCII. */
function asAscii(bytes: Uint8Array): string[] | undefined {
  const texts: string[] = [];
  for (let from = 0; from < bytes.length; from += CHUNK) {
    const piece = bytes.subarray(from, from + CHUNK);
    const text = utf8.decode(piece);
    if (text.length !== piece.length || text.includes("\uFFFD") || text.includes("\0")) return undefined;
    texts.push(text);
  }
  return texts;
}

/** Decodes a file's bytes, and remembers their encoding for when the file is read again. */
export class Decoder {
  /** Undefined while only ASCII has been seen, since that does not determine the encoding. */
  encoding?: string;

  constructor(encoding?: string) {
    this.encoding = encoding === undefined ? undefined : createDecoder(encoding).encoding;
  }

  async *decode(bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
    let decoder = this.encoding === undefined ? undefined : createDecoder(this.encoding);
    const read = (chunk?: Uint8Array): string => {
      try {
        return decoder?.decode(chunk, { stream: chunk !== undefined }) ?? "";
      } catch {
        throw new TableError(`part of the text is not in ${this.encoding}; name its encoding`, { option: "encoding" });
      }
    };
    for await (const chunk of bytes) {
      const texts = decoder ? undefined : asAscii(chunk);
      if (texts) {
        yield* texts;
        continue;
      }
      decoder ??= createDecoder(await findEncoding(chunk));
      this.encoding = decoder.encoding;
      yield read(chunk);
    }
    yield read();
  }
}
