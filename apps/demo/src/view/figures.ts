// The figures under a picture, which show a table column by column and row by row. They are the library's own plots.
import { messageOf } from "@principal-curves/core/internal";
import { isOfMeasures, isRanked, rankingOf } from "@principal-curves/plotting/toolkit";
import type { Plot, PlotInput, Points } from "principal-curves";
import { columnsPlot, type PageTable, pairsPlot } from "principal-curves/plotting";
import { DARK, download, find, make } from "../dom.js";

/** A fit in its own columns, whether the straight line is wanted, and the prefix for the names of downloads. */
export type Figured = PlotInput & { points: Points; line: boolean; stem: string };

/** Most rows for which the figures of measures open by themselves. More would hold up the page after each fit. */
const MAX_OPENED = 100_000;
/** The width that suits one panel against λ, and the most that one column of the matrix takes, in pixels. */
const [PANEL, CELL] = [290, 260];

function plotOf(name: string, { points, trends, line, colour }: Figured, room: number, dark: boolean): Plot {
  if (name === "pairs") return pairsPlot({ line, dark, width: Math.min(room, 100 + CELL * points.dim) });
  const across = Math.max(1, Math.min(trends?.length || points.dim, Math.floor(room / PANEL)));
  return columnsPlot({ across, dark, key: colour && "bottom", width: Math.min(room, 2 * PANEL * across) });
}

function tableOf({ title, header, rows }: PageTable): HTMLElement {
  const head = make("tr", {}, ...header.map((text) => make("th", { scope: "col" }, text)));
  const body = rows.map((cells) => make("tr", {}, ...cells.map((text) => make("td", {}, text))));
  const table = make("table", {}, make("thead", {}, head), make("tbody", {}, ...body));
  return make("div", { className: "scrolls", tabIndex: 0, role: "group", ariaLabel: title }, table);
}

export class Figures {
  private readonly sections: HTMLDetailsElement[];
  private input?: Figured;
  /** Whether the last fit was of measures. The sections open or close when that changes, and else stay as they are. */
  private wasOfMeasures = false;
  /** What each section was last drawn from. */
  private readonly drawn = new Map<HTMLElement, unknown[]>();

  constructor(root: HTMLElement) {
    this.sections = [...root.querySelectorAll("details")];
    const drawAll = (): void => this.show(this.input);
    new ResizeObserver(drawAll).observe(root);
    DARK.addEventListener("change", drawAll);
    for (const section of this.sections) {
      section.ontoggle = drawAll;
      const name = section.className;
      section.querySelector("button")?.addEventListener("click", async () => {
        const { input } = this;
        const svg = input && (await plotOf(name, input, section.clientWidth, false).draw(input));
        if (svg) download(`${input.stem}-${name}.svg`, new Blob([svg]));
      });
    }
  }

  show(input?: Figured): void {
    this.input = input;
    const opens = input ? isOfMeasures(input) && input.points.n <= MAX_OPENED : this.wasOfMeasures;
    for (const section of this.sections) {
      if (opens !== this.wasOfMeasures) section.open = opens;
      const offered = { pairs: input && input.points.dim > 1, ranking: input && isRanked(input.result) };
      section.hidden = !input || offered[section.className as keyof typeof offered] === false;
    }
    this.wasOfMeasures = opens;
    for (const section of this.sections) if (input && section.open && !section.hidden) this.draw(section, input);
  }

  private async draw(section: HTMLElement, input: Figured): Promise<void> {
    const [name, content, caption] = [section.className, find(".content", section), find(".hint", section)];
    const from = name === "ranking" ? [input] : [input, section.clientWidth, DARK.matches];
    if (from.every((part, k) => part === this.drawn.get(section)?.[k])) return;
    this.drawn.set(section, from);
    if (name === "ranking") {
      const table = rankingOf(input);
      content.replaceChildren(tableOf(table));
      caption.textContent = table.note;
      return;
    }
    try {
      const plot = plotOf(name, input, section.clientWidth, DARK.matches);
      const svg = await plot.draw({ ...input, note: undefined });
      if (this.drawn.get(section) === from)
        [content.innerHTML, caption.textContent] = [svg, plot.explain?.(input) ?? ""];
    } catch (error) {
      [content.innerHTML, caption.textContent] = ["", messageOf(error)];
    }
  }
}
