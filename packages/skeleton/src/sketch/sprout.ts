import { evenIndices, rowOf, sum } from "@principal-curves/core/internal";
import { Edit } from "./edit.js";
import { Segment, Vertex } from "./segment.js";
import type { Sketch } from "./sketch.js";

/** A row is astray if it lies this many standard deviations farther off than is usual. */
const ASTRAY = 1.5;
/** So many of those are tried as the tip, and so many judge each try. */
const TIPS = 12;
const JUDGES = 150;
/** A shoot is fitted if a rough reckoning has it gain this much. */
const PROMISE = 6;

/** A row that is astray: where it is, how many it stands for, and the intensity there now. */
interface Judge {
  point: Float64Array;
  weight: number;
  intensity: number;
}

/** Gives a shoot the mass of the judges about it, and returns roughly what they gain by it, in normal noise. */
function reckon(shoot: Segment, judges: Judge[], q: number): number {
  const offsets = judges.map(({ point }) => shoot.squaredDistance(point) / shoot.variance);
  shoot.mass = sum(judges.map(({ weight }, k) => (offsets[k] < (Math.sqrt(q) + 1) ** 2 ? weight : 0)));
  const peak = shoot.mass / shoot.length / (2 * Math.PI * shoot.variance) ** (q / 2);
  const gains = judges.map(
    ({ weight, intensity }, k) => weight * Math.log1p((peak * Math.exp(-offsets[k] / 2)) / intensity),
  );
  return sum(gains) - shoot.mass;
}

/** Grows a new segment from this one, towards rows that it leaves unexplained. */
export function sprout(sketch: Sketch, segment: Segment): Edit | undefined {
  const { points, weights, clutter, q } = sketch.field;
  const far = (Math.sqrt(q) + ASTRAY) ** 2 * segment.variance;
  const astray = segment.rows.filter((i) => segment.squaredDistance(rowOf(points, i)) > far);
  if (astray.length < 3) return undefined;
  const judges = Array.from(evenIndices(astray.length, JUDGES), (k) => astray[k]).map((i) => ({
    point: rowOf(points, i),
    weight: weights[i] * Math.max(1, astray.length / JUDGES),
    intensity: clutter[i] + sketch.intensity[i],
  }));
  const variance = Math.min(segment.variance, 4 * sketch.usualVariance);
  const [{ shoot, gain }] = Array.from(evenIndices(judges.length, TIPS), (k) => {
    const tip = Array.from(judges[k].point);
    const shoot = new Segment(-1, [new Vertex(segment.pointAt(segment.shareOf(tip))), new Vertex(tip)], 0, variance);
    return { shoot, gain: reckon(shoot, judges, q) };
  }).sort((a, b) => b.gain - a.gain);
  if (!(gain > PROMISE)) return undefined;
  const edit = new Edit(sketch);
  const tip = shoot.ends[1].at;
  edit.add(edit.vertexOn(segment, segment.shareOf(tip)), edit.vertex(tip), shoot.mass, variance);
  return edit;
}
