// The points that the user sprays. They are kept stroke by stroke, so that each can be undone.
import { createRandom } from "@principal-curves/core/internal";
import { keep, parse, recall } from "./storage.js";

/** Each move of the pointer sprays this many points, with this spread. */
const SPRAY = { points: 3, noise: 0.035 };

export class Drawing {
  /** The x and y of each point in turn. It is replaced whenever it changes. */
  coordinates: number[] = [];
  isSpraying = false;
  /** An empty stroke clears those before it, so that clearing can be undone too. */
  private readonly strokes = (parse(recall("drawing")) ?? []) as number[][];
  private readonly random = createRandom(1 + this.strokes.length);

  constructor() {
    this.changed();
  }

  /** Sprays about a place, or without one ends the stroke. */
  spray(place?: readonly number[]): void {
    if (place && !this.isSpraying) this.strokes.push([]);
    for (let k = 0; place && k < SPRAY.points; k++)
      this.strokes.at(-1)?.push(...place.map((x) => Number((x + SPRAY.noise * this.random.normal()).toFixed(4))));
    this.isSpraying = place !== undefined;
    this.changed();
  }

  undo(): void {
    this.strokes.pop();
    this.changed();
  }

  clear(): void {
    if (this.coordinates.length > 0) this.strokes.push([]);
    this.changed();
  }

  private changed(): void {
    const { strokes } = this;
    this.coordinates = strokes.slice(strokes.findLastIndex(({ length }) => length === 0) + 1).flat();
    if (!this.isSpraying) keep("drawing", JSON.stringify(strokes));
  }
}
