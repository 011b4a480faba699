import { InputError } from "@principal-curves/core";
import { show } from "@principal-curves/core/toolkit";
import { escapeText, INK, moved, type Size, statedSize, svgDocument } from "./svg.js";

/** The root element of a document, which can stand inside another. */
function rootOf(svg: string, index: number): string {
  const start = typeof svg === "string" ? svg.search(/<svg[\s>]/) : -1;
  if (start < 0) throw new InputError(`picture ${index} must be an SVG document; got ${show(svg)}`);
  return svg.slice(start);
}

function sizeOf(root: string, index: number): Size {
  const { width, height } = statedSize(root);
  if (!(width > 0 && height > 0)) throw new InputError(`picture ${index} must state its width and height in pixels`);
  return { width, height };
}

/** Several SVG documents as one, row by row. Without `columns` the grid is about square. */
export function toGrid(
  svgs: readonly string[],
  { columns = Math.ceil(Math.sqrt(svgs.length)), title }: { columns?: number; title?: string } = {},
): string {
  if (svgs.length === 0) throw new InputError("a grid needs at least one picture");
  if (!Number.isInteger(columns) || columns < 1) {
    throw new InputError(`columns must be a whole number, at least 1; got ${show(columns)}`);
  }
  const roots = svgs.map(rootOf);
  const sizes = roots.map(sizeOf);
  const step = Math.max(...sizes.map(({ width }) => width));
  let body = "";
  let height = 0;
  for (let first = 0; first < roots.length; first += columns) {
    for (const [k, root] of roots.slice(first, first + columns).entries()) body += moved(root, k * step, height);
    height += Math.max(...sizes.slice(first, first + columns).map((size) => size.height));
  }
  return svgDocument(body, { width: step * Math.min(columns, roots.length), height }, "A grid of plots", title);
}

/** A table of text for a page. */
export interface PageTable {
  title: string;
  note: string;
  header: readonly string[];
  rows: readonly (readonly string[])[];
}

function tableMarkup({ title, note, header, rows }: PageTable): string {
  const row = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((cell) => `<${tag}>${escapeText(cell)}</${tag}>`).join("")}</tr>`;
  return `<h2>${escapeText(title)}</h2>\n<p>${escapeText(note)}</p>\n<div class="wide"><table>${row(header, "th")}${rows.map((cells) => row(cells, "td")).join("\n")}</table></div>`;
}

/** What a page has beside its pictures. */
export interface PageOptions {
  title: string;
  /** Lines to stand under the title. */
  summary?: readonly string[];
  /** One for each picture. */
  captions?: readonly (string | undefined)[];
  tables?: readonly PageTable[];
}

/** A page that holds pictures and tables under a title and lines of summary. It loads nothing and runs no script. */
export function toHtml(
  svgs: readonly string[],
  { title, summary = [], captions = [], tables = [] }: PageOptions,
): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(title)}</title>
<style>
body { max-width: 56rem; margin: 2rem auto; padding: 0 1rem; font: 15px/1.5 system-ui, sans-serif; color: ${INK}; background: white; overflow-wrap: anywhere }
h1 { font-size: 1.4rem }
p { margin: 0.15rem 0; white-space: pre-wrap }
figure { display: inline-block; max-width: 100%; margin: 1.5rem 0 0; vertical-align: top; break-inside: avoid }
figcaption { max-width: 42rem; font-size: 0.9rem; color: #4a5059 }
.wide { overflow-x: auto }
figure > svg { display: block; max-width: 100%; height: auto }
table { margin: 0.6rem 0; border-collapse: collapse; overflow-wrap: normal }
th, td { padding: 0.15rem 0.7rem; border-bottom: 1px solid #ddd; text-align: left; white-space: nowrap }
</style>
</head>
<body>
<h1>${escapeText(title)}</h1>
${summary.map((line) => `<p>${escapeText(line)}</p>`).join("\n")}
${svgs.map((svg, k) => `<figure>${rootOf(svg, k)}${captions[k] ? `<figcaption>${escapeText(captions[k])}</figcaption>` : ""}</figure>`).join("\n")}
${tables.map(tableMarkup).join("\n")}
</body>
</html>
`;
}
