// Finds the segments of a curve that may be near a point, by a binary tree of bounding boxes.
import type { Curve, Points } from "@principal-curves/core";
import { memoised, segmentCount } from "@principal-curves/core/internal";

/** The first leaf, which is that of segment 0. */
const firstLeaf = (curve: Curve): number => 2 ** Math.ceil(Math.log2(Math.max(1, segmentCount(curve))));

/** For each node: the least value of each coordinate, then the greatest. Node k has the children 2k and 2k + 1. */
const treeOf = /* @__PURE__ */ memoised((curve: Curve): Float64Array => {
  const [{ data, dim, n }, leaf, count] = [curve.vertices, firstLeaf(curve), Math.max(1, segmentCount(curve))];
  const boxes = new Float64Array(4 * leaf * dim);
  for (let node = 2 * leaf - 1; node > 0; node--) {
    const segment = node - leaf;
    for (let j = 0, low = 2 * node * dim, high = low + dim; j < dim; j++, low++, high++) {
      if (segment < 0) {
        boxes[low] = Math.min(boxes[4 * node * dim + j], boxes[(4 * node + 2) * dim + j]);
        boxes[high] = Math.max(boxes[(4 * node + 1) * dim + j], boxes[(4 * node + 3) * dim + j]);
      } else {
        const next = ((segment + 1) % n) * dim + j;
        boxes[low] = segment < count ? Math.min(data[segment * dim + j], data[next]) : Infinity;
        boxes[high] = segment < count ? Math.max(data[segment * dim + j], data[next]) : -Infinity;
      }
    }
  }
  return boxes;
});

/** The segments from `first` to `last` whose bounding boxes come within `reach` of row `i`, in order. */
export function segmentsNear(
  curve: Curve,
  { data, dim }: Points,
  i: number,
  reach: number,
  first: number,
  last: number,
): number[] {
  const [boxes, found] = [treeOf(curve), [] as number[]];
  function search(node: number, from: number, count: number): void {
    if (from > last || from + count <= first) return;
    let squared = 0;
    for (let j = 0; j < dim; j++) {
      const x = data[i * dim + j];
      squared += Math.max(0, boxes[2 * node * dim + j] - x, x - boxes[(2 * node + 1) * dim + j]) ** 2;
    }
    if (squared > reach * reach) return;
    if (count === 1) found.push(from);
    else {
      search(2 * node, from, count / 2);
      search(2 * node + 1, from + count / 2, count / 2);
    }
  }
  search(1, 0, boxes.length / 4 / dim);
  return found;
}
