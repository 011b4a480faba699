// The form beside the pictures. It shows the settings, and only the controls that apply to the table.
import type { Data, Layout } from "principal-curves/io";
import { fillMenu, find, make } from "../dom.js";
import { CONTROLS, type Control, type ControlName, isForFit, NAMES, SECTIONS, type Values } from "./controls.js";
import { type Field, type Input, makeField, makeMenu, makeNumber, textOf } from "./field.js";

/** What is known of the rows. A table that could not be read may still have a layout. */
export interface TableInfo {
  isFile: boolean;
  layout?: Layout;
  format?: string;
  data?: Data;
  /** Whether a saved model is open, and whether the rows are placed on it. */
  hasModel: boolean;
  places: boolean;
}

/** Maximum numbers of columns for showing checkboxes, and for listing in menus. */
const MAX_COLUMNS = { boxes: 40, listed: 1000 };

type Items = [value: string, text: string][];

function inputFor({ kind, choices = {}, step, placeholder = "", list }: Control): Input {
  if (kind === "menu" || kind === "column") return makeMenu(Object.entries(choices));
  if (kind === "switch") return make("input", { type: "checkbox" });
  const input = kind === "number" ? makeNumber("", step) : make("input", { type: "text" });
  if (list) input.setAttribute("list", list);
  return Object.assign(input, { placeholder });
}

/** Menu items for a table's columns, except its genes. A column whose name is not unique is given by number. */
function columnsOf({ names, stored }: Layout): Items {
  const shown = [...names.keys()].filter((j) => !stored?.columns[j].optional).slice(0, MAX_COLUMNS.listed);
  return shown.map((j) => {
    const name = names[j];
    return names.indexOf(name) === names.lastIndexOf(name)
      ? [name, name]
      : [String(j + 1), `${name} (column ${j + 1})`];
  });
}

function isOffered(name: ControlName, { isFile, layout, format, data, hasModel }: TableInfo, values: Values): boolean {
  const isText = isFile && (format === "text" || !layout);
  const offered: Partial<Record<ControlName, unknown>> = {
    header: isText || (format === "json" && layout?.unit !== "point" && !layout?.area),
    decimal: isText,
    encoding: isText,
    layer: format === "h5ad",
    geneNames: format === "h5ad",
    outline: (format === "json" || format === "parquet") && layout?.area,
    background: format === "png" || format === "tiff",
    area: layout && !layout.area && !layout.tracks,
    missing: isFile && (data?.incomplete.length ?? 1) > 0,
    columns: layout && !layout.area,
    use: hasModel,
  };
  // A control that has a value is never hidden.
  return values[name] !== undefined || !(name in offered) || Boolean(offered[name]);
}

/** The controls of the data, the fit, the view and the downloads. */
export class Form {
  private readonly fields = new Map<ControlName, Field>();
  readonly sections = new Map<string, HTMLDetailsElement>();
  private readonly boxes = find("#column-boxes");
  private readonly lists = { names: make("datalist", { id: "names" }), states: make("datalist", { id: "states" }) };
  private listed: Pick<TableInfo, "layout" | "data"> = {};

  constructor(private readonly change: (name: ControlName, text: string) => void) {
    const root = find("#controls");
    root.onsubmit = (event) => event.preventDefault();
    for (const [key, title] of Object.entries(SECTIONS)) {
      const details =
        key === "data"
          ? find<HTMLDetailsElement>("details", root)
          : make(
              "details",
              { open: key === "view" || key === "fit" },
              make("summary", {}, title),
              make("div", { className: "fields" }),
            );
      this.sections.set(key, root.appendChild(details));
    }
    for (const name of NAMES) {
      const { section, label, help } = CONTROLS[name];
      const field = makeField(label, help, Object.assign(inputFor(CONTROLS[name]), { id: name }));
      field.input.onchange = () => change(name, textOf(field.input));
      find(".fields", this.sections.get(section)).append(field.root);
      this.fields.set(name, field);
    }
    root.append(...Object.values(this.lists));
  }

