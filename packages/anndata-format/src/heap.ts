// HDF5 keeps strings in heaps. It walks a heap by the sizes of its objects, and never ends if damage has made one 0.
import type { RandomAccess } from "@principal-curves/core";

/** "GCOL", and the version 1. */
const SIGNATURE = [0x47, 0x43, 0x4f, 0x4c, 1];
/** The bytes of the header of a heap, and of each object. Sizes are the second half of each. */
const HEADER = 16;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Whether `part`, which was read at `position`, begins a heap whose objects do not lead to its end. */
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
