// A spatial index of many curves or points. It looks at their first two coordinates only, and so finds candidates.
import type { Points } from "@principal-curves/core";
import { columnOf, extent } from "@principal-curves/core/internal";
import Flatbush from "flatbush";

export class BoxIndex {
  private readonly index: Flatbush;

  /** Indexes the bounding box of each item, widened by its margin. There must be at least one. */
  constructor(items: Points[], marginOf: (item: number) => number) {
    this.index = new Flatbush(items.length);
    for (const [k, points] of items.entries()) {
      const [[left, right], [low, high]] = [0, Math.min(1, points.dim - 1)].map((j) => extent(columnOf(points, j)));
      const margin = marginOf(k);
      this.index.add(left - margin, low - margin, right + margin, high + margin);
    }
    this.index.finish();
  }

  /** The items whose boxes hold a point, in their own order. */
  around({ data: [x, y = x] }: Points): number[] {
    return this.index.search(x, y, x, y).sort((a, b) => a - b);
  }

  /** Up to `count` items that are accepted and whose boxes are within `reach` of a point, the nearest first. */
  nearest({ data: [x, y = x] }: Points, count: number, reach: number, accepts: (item: number) => boolean): number[] {
    return this.index.neighbors(x, y, count, reach, accepts);
  }
}
