export const DARK = matchMedia("(prefers-color-scheme: dark)");

/** The element that a selector finds, which the page is known to have. */
export function find<E extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): E {
  return within.querySelector(selector) as E;
}

/** A new element. Strings among the children stay text. */
export function make<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Fills a menu with `[value, text]` pairs, and selects `chosen` if it is among them. */
export function fillMenu(
  menu: HTMLSelectElement,
  items: readonly (readonly [string, string])[],
  chosen = menu.value,
): void {
  menu.replaceChildren(...items.map(([value, text]) => new Option(text, value, false, value === chosen)));
}

/** Hides or shows an element. If it is hidden while it has the focus, that passes to the `heir`. */
export function hide(element: HTMLElement, hidden: boolean, heir: HTMLElement): void {
  if (hidden && element.contains(document.activeElement)) heir.focus({ preventScroll: true });
  element.hidden = hidden;
}

/** Saves a file. */
export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
