import { show } from "@principal-curves/core/toolkit";
import { TableError } from "../errors.js";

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

/** Decodes a file's bytes, and remembers their encoding for when the file is read again. */
export class Decoder {
  /** Undefined while only ASCII has been seen, since that does not determine the encoding. */
  encoding?: string;

  constructor(encoding?: string) {
    this.encoding = encoding === undefined ? undefined : createDecoder(encoding).encoding;
  }

  async *decode(bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<string> {
    let decoder = this.encoding === undefined ? undefined : createDecoder(this.encoding);
    const ascii = new TextDecoder("utf-8", { ignoreBOM: true });
    const read = (chunk?: Uint8Array): string => {
      try {
        return decoder?.decode(chunk, { stream: chunk !== undefined }) ?? "";
      } catch {
        throw new TableError(`part of the text is not in ${this.encoding}; name its encoding`, { option: "encoding" });
      }
    };
    for await (const chunk of bytes) {
      const text = decoder ? undefined : ascii.decode(chunk);
      if (text?.length === chunk.length && !text.includes("\uFFFD") && !text.includes("\0")) {
        yield text;
        continue;
      }
      decoder ??= createDecoder(await findEncoding(chunk));
      this.encoding = decoder.encoding;
      yield read(chunk);
    }
    yield read();
  }
}
