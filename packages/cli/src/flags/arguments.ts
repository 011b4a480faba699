import type { FitOptions, Missing } from "@principal-curves/core";
import {
  oneName,
  PERIODS_EXAMPLE,
  parsePeriods,
  parseWays,
  splitNames,
  WAYS_EXAMPLE,
} from "@principal-curves/io/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { HELP } from "./option-help.js";
import { toNumber } from "./plugin-flags.js";

/** The flags that control how a table is read. */
export interface TableFlags {
  columns?: string[];
  decimal?: "." | ",";
  header?: number;
  encoding?: string;
  missing?: Missing;
}

export function wholeNumber(text: string): number {
  const value = toNumber(text);
  if (!Number.isInteger(value) || value < 0) throw new InvalidArgumentError("Expected a whole number, 0 or more.");
  return value;
}

export function anyNumber(text: string): number {
  if (!Number.isFinite(toNumber(text))) throw new InvalidArgumentError("Expected a number.");
  return toNumber(text);
}

export function positiveNumber(text: string): number {
  if (!(anyNumber(text) > 0)) throw new InvalidArgumentError("Expected a number above 0.");
  return toNumber(text);
}

/** Parses comma-separated names. A name containing a comma is quoted, as in CSV. */
export function nameList(text: string): string[] {
  const names = splitNames(text);
  if (names.length === 0) throw new InvalidArgumentError("It names no column.");
  return names;
}

/** A point, or else a name, which may be in quotes. */
export function pointOrName(text: string): number[] | string {
  const point = text.split(",").map(toNumber);
  return point.every(Number.isFinite) ? point : oneName(text);
}

/** Adds a point, or else some names, to those of an earlier use of the flag. */
export function morePointsOrNames(text: string, earlier: (number[] | string)[] = []): (number[] | string)[] {
  const point = pointOrName(text);
  return [...earlier, ...(typeof point === "string" ? nameList(text) : [point])];
}

/** Two points, either of which may be left out. */
export function twoPoints(text: string): [number[] | null, number[] | null] {
  const ends = text.split(/[:;]/).map((end) => (end.trim() === "" ? null : pointOrName(end)));
  if (ends.length !== 2 || ends.some((end) => typeof end === "string") || ends.every((end) => end === null)) {
    throw new InvalidArgumentError("Expected two points such as 0,0:6,0. Leave one out to keep that end free.");
  }
  return ends as [number[] | null, number[] | null];
}

/** Parses monotone directions, 1 or -1: by column name as in `a=1,b=-1`, or for all columns in order. */
export function ways(text: string): number[] | Record<string, number> {
  const parsed = parseWays(text);
  if (parsed === undefined) throw new InvalidArgumentError(`Expected ${WAYS_EXAMPLE}.`);
  return parsed;
}

/** Parses the periods of columns. */
export function periods(text: string): FitOptions["periodic"] {
  const parsed = parsePeriods(text);
  if (parsed === undefined) throw new InvalidArgumentError(`Expected ${PERIODS_EXAMPLE}.`);
  return parsed;
}

/** Adds the flags of {@link TableFlags}. */
export function addTableFlags(command: Command, columnsHelp: string, defaultColumns: string): Command {
  return command
    .option(
      "--columns <a,b,…>",
      `${columnsHelp}, by name, number or a range such as PC1:PC15 (default: ${defaultColumns})`,
      nameList,
    )
    .addOption(new Option("--decimal <mark>", "the decimal mark, where it is ambiguous").choices([".", ","]))
    .option("--header <line>", "the header's line, where it is ambiguous; 0 for none", wholeNumber)
    .option("--encoding <name>", "the text's encoding, if it is not Unicode or windows-1252")
    .addOption(
      new Option(
        "--missing <how>",
        `${HELP.missing}: skip it (default), fit it on its other cells, or stop with an error`,
      ).choices(["skip", "fit", "error"]),
    );
}

/** The flag that limits the worker threads. */
export function workersOption(): Option {
  const description = "the most worker threads; 0 for none (default: up to one a core, for a large job)";
  return new Option("--workers <n>", description).argParser(wholeNumber);
}
