// The page's own controls. Each holds text, and "" stands for its default.
import { registry } from "principal-curves";

/** How a control is shown, and what it is for. */
export interface Control {
  section: keyof typeof SECTIONS;
  label: string;
  help: string;
  /** A menu has its `choices`, or is filled with the columns or the views. */
  kind: "text" | "number" | "switch" | "menu" | "column";
  choices?: Record<string, string>;
  placeholder?: string;
  /** The step of a number, and the list that suggests text. */
  step?: number;
  list?: "names" | "states";
}

export const SECTIONS = {
  data: "Data",
  file: "How the file is read",
  view: "View",
  fit: "Fit",
  checks: "Uncertainty and validation",
  start: "Saved model and start",
  roles: "Tracks, times and groups",
  cells: "Lineages and genes",
  output: "What is saved",
};

const TABLE = {
  columns: {
    section: "data",
    kind: "text",
    label: "Columns",
    help: "Names, or a range such as PC1:PC15.",
    placeholder: "all numbers",
    list: "names",
  },
  geo: {
    section: "data",
    kind: "menu",
    label: "Geography",
    help: "With longitude and latitude, lengths are metres. On the sky they are degrees.",
    choices: { "": "found", true: "degrees", sky: "the sky", false: "a plane" },
  },
  periodic: {
    section: "data",
    kind: "text",
    label: "Periods",
    help: "For columns that wrap round, such as angles: 360 for all, or phi=360,hour=24.",
    placeholder: "none",
  },
  missing: {
    section: "data",
    kind: "menu",
    label: "Missing values",
    help: "A row that lacks some is skipped, or is fitted on the cells that it has.",
    choices: { "": "skip the row", fit: "fit the rest" },
  },
  outline: {
    section: "data",
    kind: "switch",
    label: "Fit the outline",
    help: "The line round a polygon, in place of its centre line.",
  },
  background: {
    section: "data",
    kind: "menu",
    label: "Background",
    help: "The part of a mask that is not the area.",
    choices: { "": "found", dark: "dark", light: "light" },
  },

  header: {
    section: "file",
    kind: "number",
    step: 1,
    label: "Header line",
    help: "The line that names the columns; 0 if there is none.",
    placeholder: "found",
  },
  decimal: {
    section: "file",
    kind: "menu",
    label: "Decimal mark",
    help: "The other mark then groups thousands.",
    choices: { "": "found", ".": ".", ",": "," },
  },
  encoding: {
    section: "file",
    kind: "text",
    label: "Encoding",
    help: "Such as windows-1250 or shift_jis.",
    placeholder: "found",
  },
  layer: {
    section: "file",
    kind: "text",
    label: "Layer",
    help: "Where the genes are taken from: a layer, or raw.",
    placeholder: "X",
  },
  geneNames: {
    section: "file",
    kind: "text",
    label: "Gene names",
    help: "The column of var that names them.",
    placeholder: "its index",
  },

  column: { section: "view", kind: "menu", label: "Show", help: "The cloud, or one column along the curve." },
  colour: { section: "view", kind: "menu", label: "Colour by", help: "A result, or any column." },
  line: { section: "view", kind: "switch", label: "Straight line", help: "Adds the best one, dashed, to compare." },
  compare: {
    section: "view",
    kind: "switch",
    label: "Compare two methods",
    help: "The second begins as hs, the classical method.",
  },

  shape: {
    section: "fit",
    kind: "menu",
    label: "Shape",
    help: "What to look for.",
    choices: {
      "": "method decides",
      curve: "one curve",
      open: "one open curve",
      loop: "one loop",
      tree: "tree",
      network: "network",
      strands: "strands that cross",
    },
  },
  from: {
    section: "fit",
    kind: "text",
    label: "From",
    help: "Where λ is 0. Click a point, or give a label, column=value or x,y.",
    placeholder: "found",
    list: "states",
  },
  scale: {
    section: "fit",
    kind: "menu",
    label: "Standardise columns",
    help: "Yes for measures in different units, and no for the coordinates of one space.",
    choices: { "": "method decides", true: "yes", unskew: "yes, and unskew", false: "no" },
  },
  rising: { section: "fit", kind: "column", label: "Rising", help: "λ runs the way in which this column rises." },
  monotone: {
    section: "fit",
    kind: "switch",
    label: "Monotone",
    help: "For a ranking: each column only rises or only falls along the curve.",
  },
  ways: {
    section: "fit",
    kind: "text",
    label: "Directions",
    help: "Monotone, where these columns are to rise (1) or fall (-1), as in price=1,age=-1.",
    placeholder: "found",
  },
  width: {
    section: "fit",
    kind: "number",
    label: "Width of the cloud",
    help: "Finer structure, such as two banks, is averaged.",
    placeholder: "found",
  },
  ends: {
    section: "fit",
    kind: "text",
    label: "Ends",
    help: "Pins the first and the last point, as x,y:x,y.",
    placeholder: "free",
  },

  replicates: {
    section: "checks",
    kind: "number",
    step: 10,
    label: "Bootstrap",
    help: "So many further fits, such as 100, give a band and an interval for each λ.",
    placeholder: "none",
  },
  level: {
    section: "checks",
    kind: "number",
    step: 0.01,
    label: "Level",
    help: "The coverage that those, and the bands of trends, aim at.",
    placeholder: "0.95",
  },
  folds: {
    section: "checks",
    kind: "number",
    step: 1,
    label: "Cross-validate",
    help: "Compares the fit with a straight line on held-out rows, in so many folds; 0 for none.",
    placeholder: "10 for measures",
  },

  use: {
    section: "start",
    kind: "menu",
    label: "Use the model to",
    help: "Rows that are placed get their λ on its curves, and nothing is fitted.",
    choices: { "": "place the rows", start: "start the fit" },
  },
  start: {
    section: "start",
    kind: "menu",
    label: "Start",
    help: "The fit begins from that of another method.",
    choices: { "": "method decides", ...Object.fromEntries(registry.list("fitter").map(({ name }) => [name, name])) },
  },
  seed: {
    section: "start",
    kind: "number",
    step: 1,
    label: "Seed of the fit",
    help: "For every random choice that the method and the bootstrap make.",
    placeholder: "default",
  },

  passes: {
    section: "roles",
    kind: "column",
    label: "Passes",
    help: "Names repeated trips over one route, which are averaged.",
  },
  time: { section: "roles", kind: "column", label: "Time", help: "A rough date or stage. It sets the direction." },
  by: { section: "roles", kind: "column", label: "Groups", help: "One fit for each of its values." },
  weights: { section: "roles", kind: "column", label: "Weights", help: "How much each row counts." },
  area: { section: "roles", kind: "switch", label: "Area", help: "The rows are pixels, whose centre line is wanted." },

  labels: {
    section: "cells",
    kind: "column",
    label: "Labels",
    help: "Known states, such as cell types. They guide and name the lineages.",
  },
  to: {
    section: "cells",
    kind: "text",
    label: "To",
    help: "The last states, with commas between them.",
    placeholder: "found",
    list: "states",
  },
  smooth: {
    section: "cells",
    kind: "text",
    label: "Smooth",
    help: "Further columns or genes, to show along the curve or colour by.",
    list: "names",
  },
  embedding: {
    section: "cells",
    kind: "text",
    label: "Draw on",
    help: "Other columns to draw on, such as X_umap.",
    list: "names",
  },
  trendsDf: {
    section: "cells",
    kind: "number",
    step: 1,
    label: "Trends' freedom",
    help: "The degrees of freedom of each trend; more for sharper changes.",
    placeholder: "6",
  },
  between: {
    section: "cells",
    kind: "text",
    label: "Between",
    help: "The two lineages that “Differences” compares, if there are more.",
    list: "states",
  },

  format: {
    section: "output",
    kind: "menu",
    label: "Tables",
    help: "Text is written like the input.",
    choices: { "": "text", parquet: "Parquet" },
  },
  stations: {
    section: "output",
    kind: "number",
    label: "Stations",
    help: "Gives the curve as places this far apart.",
    placeholder: "vertices",
  },
  bezierTolerance: {
    section: "output",
    kind: "number",
    label: "Bézier tolerance",
    help: "How far the pieces may stray from the curve.",
    placeholder: "length / 1000",
  },
  offsets: {
    section: "output",
    kind: "switch",
    label: "Offsets",
    help: "In a plane: offset and curvature, positive to the left.",
  },
  widths: { section: "output", kind: "switch", label: "Widths", help: "The width of the cloud across the curve." },
  perRow: {
    section: "output",
    kind: "switch",
    label: "Outliers and detours",
    help: "What the method says of each row.",
  },
} satisfies Record<string, Control>;

/** A control, by the name of the library's option if it has one. */
export type ControlName = keyof typeof TABLE;
export const CONTROLS: Record<ControlName, Control> = TABLE;
export const NAMES = Object.keys(CONTROLS) as ControlName[];

const FOR_FIT = [
  "geo",
  "periodic",
  "compare",
  "replicates",
  "folds",
  "start",
  "seed",
  "passes",
  "time",
  "weights",
  "area",
  "labels",
  "to",
];

/** Whether a control shapes a fit, and so has no part in placing rows on a saved model. */
export const isForFit = (name: ControlName): boolean => CONTROLS[name].section === "fit" || FOR_FIT.includes(name);

/** The text of the controls that are not at their defaults. */
export type Values = Partial<Record<ControlName, string>>;
