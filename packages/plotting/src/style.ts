// The options that set a figure's colours and key, which the plots share.
import { type Fit, InputError, type RowColour, type Settings } from "@principal-curves/core";
import { show } from "@principal-curves/core/internal";
import { type Colouring, colouringOf, curveColour, toCss } from "./colours.js";
import { KEY_PLACES } from "./key.js";
import { readPalette, readScale, SCHEMES } from "./palette.js";

export const DARK = { dark: { type: "boolean", default: false, description: "Draw on a dark ground" } } as const;

export const STYLE = {
  key: { type: "choice", choices: KEY_PLACES, description: "Where the key stands, if anywhere" },
  labelColours: {
    type: "text",
    description: "Colours of the rows' labels: red,#1f77b4 in order, or Alpha=red,Beta=#1f77b4",
  },
  lineageColours: {
    type: "text",
    description: "Colours of the lineages: red,#1f77b4 in order, or Alpha=red,Beta=#1f77b4",
  },
  colourScale: {
    type: "text",
    description: `Colours of λ or a numeric column: two or more from low to high, or one of ${SCHEMES.join(", ")}`,
  },
  ...DARK,
} as const;

/** The colours of a figure. Its functions throw if a chosen colour has nothing to colour. */
export interface Style {
  dark: boolean;
  colouring(result: Fit, colour?: RowColour): Promise<Colouring>;
  /** The colour of each of these lineages as CSS. It is there only if some were chosen. */
  lineageColours?(names: readonly string[]): string[];
}

/** Checks the colours at once, so that a wrong one is found before anything is fitted or drawn. */
export function styleOf(plot: string, options: Settings<typeof STYLE>): Style {
  const [labels, lineages] = (["labelColours", "lineageColours"] as const).map((name) =>
    options[name] === undefined ? undefined : readPalette(`${plot}: ${name}`, options[name]),
  );
  const scale = options.colourScale === undefined ? undefined : readScale(`${plot}: colourScale`, options.colourScale);
  const { dark } = options;
  return {
    dark,
    async colouring(result, colour = "lambda") {
      const colouring = colouringOf(result, colour, dark, { labels, stops: await scale?.() });
      const { name } = colouring;
      if (labels && !colouring.categories)
        throw new InputError(
          `${plot}: labelColours is for labels, but the rows are coloured by ${show(name)}; use colourScale`,
        );
      if (scale && colouring.categories)
        throw new InputError(
          `${plot}: colourScale is for numbers, but the rows are coloured by ${show(name)}; use labelColours`,
        );
      return colouring;
    },
    lineageColours:
      lineages &&
      ((names) => {
        if (names.length === 0) throw new InputError(`${plot}: lineageColours is for lineages, and the fit has none`);
        return lineages(names).map((colour, l) => (colour ? toCss(colour) : curveColour(l, dark)));
      }),
  };
}
