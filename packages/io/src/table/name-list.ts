/**
 * The names in a list between commas. One that holds a comma is in double quotes, as in a table, and so may be the value
 * in `column="a, b"`.
 */
export function splitNames(text: string): string[] {
  const items = text.match(/(?:[^,"]*=)?\s*"(?:[^"]|"")*"\s*(?=,|$)|[^,]+/g) ?? [];
  return items
    .map((item) =>
      item.trim().replace(/^([^"]*=)?\s*"(.*)"$/s, (_, column = "", name) => column + name.replaceAll('""', '"')),
    )
    .filter(Boolean);
}

/** A single name, which needs no quotes round its commas but may have them. */
export function oneName(text: string): string {
  const names = splitNames(text);
  return names.length === 1 ? names[0] : text;
}
