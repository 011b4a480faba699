import type { Fit, PlotInput, RowColour } from "@principal-curves/core";
import { extent, interpolate, isScaled, linspace } from "@principal-curves/core/internal";
import type { Domain } from "./axis.js";

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly number[];

/** How the rows are coloured. */
export interface Colouring {
  /** The name of the colour variable, with its unit. */
  name: string;
  /** For numbers: their range, and the colours at equal steps of it. */
  domain: Domain;
  ramp: readonly Colour[];
  /** For text: the colour of each value. */
  categories?: { name: string; colour: Colour }[];
  ofRow(i: number): Colour;
}

/** The colours that a user chose: for categories, given their names, and at equal steps of a ramp. */
interface Chosen {
  labels?(names: readonly string[]): (Colour | undefined)[];
  stops?: readonly Colour[];
}

const toColour = (hex: number): Colour => [16, 8, 0].map((shift) => (hex >> shift) & 255);

/** Viridis (van der Walt and Smith, CC0), without the brightest yellow, which is faint on white. */
const SEQUENTIAL = [
  0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c, 0x22a884, 0x44bf70, 0x7ad151, 0xbddf26, 0xe5d81c,
];
/** The same ramp with a lighter start, for a dark background. */
const SEQUENTIAL_ON_DARK = [0x8a52b5, 0x6c66c2, 0x4a7cba, ...SEQUENTIAL.slice(5)];
/** A cyclic ramp, so that a closed curve shows no seam. */
const CYCLIC = [0x5b4bc4, 0x2b83d6, 0x14a9a0, 0x5db544, 0xd2b01c, 0xee7b30, 0xdd4468, 0xa63dab, 0x5b4bc4];
/** Ten easily distinguished hues. Further categories reuse them, lighter and then darker. */
const CATEGORIES = [0x4269d0, 0xe8862a, 0x3ca951, 0xd63a48, 0xa463f2, 0x17a2b8, 0x9c6b4e, 0xf072a8, 0xb5a400, 0x5d6b7a];
/** The colour of rows that have no value. */
export const GREY: Colour = [170, 170, 170];
const STEPS = 128;

/** A colour as CSS. */
export function toCss(colour: Colour): string {
  return `#${colour.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** Mixes a colour with the given share of black, or of white if the share is negative. */
function shaded(colour: Colour, share: number): Colour {
  return colour.map((part) => Math.round(share > 0 ? part * (1 - share) : part - share * (255 - part)));
}

/** The colour of the `k`th category. */
export function categoryColour(k: number): Colour {
  return shaded(toColour(CATEGORIES[k % CATEGORIES.length]), [0, -0.45, 0.4][Math.floor(k / CATEGORIES.length) % 3]);
}

/** The colour of the `c`th of several curves, which stands out from the rows. */
export const curveColour = (c: number, dark = false): string => lineColour(categoryColour(c % CATEGORIES.length), dark);

/** The colour of a line that stands out from rows of a given colour. */
export const lineColour = (ofRows: Colour, dark: boolean): string => toCss(shaded(ofRows, dark ? -0.35 : 0.25));

/** The unit of a fit's λ and distances, if it has a name. */
export function unitOf({ space }: Pick<Fit, "space">): string | undefined {
  if (space.geo) return space.geo.sky ? "degrees" : "metres";
  return isScaled({ space }) ? "standard deviations" : undefined;
}

function byNumber(
  name: string,
  [low, high]: number[],
  stops: readonly Colour[],
  valueAt: (i: number) => number,
): Colouring {
  const places = linspace(0, 1, stops.length);
  const channels = [0, 1, 2].map((c) => stops.map((stop) => stop[c]));
  const ramp = Array.from(linspace(0, 1, STEPS), (at) =>
    channels.map((channel) => Math.round(interpolate(places, channel, at))),
  );
  const domain: Domain = low < high ? [low, high] : low === high ? [low, low + Math.max(1, Math.abs(low))] : [0, 1];
  const rate = STEPS / (domain[1] - domain[0]);
  const ofRow = (i: number): Colour =>
    ramp[Math.max(0, Math.min(STEPS - 1, Math.floor((valueAt(i) - domain[0]) * rate)))] ?? GREY;
  return { name, domain, ramp, ofRow };
}

function byCategory(
  name: string,
  names: readonly string[],
  codeAt: (i: number) => number,
  { labels }: Chosen,
): Colouring {
  const chosen = labels?.(names);
  const categories = names.map((own, k) => ({ name: own, colour: chosen?.[k] ?? categoryColour(k) }));
  return { name, domain: [0, 1], ramp: [], categories, ofRow: (i) => categories[codeAt(i)]?.colour ?? GREY };
}

/** The range of λ over all the curves. */
export function lambdaRange({ curves }: Pick<Fit, "curves">): number[] {
  return extent(curves.flatMap(({ arcLength, length }) => [arcLength[0], arcLength[0] + length]));
}

/** Colours the rows. The λ ramp is cyclic if all curves are closed; outliers and rows on no curve are grey. */
export function colouringOf(result: Fit, colour: RowColour = "lambda", dark = false, chosen: Chosen = {}): Colouring {
  const { curves, lambda, distance, branch, perRow } = result;
  const unit = unitOf(result);
  const [sequential, cyclic] = [dark ? SEQUENTIAL_ON_DARK : SEQUENTIAL, CYCLIC].map(
    (hexes) => chosen.stops ?? hexes.map(toColour),
  );
  if (colour === "branch")
    return byCategory(
      "branch",
      curves.map((_, c) => String(c)),
      (i) => branch[i],
      chosen,
    );
  if (colour === "distance")
    return byNumber(unit ? `distance (${unit})` : "distance", extent(distance), sequential, (i) => distance[i]);
  if (colour === "lambda") {
    const placed = (i: number): number => (branch[i] < 0 || perRow?.outlier?.[i] ? Number.NaN : lambda[i]);
    return byNumber(
      result.lineages ? "pseudotime" : `λ (${unit ?? "arc length"})`,
      lambdaRange(result),
      curves.every(({ closed }) => closed) ? cyclic : sequential,
      placed,
    );
  }
  const values = Array.from(colour.values);
  if (!values.some((value) => typeof value === "string")) {
    const numbers = Float64Array.from(values, (value) => (Number.isFinite(value) ? (value as number) : Number.NaN));
    return byNumber(colour.name, extent(numbers), sequential, (i) => numbers[i]);
  }
  const known = [...new Set(values)].filter((value) => value !== null && value !== "" && !Number.isNaN(value));
  known.sort((a, b) => compareNaturally(String(a), String(b)));
  const codes = new Map(known.map((value, k) => [value, k]));
  return byCategory(colour.name, known.map(String), (i) => codes.get(values[i]) ?? -1, chosen);
}

/** Compares names so that "track 2" comes before "track 10". */
function compareNaturally(a: string, b: string): number {
  const [first, second] = [a, b].map((name) => name.replace(/\d+/g, (digits) => digits.padStart(20, "0")));
  return first < second ? -1 : Number(first > second);
}

/** Whether each curve gets a distinct colour. Not if rows are coloured by category, as the two would be confused. */
export function hasCurveColours({ result, colour }: Pick<PlotInput, "result" | "colour">): boolean {
  const byText = typeof colour === "object" && Array.from(colour.values).some((value) => typeof value === "string");
  return result.curves.length > 1 && !byText;
}
