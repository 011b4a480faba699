// A package that bundles a library ships its licence. Paths start from the package's folder.
import { readFileSync, writeFileSync } from "node:fs";

// pnpm leaves the project's own licence out of a tarball in which a file's name has that word in it.
export const NOTICES = "dist/THIRD-PARTY.txt";

/** Writes the licence of each library that is inside rolldown's `outputs`. */
export function writeNotices(outputs) {
  const modules = outputs.flatMap(({ moduleIds = [] }) => moduleIds.map((id) => id.replaceAll("\\", "/")));
  const inside = new Set(modules.flatMap((id) => id.match(/^.*\/node_modules\/[^/]+/) ?? []));
  const licences = [...inside].map(
    (folder) => `${folder.split("/").at(-1)}\n\n${readFileSync(`${folder}/LICENSE`, "utf8")}`,
  );
  writeFileSync(NOTICES, licences.sort().join("\n\n"));
}
