// Reads the colours that a user chooses. Only their red, green and blue reach a plot, never the text.
import { InputError } from "@principal-curves/core";
import { linspace, show } from "@principal-curves/core/internal";
import { rgb } from "d3-color";
import type { Colour } from "./colours.js";

/** The colour scales that have a name. */
export const SCHEMES = ["viridis", "magma", "inferno", "plasma", "cividis", "turbo", "blues", "reds", "greys"] as const;

/** Given the names of some things, the colour that was chosen for each, if any. */
export type Palette = (names: readonly string[]) => (Colour | undefined)[];

/** The items between commas, other than those in brackets, as in rgb(0,0,0). */
const itemsOf = (text: string): string[] => text.split(/,(?![^(=]*\))/);

function readColour(option: string, text: string): Colour {
  const colour = rgb(text);
  if (colour.displayable() && colour.opacity === 1)
    return [colour.r, colour.g, colour.b].map((x) => Math.abs(Math.round(x)));
  throw new InputError(`${option}: expected an opaque colour such as #1f77b4 or tomato; got ${show(text.trim())}`);
}

/** Reads colours in order, as in "red,blue", or by name, as in "Alpha=red,Beta=blue". A name may hold commas. */
export function readPalette(option: string, text: string): Palette {
  if (!text.includes("=")) {
    const colours = itemsOf(text).map((item) => readColour(option, item));
    return (names) => {
      if (colours.length >= names.length) return colours.slice(0, names.length);
      throw new InputError(`${option}: expected ${names.length} colours, for ${listed(names)}; got ${colours.length}`);
    };
  }
  const entries: [string, Colour][] = [];
  let pending: string[] = [];
  for (const item of itemsOf(text)) {
    const at = item.lastIndexOf("=");
    if (at >= 0)
      entries.push([[...pending, item.slice(0, at)].join(",").trim(), readColour(option, item.slice(at + 1))]);
    pending = at >= 0 ? [] : [...pending, item];
  }
  if (pending.length) throw new InputError(`${option}: expected name=colour; got ${show(pending.join(","))}`);
  return (names) => {
    const chosen: (Colour | undefined)[] = names.map(() => undefined);
    for (const [wanted, colour] of entries) {
      const k = indexOfName(names, wanted);
      if (k < 0) throw new InputError(`${option}: there is no ${show(wanted)}; the names are ${listed(names)}`);
      if (chosen[k]) throw new InputError(`${option}: ${show(wanted)} is given twice`);
      chosen[k] = colour;
    }
    return chosen;
  };
}

const listed = (names: readonly string[]): string =>
  names.slice(0, 30).map(show).join(", ") + (names.length > 30 ? ", …" : "");

/** Finds a name as it is or else in any letter case. The lineage "1" is shown as "lineage 1", and answers to both. */
function indexOfName(names: readonly string[], wanted: string): number {
  const forms = [wanted.toLowerCase(), `lineage ${wanted}`];
  return names.includes(wanted) ? names.indexOf(wanted) : names.findIndex((name) => forms.includes(name.toLowerCase()));
}

/** Reads a scheme's name, or two or more colours. The function gives the colours at equal steps of the scale. */
export function readScale(option: string, text: string): () => Promise<Colour[]> {
  const scheme = SCHEMES.find((name) => name === text.trim().toLowerCase());
  if (scheme) {
    return async () => {
      const scale = (await import("@observablehq/plot")).scale({ color: { type: "linear", domain: [0, 1], scheme } });
      return Array.from(linspace(0, 1, 33), (at) => readColour(option, scale.apply(at)));
    };
  }
  const items = itemsOf(text);
  if (items.length < 2)
    throw new InputError(`${option}: expected two or more colours, or one of ${SCHEMES.join(", ")}; got ${show(text)}`);
  const stops = items.map((item) => readColour(option, item));
  return async () => stops;
}
