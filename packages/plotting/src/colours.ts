import type { Fit } from "@principal-curves/core";
import { extent, interpolate, linspace } from "@principal-curves/core/toolkit";
import type { Domain } from "./axis.js";

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly number[];

/** How λ is coloured. */
export interface Colouring {
  domain: Domain;
  /** Colours at equal steps of λ. */
  ramp: readonly Colour[];
  /** The colour of each row. */
  ofRow(i: number): Colour;
}

/** Viridis (van der Walt and Smith, CC0), short of the yellow that fades on white. */
const OPEN = [
  0x440154, 0x482475, 0x414487, 0x355f8d, 0x2a788e, 0x21918c, 0x22a884, 0x44bf70, 0x7ad151, 0xbddf26, 0xe5d81c,
];
/** A round of hues that ends where it began, so that a loop shows no seam. */
const CYCLIC = [0x5b4bc4, 0x2b83d6, 0x14a9a0, 0x5db544, 0xd2b01c, 0xee7b30, 0xdd4468, 0xa63dab, 0x5b4bc4];
const NOISE: Colour = [170, 170, 170];
const STEPS = 128;

/** A colour as CSS. */
export function toCss(colour: Colour): string {
  return `#${colour.map((part) => part.toString(16).padStart(2, "0")).join("")}`;
}

/** Colours over the whole range of λ: cyclic if every curve is a loop, and grey for rows that are on none. */
export function colouringOf({ curves, lambda, branch }: Pick<Fit, "curves" | "lambda" | "branch">): Colouring {
  const stops = curves.every(({ closed }) => closed) ? CYCLIC : OPEN;
  const places = linspace(0, 1, stops.length);
  const channels = [16, 8, 0].map((shift) => stops.map((stop) => (stop >> shift) & 255));
  const ramp = Array.from(linspace(0, 1, STEPS), (at) =>
    channels.map((channel) => Math.round(interpolate(places, channel, at))),
  );
  const [low, high] = extent(curves.flatMap(({ arcLength, length }) => [arcLength[0], arcLength[0] + length]));
  const domain: Domain = low < high ? [low, high] : [0, 1];
  const [start, rate] = [domain[0], STEPS / (domain[1] - domain[0])];
  const ofRow = (i: number): Colour =>
    branch[i] < 0 || Number.isNaN(lambda[i])
      ? NOISE
      : ramp[Math.max(0, Math.min(STEPS - 1, Math.floor((lambda[i] - start) * rate)))];
  return { domain, ramp, ofRow };
}
