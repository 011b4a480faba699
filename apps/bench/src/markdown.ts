import { readFileSync, writeFileSync } from "node:fs";

/** A table in Markdown. */
export function markdownTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** Replaces the text between `<!-- name -->` and `<!-- /name -->` in a page. */
export function writeSection(path: string, name: string, content: string): void {
  const page = readFileSync(path, "utf8");
  const [open, close] = [`<!-- ${name} -->`, `<!-- /${name} -->`];
  if (!page.includes(open) || !page.includes(close)) throw new Error(`${path} has no section ${name}`);
  writeFileSync(
    path,
    `${page.slice(0, page.indexOf(open))}${open}\n\n${content}\n\n${page.slice(page.indexOf(close))}`,
  );
}
