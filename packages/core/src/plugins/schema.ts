import { InputError, isList, show } from "../errors.js";
import type { Smoother } from "./smoother.js";

/** Bounds on a number: `min` and `max` are allowed, `above` is not. */
export interface NumberRange {
  min?: number;
  above?: number;
  max?: number;
  integer?: boolean;
}

/** The values that an option accepts, and its default. */
export type OptionRule =
  | ({ type: "number"; default?: number } & NumberRange)
  | ({ type: "numbers"; default?: readonly number[] } & NumberRange)
  | { type: "boolean"; default?: boolean }
  | { type: "choice"; choices: readonly string[]; default?: string }
  | { type: "text"; default?: string }
  | { type: "smoother" };

/** One option of a plugin. It gives the option's type, its check, its flag and its control. */
export type OptionSpec = { description: string } & OptionRule;

/** Rules by name, which are all that a check needs of a schema. */
export type Rules = Readonly<Record<string, OptionRule>>;

/** A plugin's options by name. */
export type Schema = Readonly<Record<string, OptionSpec>>;

/** The type of the value that an option takes. */
export type OptionValue<O extends OptionRule> = O extends { choices: readonly (infer Choice)[] }
  ? Choice
  : {
      number: number;
      numbers: readonly number[];
      boolean: boolean;
      choice: string;
      text: string;
      smoother: Smoother;
    }[O["type"]];

/** The options that a caller may give. */
export type Options<S extends Rules> = { [K in keyof S]?: OptionValue<S[K]> };

/** The options with their defaults filled in. */
export type Settings<S extends Rules> = {
  [K in keyof S]: S[K] extends { default: unknown } ? OptionValue<S[K]> : OptionValue<S[K]> | undefined;
};

/** What an option accepts, in words: "a number above 0 and at most 1". */
export function describeOption(spec: OptionRule): string {
  if (spec.type === "boolean") return "true or false";
  if (spec.type === "choice") return `one of ${spec.choices.join(", ")}`;
  if (spec.type === "text") return "some text";
  if (spec.type === "smoother") return "a smoother, such as spline()";
  const noun = spec.integer ? "whole number" : "number";
  const bounds = Object.entries({ above: spec.above, "at least": spec.min, "at most": spec.max })
    .filter(([, bound]) => bound !== undefined)
    .map((words) => words.join(" "))
    .join(" and ");
  return `${spec.type === "numbers" ? `a list of ${noun}s` : `a ${noun}`}${bounds && `, ${bounds}`}`;
}

function inRange(
  value: unknown,
  { min = -Infinity, above = -Infinity, max = Infinity, integer }: NumberRange,
): boolean {
  if (typeof value !== "number" || !Number.isFinite(value)) return false;
  return value >= min && value > above && value <= max && (!integer || Number.isInteger(value));
}

function accepts(spec: OptionRule, value: unknown): boolean {
  switch (spec.type) {
    case "number":
      return inRange(value, spec);
    case "numbers":
      return isList(value) && value.length > 0 && Array.from(value).every((item) => inRange(item, spec));
    case "boolean":
      return typeof value === "boolean";
    case "choice":
      return spec.choices.includes(value as string);
    case "text":
      return typeof value === "string" && value !== "";
    case "smoother":
      return typeof (value as Smoother | null)?.prepare === "function";
  }
}

/** Throws unless `given` is an object whose keys are all among `names`. */
export function checkNames(owner: string, given: unknown, names: readonly string[]): void {
  if (typeof given !== "object" || given === null || isList(given)) {
    throw new InputError(`the options of ${owner} must be an object; got ${show(given)}`);
  }
  const stray = Object.keys(given).find((key) => !names.includes(key));
  if (stray === undefined) return;
  const known = names.length ? `its options are ${names.join(", ")}` : "it takes none";
  throw new InputError(`${owner} has no option ${show(stray)}; ${known}`);
}

/** Checks options against a schema and fills in the defaults. Errors name `owner`. */
export function validate<S extends Rules>(owner: string, schema: S, given: Options<S> = {}): Settings<S> {
  checkNames(owner, given, Object.keys(schema));
  const settings: Record<string, unknown> = {};
  for (const [name, spec] of Object.entries(schema)) {
    let value: unknown = given[name];
    if (value === undefined && "default" in spec) value = spec.default;
    if (value === undefined) continue;
    // A smoother plugin that was not called stands for its defaults.
    if (spec.type === "smoother" && typeof value === "function" && "schema" in value) value = value();
    if (!accepts(spec, value)) {
      const got = spec.type === "numbers" && isList(value) ? `[${Array.from(value, show).join(", ")}]` : show(value);
      throw new InputError(`${owner}: ${name} must be ${describeOption(spec)}; got ${got}`);
    }
    settings[name] = isList(value) ? Array.from(value) : value;
  }
  return settings as Settings<S>;
}
