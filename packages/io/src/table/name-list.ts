/**
 * Splits a comma-separated list of names. A name containing a comma is double-quoted, as in CSV; so may be the value in
 * `column="a, b"`.
 */
export function splitNames(text: string): string[] {
  const items = text.match(/(?:[^,"]*=)?\s*"(?:[^"]|"")*"\s*(?=,|$)|[^,]+/g) ?? [];
  return items
    .map((item) =>
      item.trim().replace(/^([^"]*=)?\s*"(.*)"$/s, (_, column = "", name) => column + name.replaceAll('""', '"')),
    )
    .filter(Boolean);
}

/** Parses a single name, for which quotes are optional even if it contains commas. */
export function oneName(text: string): string {
  const names = splitNames(text);
  return names.length === 1 ? names[0] : text;
}
