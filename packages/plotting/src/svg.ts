/** The colour of text, axes and curves. */
export const INK = "#1b1e23";
/** What ink and white become on a dark ground. */
const ON_DARK: Record<string, string> = { [INK]: "#eceef2", white: "#14161a" };
const NOTE_HEIGHT = 16;
/** The height that a title takes. */
const TITLE_HEIGHT = 28;
/** The mean width of a character of DejaVu Sans, as a share of the font size. */
export const CHARACTER_WIDTH = 0.6;

/** A width and a height in pixels. */
export interface Size {
  width: number;
  height: number;
}

/** A colour, an SVG dash pattern unless the line is solid, and whether it is wider than the others. */
export interface LineStyle {
  colour: string;
  dash?: string;
  bold?: boolean;
}

/** The size in pixels that a document's root element states, or NaN where it states none. */
export function statedSize(svg: string): Size {
  const tag = /<svg[^>]*/.exec(svg)?.[0] ?? "";
  const [width, height] = [/\swidth=["']([\d.]+)(?:px)?["']/, /\sheight=["']([\d.]+)(?:px)?["']/].map((pattern) =>
    Number(pattern.exec(tag)?.[1]),
  );
  return { width, height };
}

/** Text that is safe in XML and HTML. What XML cannot hold, even as a reference, becomes U+FFFD. */
export function escapeText(text: string): string {
  return text
    .replace(/[\t\n\r]+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The text, without its middle if it is wider than `room`: names often differ only in their ends. */
export function shorten(text: string, room: number, size = 12): string {
  const characters = Array.from(text);
  const most = Math.max(3, Math.floor(room / (CHARACTER_WIDTH * size)));
  if (characters.length <= most) return text;
  const tail = Math.floor((most - 1) / 2);
  return `${characters.slice(0, most - 1 - tail).join("")}…${characters.slice(-tail).join("")}`;
}

/**
 * Text centred on a point of its baseline. User text enters an SVG only here, through {@link tag}, and in its title.
 */
export function label(text: string, x: number, y: number, { size = 12, turned = false, bold = false } = {}): string {
  const transform = `translate(${x},${y})${turned ? " rotate(-90)" : ""}`;
  const font = `font-size="${size}"${bold ? ' font-weight="bold"' : ""}`;
  return `<text transform="${transform}" text-anchor="middle" ${font}>${escapeText(text)}</text>`;
}

/** Text anchored at a point, with a white halo that separates it from what lies beneath. */
export function tag(text: string, x: number, y: number, anchor = "start"): string {
  const place = `x="${x.toFixed(1)}" y="${y.toFixed(1)}" text-anchor="${anchor}"`;
  return `<text ${place} font-size="11" fill="${INK}" stroke="white" stroke-width="3" stroke-linejoin="round" paint-order="stroke">${escapeText(text)}</text>`;
}

/** Markup moved right and down. */
export function moved(markup: string, x: number, y: number): string {
  return `<g transform="translate(${x},${y})">${markup}</g>`;
}

/** Markup for a light or a dark ground. Users' text holds no quotation mark, so only attributes can match. */
export function onGround(markup: string, dark: boolean): string {
  return dark ? markup.replace(new RegExp(`="(${INK}|white)"`, "g"), (_, colour) => `="${ON_DARK[colour]}"`) : markup;
}

/** Sentences in small type, each centred and wrapped to a width. */
export function drawNotes(notes: readonly string[], width: number): { markup: string; height: number } {
  const most = Math.max(10, Math.floor(width / (11 * CHARACTER_WIDTH)));
  const lines = notes.flatMap((note) => note.match(new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S+`, "g")) ?? []);
  const texts = lines.map((line, k) => label(line, width / 2, k * NOTE_HEIGHT + 12, { size: 11 }));
  return { markup: texts.join(""), height: lines.length && lines.length * NOTE_HEIGHT + 4 };
}

/** The room that {@link svgDocument} takes from the top for this title. */
export function titleHeight(title: string | undefined): number {
  return title ? TITLE_HEIGHT : 0;
}

/** A standalone document with `body`, of the given size, under the title. It has no ids and no style sheet. */
export function svgDocument(body: string, { width, height }: Size, description: string, title?: string): string {
  const top = titleHeight(title);
  // A long title is set smaller before it is shortened.
  const fitting = Math.floor(width / 1.1 / (CHARACTER_WIDTH * (title?.length || 1)));
  const size = Math.max(10, Math.min(width < 400 ? 11 : 14, fitting));
  const heading = title ? label(shorten(title, width / 1.1, size), width / 2, 20, { size, bold: true }) : "";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height + top}"`,
    ` viewBox="0 0 ${width} ${height + top}" role="img" aria-label="${escapeText(title || description)}"`,
    ` font-family="DejaVu Sans, Verdana, sans-serif" color="${INK}" fill="${INK}">`,
    `<rect width="${width}" height="${height + top}" fill="white"/>${heading}<g aria-hidden="true">${moved(body, 0, top)}</g></svg>\n`,
  ].join("");
}
