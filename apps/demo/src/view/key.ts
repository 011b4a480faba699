// The key under a picture.
import { BAND, type Colouring, GREY, landmarksOf, toCss } from "@principal-curves/plotting/toolkit";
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

/** What the colours and the marks mean, and what the pointer does. */
export function keyOf({ picture, trend, draws, camera }: Scene, look: Look): HTMLElement[] {
  const turns = camera.axes.length === 3 ? " Drag to turn." : "";
  const hint = make(
    "span",
    { className: "hint" },
    draws ? "Drag to spray points." : picture ? `Click a point to start the curve there.${turns}` : turns,
  );
  if (!picture) return [hint];
  const { result, colour = "lambda" } = picture;
  const lines = trend && trend.lines.length > 1 ? trend.lines : [];
  const named = lines
    .slice(0, MAX_NAMED)
    .map(({ name = "" }, l) => entry(look.dashOf(l).length ? "line dashed" : "line", look.colourOf(l), name));
  const hasGrey =
    look.colouring &&
    colour === "lambda" &&
    (result.perRow.outlier?.includes(1) || result.branch.some((c, i) => c < 0 && result.distance[i] >= 0));
  const hasJunctions = !trend && result.junctions.length > 0;
  const hasNumbers = hasJunctions && landmarksOf(result).some(({ kind }) => kind === "branch");
  return [
    ...(look.colouring ? colourKey(look.colouring) : []),
    ...firstOf(named, lines.length),
    ...(hasGrey ? [entry("dot", toCss(GREY), "outlier")] : []),
    ...(trend ? [] : [entry("root", undefined, "λ = 0")]),
    ...(hasJunctions ? [entry("ring", undefined, hasNumbers ? "junction; numbers are branches" : "junction")] : []),
    ...(!trend && result.uncertainty ? [entry("band", BAND, "95% band")] : []),
    hint,
  ];
}
