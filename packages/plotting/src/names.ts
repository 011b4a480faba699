// Sets the names of points, such as the tips of lineages, beside them and clear of each other.
import { CHARACTER_WIDTH, INK, type Size, shorten, tag } from "./svg.js";

/** A point in pixels, its name, and the angle at which the name should best stand from it: 0 is right, −π/2 up. */
export interface NamedPoint {
  x: number;
  y: number;
  text: string;
  angle: number;
}

/** A rectangle, by its middle and its half sides. */
interface Box {
  x: number;
  y: number;
  across: number;
  up: number;
}

/** The gaps between a point and its name that are tried, in pixels. Beyond the first, a line joins the two. */
const GAPS = [7, 20, 36, 52];
/** The turns from the best angle that are tried, in order. */
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4].map((eighths) => (eighths * Math.PI) / 4);

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < a.across + b.across && Math.abs(a.y - b.y) < a.up + b.up;

const within = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

/** Small boxes that cover a line through these pixels. */
function boxesAlong(line: readonly number[][]): Box[] {
  return line.slice(1).flatMap(([x, y], k) => {
    const [dx, dy] = [line[k][0] - x, line[k][1] - y];
    const count = Math.ceil(Math.hypot(dx, dy) / 6) || 0;
    return Array.from({ length: count }, (_, s) => ({
      x: x + (dx * s) / count,
      y: y + (dy * s) / count,
      across: 2,
      up: 2,
    }));
  });
}

/** Draws each name at the first place in the frame that hides no point, no earlier name and, if it can, no line. */
export function drawNames(
  points: readonly NamedPoint[],
  { width, height }: Size,
  lines: readonly number[][][] = [],
): string {
  const onLines = lines.flatMap(boxesAlong);
  const taken = points.map(({ x, y }): Box => ({ x, y, across: 3, up: 3 }));
  const drawn = points.map(({ x, y, text, angle }) => {
    const name = shorten(text, 200, 11);
    const [across, up] = [1 + (11 * CHARACTER_WIDTH * name.length) / 2, 6];
    const places = GAPS.flatMap((gap) =>
      TURNS.map((turn) => {
        const [dx, dy] = [Math.cos(angle + turn), Math.sin(angle + turn)];
        const reach = gap + Math.min(across / Math.abs(dx), up / Math.abs(dy));
        const middle = {
          x: within(x + reach * dx, across, width - across),
          y: within(y + reach * dy, up, height - up),
        };
        return { ...middle, across, up, gap };
      }),
    );
    const free = places.filter((place) => !taken.some((other) => overlap(place, other)));
    const box = free.find((place) => !onLines.some((other) => overlap(place, other))) ?? free[0] ?? places[0];
    taken.push(box);
    const ends = [x, y, within(x, box.x - across, box.x + across), within(y, box.y - up, box.y + up)];
    const leader = `<path d="M${ends.map((at) => at.toFixed(1))}" stroke="${INK}" stroke-width="0.6"/>`;
    return (box.gap > GAPS[0] ? leader : "") + tag(name, box.x, box.y + 4, "middle");
  });
  return drawn.join("");
}
