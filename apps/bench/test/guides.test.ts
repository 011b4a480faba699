import { expect, test } from "vitest";
import { followGuide } from "../dist/guides.js";

/** The last digits of a fit may differ between engines, so numbers are compared to within 5% or 0.01. */
const NUMBER = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;
const numbersOf = (line) => Array.from(line.matchAll(NUMBER), ([text]) => Number(text));
const isNear = (a, b) => Math.abs(a - b) <= 0.01 + 0.05 * Math.abs(b);
const agree = (shown, printed) =>
  shown.replace(NUMBER, "0") === printed.replace(NUMBER, "0") &&
  numbersOf(shown).every((value, k) => isNear(value, numbersOf(printed)[k]));

test.each(["tutorial", "score", "pseudotime", "route", "centre-line", "network", "checking"])(
  "the commands of docs/%s.md run, and print the lines that it shows",
  (name) => {
    const transcripts = followGuide(`docs/${name}.md`, (all) => all);
    expect(transcripts).not.toEqual([]);
    for (const { shown, printed } of transcripts) {
      const absent = shown.split("\n").filter((line) => !printed.split("\n").some((own) => agree(line, own)));
      expect(absent, printed).toEqual([]);
    }
  },
);
