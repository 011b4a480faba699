// A labelled control, with its help and a place for its error.
import { fillMenu, make } from "../dom.js";

export type Input = HTMLInputElement | HTMLSelectElement;

/** A control in its place on the page. */
export interface Field {
  root: HTMLElement;
  input: Input;
  /** Shows a validation error, or clears it if there is no message. */
  refuse(message?: string): void;
}

let count = 0;

export function makeField(label: string, help: string, input: Input): Field {
  const id = `field-${count++}`;
  const error = make("span", { className: "fault", id: `${id}-error` });
  input.id ||= id;
  input.setAttribute("aria-describedby", `${id}-help ${error.id}`);
  const hint = make("span", { className: "hint", id: `${id}-help` }, help);
  return {
    root: make("div", { className: "field" }, make("label", { htmlFor: input.id }, label), input, hint, error),
    input,
    refuse(message = "") {
      error.textContent = message;
      input.ariaInvalid = String(message !== "");
    },
  };
}

export function makeMenu(items: readonly (readonly [string, string])[], chosen = ""): HTMLSelectElement {
  const menu = make("select");
  fillMenu(menu, items, chosen);
  return menu;
}

/** The place value of a number's last digit, but at most 0.1: 0.01 for 0.03. */
function stepFor(text: string): string {
  const [digits, exponent] = Math.abs(Number(text)).toExponential().split("e");
  const place = Number(text) ? Number(exponent) - Math.max(0, digits.length - 2) : -2;
  return String(Number(`1e${Math.min(place, Math.max(-1, Number(exponent) - 1))}`));
}

/** A field for a number. Without a `step`, the arrow keys move it by the last digit that was typed. */
export function makeNumber(value: string, step?: number): HTMLInputElement {
  const input = make("input", { type: "number", value, step: String(step ?? stepFor(value)) });
  input.addEventListener("input", (event) => {
    if (step === undefined && (event as InputEvent).inputType) input.step = stepFor(input.value);
  });
  return input;
}

/** The text of a control. An unparsable number gives "NaN", so that it is rejected rather than ignored. */
export function textOf(input: Input): string {
  if (input.type === "checkbox") return (input as HTMLInputElement).checked ? "true" : "";
  return input.validity.badInput ? "NaN" : input.value.trim();
}
