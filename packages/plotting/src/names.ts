// Sets the names of points, such as the tips of lineages, beside them and clear of each other.
import { CHARACTER_WIDTH, escapeText, INK, type Size, shorten, tag } from "./svg.js";

/** A point in pixels, its name, and the angle at which the name should best stand from it: 0 is right, −π/2 up. */
export interface NamedPoint {
  x: number;
  y: number;
  text: string;
  angle: number;
  /** For the number of a curve: the colour of the circle in which it stands, on the point itself if there is room. */
  ring?: string;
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
const RING_RADIUS = 8;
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

/** The places where a name may stand within the frame, the best first. */
function placesFor({ x, y, text, angle, ring }: NamedPoint, { width, height }: Size): (Box & { gap: number })[] {
  const [across, up] = ring ? [RING_RADIUS + 1, RING_RADIUS + 1] : [2 + (11 * CHARACTER_WIDTH * text.length) / 2, 7];
  const beside = GAPS.flatMap((gap) =>
    TURNS.map((turn) => {
      const [dx, dy] = [Math.cos(angle + turn), Math.sin(angle + turn)];
      const reach = gap + Math.min(across / Math.abs(dx), up / Math.abs(dy));
      const middle = { x: within(x + reach * dx, across, width - across), y: within(y + reach * dy, up, height - up) };
      return { ...middle, across, up, gap };
    }),
  );
  return ring ? [{ x, y, across, up, gap: 0 }, ...beside] : beside;
}

function drawName({ x, y, text, ring }: NamedPoint, box: Box & { gap: number }): string {
  const ends = [x, y, within(x, box.x - box.across, box.x + box.across), within(y, box.y - box.up, box.y + box.up)];
  const leader =
    box.gap > (ring ? 0 : GAPS[0])
      ? `<path d="M${ends.map((at) => at.toFixed(1))}" stroke="${ring ?? INK}" stroke-width="0.8"/>`
      : "";
  if (!ring) return leader + tag(text, box.x, box.y + 4, "middle");
  const [across, up, baseline] = [box.x, box.y, box.y + 3.5].map((at) => at.toFixed(1));
  const circle = `<circle cx="${across}" cy="${up}" r="${RING_RADIUS}" fill="white" stroke="${ring}" stroke-width="1.5"/>`;
  return `${leader}${circle}<text x="${across}" y="${baseline}" text-anchor="middle" font-size="10" fill="${INK}">${escapeText(text)}</text>`;
}

/**
 * Draws each name at the first place that hides no earlier name, none of the `marks` and, if it can, no line. A name
 * that has no such place is left out. Marks and lines are in pixels.
 */
export function drawNames(
  points: readonly NamedPoint[],
  frame: Size,
  { marks = [], lines = [] }: { marks?: readonly number[][]; lines?: readonly number[][][] } = {},
): string {
  const onLines = lines.flatMap(boxesAlong);
  const taken = marks.map(([x, y]): Box => ({ x, y, across: 4, up: 4 }));
  const drawn = points.map((given) => {
    const point = { ...given, text: shorten(given.text, 200, 11) };
    const free = placesFor(point, frame).filter((place) => !taken.some((other) => overlap(place, other)));
    const box = free.find((place) => place.gap === 0 || !onLines.some((other) => overlap(place, other))) ?? free[0];
    if (!box) return "";
    taken.push(box);
    return drawName(point, box);
  });
  return `<g aria-label="names">${drawn.join("")}</g>`;
}
