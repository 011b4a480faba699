import { type OptionSpec, type PluginKind, registry } from "principal-curves";
import { fillMenu, make } from "./dom.js";
import { type Choice, choiceOf } from "./settings.js";

type SetValue = (value: unknown) => void;

function menuFor(
  items: (readonly [string, string])[],
  chosen: string,
  pick: (value: string) => void,
): HTMLSelectElement {
  const menu = make("select", { onchange: () => pick(menu.value) });
  fillMenu(menu, items, chosen);
  return menu;
}

function inputFor(spec: Exclude<OptionSpec, { type: "smoother" }>, value: unknown, set: SetValue): HTMLElement {
  if (spec.type === "boolean") {
    const box = make("input", {
      type: "checkbox",
      checked: Boolean(value ?? spec.default),
      onchange: () => set(box.checked),
    });
    return box;
  }
  if (spec.type === "choice") {
    const choices = spec.choices.map((choice) => [choice, choice] as const);
    return menuFor(
      [...(spec.default ? [] : [["", "default"] as const]), ...choices],
      String(value ?? spec.default),
      (choice) => set(choice || undefined),
    );
  }
  if (spec.type === "text") {
    const text = make("input", {
      type: "text",
      value: String(value ?? ""),
      onchange: () => set(text.value || undefined),
    });
    return text;
  }
  const list = spec.type === "numbers";
  const field = make("input", {
    ...(list ? { type: "text" } : { type: "number", step: spec.integer ? "1" : "any" }),
    value: String(value ?? spec.default ?? ""),
    placeholder: "default",
    onchange: () =>
      set(field.value === "" ? undefined : list ? field.value.split(",").map(Number) : Number(field.value)),
  });
  return field;
}

/** A labelled control for each option in a plugin's schema. They write to `choice`, and then call `changed`. */
export function controlsFor(choice: Choice<PluginKind>, changed: () => void): HTMLElement[] {
  const { options } = choice;
  return Object.entries(registry.get(choice.kind, choice.name).schema).flatMap(([name, spec]) => {
    const set: SetValue = (value) => {
      if (value === undefined || ("default" in spec && value === spec.default)) delete options[name];
      else options[name] = value;
      changed();
    };
    const labelled = (control: HTMLElement): HTMLElement =>
      make(
        "label",
        { title: spec.description },
        name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
        control,
      );
    if (spec.type !== "smoother") return [labelled(inputFor(spec, options[name], set))];

    let inner: HTMLElement[] = [];
    const own = (given: unknown): Choice<"smoother"> | undefined => {
      const smoother = given ? choiceOf("smoother", given) : undefined;
      for (const control of inner) control.remove();
      inner = smoother ? controlsFor(smoother, changed) : [];
      return smoother;
    };
    const smoothers = registry.list("smoother").map((plugin) => [plugin.name, plugin.name] as const);
    const first = own(options[name]);
    if (first) options[name] = first;
    const label = labelled(
      menuFor([["", "default"], ...smoothers], first?.name ?? "", (picked) => {
        set(own(picked && { name: picked }));
        label.after(...inner);
      }),
    );
    return [label, ...inner];
  });
}
