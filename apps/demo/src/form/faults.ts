// Rewords the library's error messages to name the page's controls.
import { CONTROLS, type ControlName } from "./controls.js";

/** The options that are set by a control of another name. */
const OTHERS: Record<string, ControlName> = { closed: "shape", bootstrap: "replicates", spacing: "stations" };
const OPTIONS = [
  ...Object.keys(OTHERS),
  "shape",
  "width",
  "scale",
  "rising",
  "monotone",
  "missing",
  "geo",
  "periodic",
  "area",
  "from",
  "to",
  "labels",
  "passes",
  "weights",
  "time",
  "ends",
  "by",
  "replicates",
  "level",
  "folds",
  "start",
  "seed",
  "ways",
  "between",
  "trendsDf",
  "bezierTolerance",
].join("|");
/** Contexts in which such a word names an option: the start of a sentence, or after certain phrases. */
const BEFORE =
  "^|: |the option |cannot go with (?:the )?|which needs |; give (?=closed or)|" +
  "(?<=closed )or |(?<=^scale |^rising )and ";
const MENTION = new RegExp(`"(?:[^"\\\\]|\\\\.)*"|(${BEFORE})(${OPTIONS})\\b(?:\\[\\d+\\])?`, "g");

/** Advice that applies only to programs, and its replacement on the page. */
const PHRASES: [RegExp, string][] = [
  [/; or give a point, or \{ rows \}|, which needs start and weights/, ""],
  [/^bootstrap: (?=replicates|level)|^crossValidate: (?=folds)|^stations: |^fit: /, ""],
  [/^closed is false/, "shape is one open curve"],
  [/^shape is "curve"/, "shape is one curve"],
  [
    /does not support the option closed/,
    "cannot be told to fit a loop; choose another method, or change the option shape",
  ],
];

/** A message with the names of controls in place of those of options, and the first control that it names. */
export function reword(message: string, option?: string): { text: string; control?: ControlName } {
  let control = option as ControlName | undefined;
  const text = PHRASES.reduce((rest, [phrase, words]) => rest.replace(phrase, words), message).replace(
    MENTION,
    (all, before?: string, name?: string) => {
      if (name === undefined) return all;
      const named = OTHERS[name] ?? (name as ControlName);
      control ??= named;
      return `${before?.replace("the option ", "")}“${CONTROLS[named].label}”`;
    },
  );
  return { text: option ? `${text} (see “${CONTROLS[option as ControlName].label}”)` : text, control };
}
