import { messageOf } from "principal-curves";
import { TableError, type TableOptions } from "principal-curves/io";
import { type Data, fromFile, tableOf } from "./data.js";
import { find, make } from "./dom.js";

const [picker, decimal, header] = ["#file", "#decimal", "#header"].map((id) => find<HTMLInputElement>(id));
const columns = find("#columns");

/** Hides all that belongs to an opened file. */
export function closeFileForm(): void {
  for (const part of [columns, find("#decimal-field"), find("#header-field")]) part.hidden = true;
  decimal.value = header.value = "";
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
    const options: TableOptions = {
      decimal: (decimal.value || undefined) as TableOptions["decimal"],
      header: header.value === "" ? undefined : header.valueAsNumber,
    };
    try {
      const { layout, tracks } = await tableOf(opened, options);
      if (!chosen && !tracks) listColumns(layout.names, []);
      const data = await fromFile(
        opened,
        options,
        chosen?.map((place) => layout.names[+place - 1]),
      );
      if (reading !== readings) return;
      if (!chosen && !tracks) listColumns(layout.names, data.columns);
      find("#data-error").textContent = "";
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
  decimal.onchange = header.onchange = () => read();
  columns.onchange = () => read([...columns.querySelectorAll<HTMLInputElement>(":checked")].map(({ value }) => value));
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") open(event.dataTransfer?.files);
    });
  }
}
