// Serves calls on the standard input and output, until the input is closed.
import { readSync, writeSync } from "node:fs";
import { advance, start, takeBytes } from "./session.js";

const SLICE_MILLISECONDS = 100;

function read(length: number): Buffer {
  // It has its own memory, so that doubles in it are aligned.
  const bytes = Buffer.allocUnsafeSlow(length);
  for (let done = 0; done < length; ) {
    const count = readSync(0, bytes, done, length - done, null);
    if (count === 0) process.exit();
    done += count;
  }
  return bytes;
}

function write(bytes: Uint8Array): void {
  for (let done = 0; done < bytes.length; ) done += writeSync(1, bytes, done);
}

for (;;) {
  const lengths = read(8);
  const [json, bytes] = [read(lengths.readUInt32LE(0)).toString(), read(lengths.readUInt32LE(4))];
  if (json !== "{}") start(json, bytes);
  const text = Buffer.from(advance(SLICE_MILLISECONDS));
  const blocks: Uint8Array[] = [];
  for (let block = takeBytes(); block.length > 0; block = takeBytes()) blocks.push(block);
  lengths.writeUInt32LE(text.length, 0);
  lengths.writeUInt32LE(
    blocks.reduce((total, { length }) => total + length, 0),
    4,
  );
  for (const part of [lengths, text, ...blocks]) write(part);
}
