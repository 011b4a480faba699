import type { FormatFile } from "@principal-curves/core";
import { showCount } from "@principal-curves/core/internal";
import { TableError } from "../errors.js";
import { TEXT_LIMITS } from "./limits.js";

/** A whole text, or its chunks in order. */
export type TextSource = string | Iterable<string> | AsyncIterable<string>;

/** A text whose start has been read. It has no byte order mark, and no chunk ends within a line end. */
export interface OpenText {
  /** The first whole lines. It does not depend on where the chunks were cut. */
  head: string;
  /** The whole text, the head included. */
  chunks: AsyncIterable<string>;
  /** Whether the source began with a byte order mark. */
  byteOrderMark: boolean;
}

/** A line end of any system. */
export const LINE_END = /\r\n?|\n/;

/** The most characters in a chunk. Much longer strings are slow to allocate, since each gets its own pages. */
export const CHUNK = 1 << 16;
/** Number of non-blank lines in the head. */
const HEAD_LINES = 1000;
/** Number of characters beyond which the head stops at `MIN_HEAD_LINES`. */
const HEAD_SIZE = 1 << 17;
const MIN_HEAD_LINES = 50;

async function* inChunks(source: TextSource): AsyncGenerator<string> {
  let [pendingReturn, blank] = ["", 0];
  for await (const piece of typeof source === "string" ? [source] : source) {
    for (let from = 0; from < piece.length; from += CHUNK) {
      const text = pendingReturn + piece.slice(from, from + CHUNK);
      pendingReturn = text.endsWith("\r") ? "\r" : "";
      blank = /\S/.test(text) ? 0 : blank + text.length;
      if (blank > TEXT_LIMITS.blank) {
        throw new TableError(`too many blank lines: the limit is ${showCount(TEXT_LIMITS.blank)} characters on end`);
      }
      yield pendingReturn ? text.slice(0, -1) : text;
    }
  }
  yield pendingReturn;
}

/** Reads enough of a text to detect its layout. */
export async function openText(source: TextSource): Promise<OpenText> {
  const rest = inChunks(source);
  let [start, byteOrderMark] = ["", false];
  let [end, lines, filled, full] = [0, 0, false, false];
  while (!full && start.length <= TEXT_LIMITS.row + TEXT_LIMITS.blank) {
    const next = await rest.next();
    if (next.done) {
      end = start.length;
      break;
    }
    const marked = start === "" && next.value.startsWith("\uFEFF");
    byteOrderMark ||= marked;
    const chunk = marked ? next.value.slice(1) : next.value;
    for (const { 1: ending, index } of chunk.matchAll(/\S[^\r\n]*|(\r\n?|\n)\s*/g)) {
      if (ending && filled) {
        end = start.length + index + ending.length;
        full = ++lines >= (end > HEAD_SIZE ? MIN_HEAD_LINES : HEAD_LINES);
        if (full) break;
      }
      filled = !ending;
    }
    start += chunk;
  }

  async function* chunks(): AsyncGenerator<string> {
    try {
      for (let from = 0, to = 0; from < start.length; from = to) {
        to = from + CHUNK + Number(start.startsWith("\r\n", from + CHUNK - 1));
        yield start.slice(from, to);
      }
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { head: start.slice(0, end || CHUNK), chunks: chunks(), byteOrderMark };
}

/** All of a text in a `format` that is parsed in one piece. */
export async function readWhole(chunks: AsyncIterable<string>, format: string): Promise<string> {
  let text = "";
  for await (const chunk of chunks) {
    text += chunk;
    if (text.length > TEXT_LIMITS.whole) {
      throw new TableError(`${format} is limited to ${showCount(TEXT_LIMITS.whole)} characters; save it as CSV`);
    }
  }
  return text;
}

/** Like `readWhole`, for a file. */
export async function wholeText(file: FormatFile, format: string): Promise<string> {
  return readWhole((await openText(file.text())).chunks, format);
}
