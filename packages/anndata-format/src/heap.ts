// Validates the global heaps in which HDF5 keeps strings. HDF5 steps through a heap by its objects' sizes, and loops
// for ever if damage has made one 0.
import type { RandomAccess } from "@principal-curves/core";

/** "GCOL", and the version 1. */
const SIGNATURE = [0x47, 0x43, 0x4f, 0x4c, 1];
/** Size in bytes of the header of a heap, and of each object. The second half of each header is a size. */
const HEADER = 16;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Whether `part`, read at byte offset `position`, begins a heap whose object sizes are inconsistent. */
export function isBrokenHeap(file: RandomAccess, position: number, part: Uint8Array): boolean {
  if (part.length < HEADER || !SIGNATURE.every((byte, k) => part[k] === byte)) return false;
  const size = Number(viewOf(part).getBigUint64(8, true));
  if (position + size > file.size) return true;
  const heap = viewOf(file.read(position, position + size));
  for (let at = HEADER; at + HEADER <= size; ) {
    const length = Number(heap.getBigUint64(at + 8, true));
    // The object numbered 0 is the free space, whose size counts its header.
    const step = heap.getUint16(at, true) === 0 ? length : HEADER + 8 * Math.ceil(length / 8);
    if (step < HEADER || at + step > size) return true;
    at += step;
  }
  return false;
}
