import { drain } from "@principal-curves/core/toolkit";
import { Field, firstSketches, improve, type Sketch, tidySketch } from "@principal-curves/skeleton";
import type { Stages } from "../search/stages.js";

/** With fewer rows than this to a centre of the best start, a larger sample may show more. */
const ROWS_PER_CENTRE = 40;

/** A sketch, and the number of the stage whose rows it is among. */
export interface Sketched {
  sketch: Sketch;
  level: number;
}

/** A sketch among the rows of another stage. */
export function sketchOn(stages: Stages, { sketch }: Sketched, level: number): Sketch {
  return sketch.among(new Field(stages.at(level).rows));
}

/** Sketches the smallest sample that is enough for the shape, and at least the second. */
export function findSketch(stages: Stages): Sketched {
  let level = 0;
  let starts = firstSketches(new Field(stages.at(0).rows));
  for (; stages.hasAfter(level); level++) {
    const { sketch, count } = starts[0];
    const starved = count * ROWS_PER_CENTRE > sketch.field.observations || sketch.field.mass > 0.5 * sketch.field.observations;
    if (!starved) break;
    starts = firstSketches(new Field(stages.at(level + 1).rows), count);
  }
  const tried = starts.slice(0, level > 0 ? 1 : ((globalThis as any).K?.st ?? 2)).map(({ sketch }) => sketch);
  for (const sketch of tried) drain(improve(sketch));
  let [sketch] = tried.sort((a, b) => b.merit - a.merit);
  if (level === 0 && stages.hasAfter(0)) {
    sketch = sketchOn(stages, { sketch, level }, ++level);
    sketch.relax(3);
    drain(improve(sketch));
  }
  (globalThis as any).I = `k${starts[0].count} L${level} a${sketch.ambiguity.toFixed(2)}`;
  tidySketch(sketch);
  return { sketch, level };
}
