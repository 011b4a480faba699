import { type FileOptions, TableError } from "principal-curves/io";
import { messageOf } from "principal-curves/toolkit";
import { type Data, fromFile, sourceOf } from "./data.js";
import { find, make } from "./dom.js";
import { onTrajectoryChange, readTrajectoryForm, resetTrajectoryForm, suggestStates } from "./trajectory-form.js";

const [picker, decimal, header, encoding, outline] = ["#file", "#decimal", "#header", "#encoding", "#outline"].map(
  (id) => find<HTMLInputElement>(id),
);
const columns = find("#columns");

/** Hides all that belongs to an opened file. */
export function closeFileForm(): void {
  for (const part of [
    columns,
    find("#decimal-field"),
    find("#header-field"),
    find("#encoding-field"),
    find("#outline-field"),
  ])
    part.hidden = true;
  resetTrajectoryForm();
  outline.checked = false;
  decimal.value = header.value = encoding.value = "";
  find("#data-error").textContent = "";
}

/** Lets the user open or drop a file and choose its columns. `use` gets each reading of it. */
export function setUpFileForm(use: (data: Data, isNew: boolean) => void): void {
  let [file, readings]: [File | undefined, number] = [undefined, 0];

  function listColumns(names: string[], chosen: string[]): void {
    const boxes = names.map((name, j) =>
      make(
        "label",
        {},
        name,
        make("input", { type: "checkbox", value: String(j + 1), checked: chosen.includes(name) }),
      ),
    );
    columns.replaceChildren(make("legend", {}, "Columns"), ...boxes);
    columns.hidden = false;
  }

  async function read(chosen?: string[]): Promise<void> {
    if (!file) return;
    const [opened, reading] = [file, ++readings];
    const options: FileOptions = {
      decimal: (decimal.value || undefined) as FileOptions["decimal"],
      header: header.value === "" ? undefined : header.valueAsNumber,
      encoding: encoding.value || undefined,
      outline: outline.checked,
    };
    try {
      const source = sourceOf(opened, options);
      const { layout } = await source.open();
      const hasOwnColumns = Boolean(layout.tracks ?? layout.area);
      if (layout.area) find("#outline-field").hidden = opened.type === "image/png";
      if (!chosen && !hasOwnColumns) listColumns(layout.names, []);
      if (!chosen) resetTrajectoryForm(hasOwnColumns ? undefined : layout.names);
      const data = await fromFile(
        opened.name,
        source,
        chosen?.map((place) => layout.names[+place - 1]),
        readTrajectoryForm(),
      );
      if (reading !== readings) return;
      if (!chosen && !hasOwnColumns) listColumns(layout.names, data.columns);
      suggestStates(data.options.labels);
      find("#data-error").textContent = "";
      if (source.encoding && !source.encoding.startsWith("utf")) find("#encoding-field").hidden = false;
      use(data, !chosen);
    } catch (error) {
      if (reading !== readings) return;
      find("#data-error").textContent = `${opened.name}: ${messageOf(error)}`;
      if (error instanceof TableError && error.option && error.option !== "columns")
        find(`#${error.option}-field`).hidden = false;
    }
  }

  function open(files: FileList | null | undefined): void {
    if (!files?.length) return;
    file = files[0];
    closeFileForm();
    read();
  }

  picker.onclick = () => {
    picker.value = "";
  };
  picker.onchange = () => open(picker.files);
  decimal.onchange = header.onchange = encoding.onchange = outline.onchange = () => read();
  const ticked = (): HTMLInputElement[] => [...columns.querySelectorAll<HTMLInputElement>(":checked")];
  columns.onchange = () => read(ticked().map(({ value }) => value));
  onTrajectoryChange(() => {
    // A column of numbers that becomes the labels, or marks the first or last rows, is no longer a coordinate.
    const { labels, from, to = [] } = readTrajectoryForm();
    for (const box of ticked()) box.checked = ![labels, from, ...to].includes(box.parentElement?.textContent ?? "");
    read(ticked().map(({ value }) => value));
  });
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") open(event.dataTransfer?.files);
    });
  }
}
