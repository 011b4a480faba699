// Reads the rows in a worker whenever the settings change them, and shows the progress.
import type { RowColour } from "principal-curves";
import type { Layout } from "principal-curves/io";
import { find, hide } from "./dom.js";
import type { ReadRequest } from "./requests.js";
import { Runner } from "./work/runner.js";
import type { Fault, Loaded } from "./work/tasks.js";

/** Rows that have been read. */
export interface Rows extends Omit<Loaded, "roles"> {
  readRequest: ReadRequest;
  format?: string;
  /** Their display name, and the prefix for the names of downloads. */
  name: string;
  stem: string;
}

/** A display name for a set of files. */
export const nameFiles = ([first, ...others]: readonly string[]): string =>
  others.length ? `${first} and ${others.length} more` : first;

function namesOf({ origin }: ReadRequest): Pick<Rows, "name" | "stem"> {
  if ("dataset" in origin) return { name: origin.dataset.name, stem: origin.dataset.name };
  if ("drawing" in origin) return { name: "drawing", stem: "drawing" };
  const names = origin.files.map(({ name }) => name);
  return { name: nameFiles(names), stem: names[0].replace(/(?<=.)\.[a-z][a-z\d]*(\.gz)?$/i, "") };
}

const bar = find("#reading");
const [label, button, progress] = [
  find("#reading-text"),
  find("#reading-button"),
  find<HTMLProgressElement>("progress", bar),
];

export class Source {
  rows?: Rows;
  /** What is known of the table, even if its rows could not be read. */
  layout?: Layout;
  format?: string;
  /** The column that colours the rows, once it has been read. */
  colour?: { name: string; colour: RowColour };
  fault?: Fault;
  private readonly runner = new Runner();
  /** The last requests for the rows and for their colour. */
  private asked: { rows?: string; files?: File[]; colour?: string } = {};

  /** `changed` is called whenever one of the fields changes. */
  constructor(private readonly changed: () => void) {}

  /** Shows a status line with a button. Without `act`, the line is hidden. */
  say(text = "", action = "", act?: () => void): void {
    [label.textContent, button.textContent, button.onclick] = [text, action, act ?? null];
    hide(bar, !act, find("#source"));
    progress.hidden = action !== "Cancel";
    progress.removeAttribute("value");
  }

  /** Drops the rows, and stops reading. */
  clear(keepsLayout = false): void {
    this.runner.cancel();
    this.say();
    [this.rows, this.colour, this.fault, this.asked] = [undefined, undefined, undefined, {}];
    if (!keepsLayout) this.layout = this.format = undefined;
  }

  /** Reads the rows, and then the column of colours, unless they are those that were last asked for. */
  want(readRequest: ReadRequest, colourName?: string): void {
    const files = "files" in readRequest.origin ? readRequest.origin.files : undefined;
    const key = JSON.stringify(readRequest);
    if (key !== this.asked.rows || files !== this.asked.files) {
      // The layout stays until the next one is known, so that the controls of its columns do not come and go.
      this.clear(true);
      this.asked = { rows: key, files };
      this.begin(`Reading ${namesOf(readRequest).name}…`, async () => {
        const { roles, ...loaded } = await this.runner.run(
          "read",
          readRequest,
          ({ progress: share, layout, format }) => {
            if (share !== undefined) progress.value = share;
            this.format = format ?? this.format;
            this.layout = layout ?? this.layout;
          },
        );
        this.rows = { ...loaded, ...namesOf(readRequest), readRequest: { ...readRequest, roles }, format: this.format };
      });
    } else if (this.rows && colourName !== this.asked.colour) {
      const { layout } = this.rows.data;
      [this.asked.colour, this.fault] = [colourName, undefined];
      this.runner.cancel();
      this.say();
      if (colourName === undefined) return;
      this.begin(`Reading ${colourName}…`, async () => {
        this.colour = {
          name: colourName,
          colour: await this.runner.run("colour", { readRequest, layout, name: colourName }),
        };
      });
    }
  }

  private begin(text: string, work: () => Promise<void>): void {
    this.say(text, "Cancel", () => {
      this.runner.cancel();
      this.say("Cancelled.", "Read again", () => this.begin(text, work));
    });
    work()
      .catch((fault: Fault) => {
        this.fault = fault;
      })
      .then(() => {
        this.say();
        this.changed();
      });
  }
}
