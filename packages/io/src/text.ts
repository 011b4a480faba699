import { LONGEST_ROW } from "./rows.js";

/** A whole text, or its chunks in order. */
export type TextSource = string | Iterable<string> | AsyncIterable<string>;

/** A text whose start has been read. Every line ends in "\n". */
export interface OpenText {
  /** The first whole lines. It does not depend on where the chunks were cut. */
  head: string;
  /** The whole text, the head included. */
  chunks: AsyncIterable<string>;
  /** The line end that the source uses. */
  newline: string;
}

const CHUNK = 1 << 16;
const HEAD_LINES = 1000;
/** Past this many characters, the head stops at `FEWEST_LINES`. */
const HEAD_SIZE = 1 << 17;
const FEWEST_LINES = 50;

/** Reads enough of a text to tell its layout. */
export async function openText(source: TextSource): Promise<OpenText> {
  let newline: string | undefined;
  async function* clean(): AsyncGenerator<string> {
    let held = "";
    for await (const piece of typeof source === "string" ? [source] : source) {
      for (let from = 0; from < piece.length; from += CHUNK) {
        const text = held + piece.slice(from, from + CHUNK);
        held = text.endsWith("\r") ? "\r" : "";
        const ready = held ? text.slice(0, -1) : text;
        newline ??= ready.match(/\r\n?|\n/)?.[0];
        yield ready.includes("\r") ? ready.replace(/\r\n?/g, "\n") : ready;
      }
    }
  }

  const rest = clean();
  let start = "";
  let [end, lines, full] = [0, 0, false];
  while (!full && start.length <= LONGEST_ROW) {
    const next = await rest.next();
    if (next.done) {
      end = start.length;
      break;
    }
    const chunk = start ? next.value : next.value.replace(/^\uFEFF/, "");
    for (let k = chunk.indexOf("\n"); k >= 0 && !full; k = chunk.indexOf("\n", k + 1)) {
      end = start.length + k + 1;
      full = ++lines >= (end > HEAD_SIZE ? FEWEST_LINES : HEAD_LINES);
    }
    start += chunk;
  }

  async function* chunks(): AsyncGenerator<string> {
    try {
      yield start;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }
  return { head: start.slice(0, end || CHUNK), chunks: chunks(), newline: newline === "\r\n" ? newline : "\n" };
}
