import { InputError } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/toolkit";
import { gunzip } from "#gunzip";
import { TableError } from "../errors.js";

const GZIP_SIGNATURE = [0x1f, 0x8b];

/** The bytes of a file, unpacked if they are gzip. */
export async function* unpack(source: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  const rest = source[Symbol.asyncIterator]();
  const first = await rest.next();
  if (first.done) return;
  async function* whole(): AsyncGenerator<Uint8Array> {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  if (!GZIP_SIGNATURE.every((byte, k) => first.value[k] === byte)) return yield* whole();
  try {
    yield* gunzip(whole());
  } catch (error) {
    throw error instanceof InputError ? error : new TableError(`not a whole gzip file: ${messageOf(error)}`);
  }
}