  /** Shows an error at one control, and clears the others. */
  refuse(name?: ControlName, message?: string): void {
    for (const [key, field] of this.fields) field.refuse(key === name ? message : undefined);
    if (name) this.reveal(name);
  }

  /** Opens the section of a control. */
  reveal(name: ControlName): void {
    (this.sections.get(CONTROLS[name].section) as HTMLDetailsElement).open = true;
  }

  show(values: Values, table: TableInfo): void {
    const { layout, data } = table;
    const columns = layout ? columnsOf(layout) : [];
    const smoothed = data?.smooth?.names ?? [];
    const along = [...(data?.columns ?? []), ...smoothed];
    const menus: Partial<Record<ControlName, Items>> = {
      column: [["", "the cloud"], ...along.map((name, j): Items[0] => [String(j), `${name} against λ`])],
      colour: [
        ["", data?.by ? "group" : "λ"],
        ...(data?.by ? ([["=lambda", "λ"]] as Items) : []),
        ["=branch", "branch"],
        ["=distance", "distance"],
        ...columns,
        ...(layout?.stored ? smoothed : []).map((name): Items[0] => [name, name]),
      ],
    };
    for (const [name, { root, input }] of this.fields) {
      const text = values[name] ?? "";
      const items = CONTROLS[name].kind === "column" ? [["", "none"] as Items[0], ...columns] : menus[name];
      // A value that is not in the menu, as when its file is not yet open, is added to it.
      if (items && !items.some(([value]) => value === text)) items.push([text, text]);
      if (items) fillMenu(input as HTMLSelectElement, [...new Map(items)], text);
      else if (input.type === "checkbox") (input as HTMLInputElement).checked = text !== "";
      // What is being typed stays, unless the setting itself has changed.
      else if (text !== textOf(input) && text !== (input.dataset.shown ?? "")) input.value = text;
      input.dataset.shown = text;
      input.disabled = table.places && isForFit(name);
      root.hidden = !isOffered(name, table, values) && input !== document.activeElement;
    }
    for (const section of this.sections.values()) section.hidden = !section.querySelector(".field:not([hidden])");
    this.showBoxes(table, columns);
    this.suggest(table);
  }

  private showBoxes({ layout, data, isFile }: TableInfo, columns: Items): void {
    this.boxes.hidden =
      !isFile ||
      !layout ||
      Boolean(layout.area ?? layout.stored?.geo) ||
      layout.names.length > MAX_COLUMNS.boxes ||
      columns.length < layout.names.length;
    if (this.boxes.hidden) return;
    if (layout?.names.join() !== this.boxes.dataset.names) {
      const boxes = columns.map(([value, text]) => make("label", {}, make("input", { type: "checkbox", value }), text));
      this.boxes.replaceChildren(make("legend", {}, "Fit these"), ...boxes);
      this.boxes.dataset.names = layout?.names.join();
    }
    const inputs = [...this.boxes.querySelectorAll("input")];
    if (data) for (const [j, box] of inputs.entries()) box.checked = data.indices.includes(j);
    // A name with a comma in it goes in quotes, as in a table.
    this.boxes.onchange = () =>
      this.change(
        "columns",
        inputs
          .filter(({ checked }) => checked)
          .map(({ value }) => (value.includes(",") ? `"${value}"` : value))
          .join(", "),
      );
  }

  private suggest({ layout, data }: TableInfo): void {
    const fill = (list: HTMLElement, names: Iterable<string | null>): void => {
      list.replaceChildren();
      for (const name of names) if (name !== null) list.append(new Option(name));
    };
    if (layout && layout.names.join() !== this.listed.layout?.names.join())
      fill(this.lists.names, [...(layout.stored?.sets?.keys() ?? []), ...layout.names]);
    if (data && data !== this.listed.data) fill(this.lists.states, [...new Set(data.options.labels)].sort());
    this.listed = { layout: layout ?? this.listed.layout, data };
  }
}
