// Controls for the options of a plugin, from its schema.

import { messageOf, validate } from "@principal-curves/core/internal";
import { type OptionSpec, type PluginKind, registry } from "principal-curves";
import { make } from "../dom.js";
import { type Choice, choiceOf } from "../settings.js";
import { type Input, makeField, makeMenu, makeNumber, textOf } from "./field.js";

type PlainSpec = Exclude<OptionSpec, { type: "smoother" }>;

/** Labels for options whose names are too terse. */
const WORDS: Record<string, string> = { n: "rows", dim: "dimensions" };
const labelOf = (name: string): string => WORDS[name] ?? name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function inputFor(spec: PlainSpec, value: unknown = spec.default): Input {
  if (spec.type === "boolean") return make("input", { type: "checkbox", checked: Boolean(value) });
  const text = String(value ?? "");
  if (spec.type === "choice")
    return makeMenu(
      [...(spec.default ? [] : [["", "default"] as const]), ...spec.choices.map((choice) => [choice, choice] as const)],
      text,
    );
  const input =
    spec.type === "number"
      ? makeNumber(text, spec.integer ? 1 : undefined)
      : make("input", { type: "text", value: text });
  return Object.assign(input, { placeholder: "default" });
}

function valueIn(input: Input, { type }: PlainSpec): unknown {
  const text = textOf(input);
  if (type === "boolean") return text !== "";
  if (text === "") return undefined;
  const read = (part: string): number | string => (Number.isFinite(Number(part)) ? Number(part) : part);
  return type === "number" ? read(text) : type === "numbers" ? text.split(",").map(read) : text;
}

function faultOf(name: string, spec: PlainSpec, value: unknown): string | undefined {
  try {
    validate("", { [name]: spec }, { [name]: value as never });
    return undefined;
  } catch (error) {
    return messageOf(error).replace(`: ${name}`, labelOf(name));
  }
}

/** The error of the first field within an element that has an invalid value. */
export const faultWithin = (within: HTMLElement): string | undefined =>
  within.querySelector("[aria-invalid=true] ~ .fault")?.textContent ?? undefined;

/** A field for each option of a plugin. Each writes to `choice`, shows any validation error, and calls `changed`. */
export function pluginFields(choice: Choice<PluginKind>, changed: () => void): HTMLElement[] {
  const { options } = choice;
  return Object.entries(registry.get(choice.kind, choice.name).schema).flatMap(([name, spec]) => {
    const set = (value: unknown): void => {
      if (value === undefined || ("default" in spec && value === spec.default)) delete options[name];
      else options[name] = value;
    };
    if (spec.type !== "smoother") {
      const { root, input, refuse } = makeField(labelOf(name), spec.description, inputFor(spec, options[name]));
      refuse(faultOf(name, spec, options[name]));
      input.onchange = () => {
        set(valueIn(input, spec));
        refuse(faultOf(name, spec, options[name]));
        changed();
      };
      return [root];
    }

    let inner: HTMLElement[] = [];
    function choose(given: unknown): string {
      const smoother = given ? choiceOf("smoother", given) : undefined;
      for (const field of inner) field.remove();
      inner = smoother ? pluginFields(smoother, changed) : [];
      set(smoother);
      return smoother?.name ?? "";
    }
    const smoothers = registry.list("smoother").map((plugin) => [plugin.name, plugin.name] as const);
    const { root, input } = makeField(
      labelOf(name),
      spec.description,
      makeMenu([["", "default"], ...smoothers], choose(options[name])),
    );
    input.onchange = () => {
      choose(input.value && { name: input.value });
      root.after(...inner);
      changed();
    };
    return [root, ...inner];
  });
}
