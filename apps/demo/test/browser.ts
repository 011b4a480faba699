import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
export const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
if (!executablePath)
  process.stderr.write("Skipped the browser tests: no Chromium is on PATH, and CHROMIUM is not set.\n");
