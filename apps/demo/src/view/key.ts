// The key under a picture.
import {
  BAND,
  type Colouring,
  GREY,
  type LineStyles,
  landmarksOf,
  lineEntry,
  onGround,
  STRAIGHT_LINE,
  showsLineages,
  toCss,
} from "@principal-curves/plotting/toolkit";
import { round } from "principal-curves/io";
import { make } from "../dom.js";
import type { Look, Scene } from "./scene.js";

const MAX_NAMED = 24;

function entry(kind: string, colour: string | undefined, text: string): HTMLElement {
  const sample = make("i", { className: kind });
  if (colour) sample.style.color = colour;
  return make("span", {}, sample, text);
}

function firstOf(entries: HTMLElement[], count: number): HTMLElement[] {
  return count > entries.length ? [...entries, make("span", {}, `and ${count - entries.length} more`)] : entries;
}

function colourKey({ name, domain, ramp, categories }: Colouring): HTMLElement[] {
  if (categories) {
    const dots = categories.slice(0, MAX_NAMED).map((category) => entry("dot", toCss(category.colour), category.name));
    return [make("b", {}, name), ...firstOf(dots, categories.length)];
  }
  const bar = make("i", { className: "ramp" });
  const stops = ramp.filter((_, k) => k % 8 === 0 || k === ramp.length - 1);
  bar.style.background = `linear-gradient(to right, ${stops.map(toCss)})`;
  return [make("span", {}, make("b", {}, name), round(domain[0]), bar, round(domain[1]))];
}

function lineKey(line: LineStyles["named"][0], dark: boolean): HTMLElement {
  const innerHTML = `<svg width="22" height="6" viewBox="0 -3 22 6">${onGround(lineEntry(line).sample ?? "", dark)}</svg>`;
  return make("span", { className: "line" }, make("span", { innerHTML, ariaHidden: "true" }), line.name);
}

/** What the colours and the marks mean. */
export function keyOf({ picture, trend, line }: Scene, { colouring, styles, dark }: Look): HTMLElement[] {
  if (!picture) return [];
  const { result, colour = "lambda", curveNames } = picture;
  const lines = [...(styles?.named ?? []), ...(line ? [STRAIGHT_LINE] : [])];
  const hasGrey =
    colouring &&
    colour === "lambda" &&
    (result.perRow.outlier?.includes(1) || result.branch.some((c, i) => c < 0 && result.distance[i] >= 0));
  const hasJunctions = !trend && result.junctions.length > 0;
  const hasNumbers =
    !curveNames && !showsLineages(picture) && landmarksOf(result).some(({ kind }) => kind === "branch");
  const level = !trend && result.uncertainty?.level;
  return [
    ...(colouring ? colourKey(colouring) : []),
    ...firstOf(
      lines.slice(0, MAX_NAMED).map((own) => lineKey(own, dark)),
      lines.length,
    ),
    ...(hasGrey ? [entry("dot", toCss(GREY), "outlier")] : []),
    ...(trend ? [] : [entry("root", undefined, "λ = 0")]),
    ...(hasJunctions ? [entry("ring", undefined, hasNumbers ? "junction; numbers are branches" : "junction")] : []),
    ...(level ? [entry("band", BAND, `${round(100 * level)}% band`)] : []),
  ];
}
