// Runs the commands that the guides show, so that their pictures and their tests come from the pages themselves.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** A block of commands, what it printed, and what the page says that it prints. */
export interface Transcript {
  commands: string;
  printed: string;
  shown: string;
}

/** A `sh` block, and any `text` block that follows it at once. */
const BLOCK = /^```sh\n([^`]*)^```\n(?:\n```text\n([^`]*)^```)?/gm;

function runBlock(commands: string, cwd: string): string {
  const script = `set -e\nexec 2>&1\n${commands.replaceAll("npm start --", '"$NODE" "$COMMAND"')}`;
  const env = { ...process.env, NODE: process.execPath, COMMAND: resolve("packages/principal-curves/dist/bin.js") };
  const { status, stdout } = spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${commands}failed: ${stdout}`);
  return stdout;
}

/** Runs a page's blocks that read an example file, in a folder of their own, and then `read`s what they left. */
export function followGuide<T>(page: string, read: (transcripts: Transcript[], folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-guide-"));
  try {
    symlinkSync(resolve("examples"), join(folder, "examples"), "junction");
    const transcripts = [...readFileSync(page, "utf8").matchAll(BLOCK)]
      .filter(([, commands]) => commands.includes("examples/data/"))
      .map(([, commands, shown = ""]) => ({ commands, shown, printed: runBlock(commands, folder) }));
    return read(transcripts, folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** A picture that the commands of a page write. */
export function plotOf(page: string, name: string): Uint8Array {
  return followGuide(page, (_, folder) => readFileSync(join(folder, name)));
}
