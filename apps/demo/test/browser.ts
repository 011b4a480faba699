import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The browser that a variable names, or else the first of some that is on PATH. */
function find(variable, ...names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path)
    process.stderr.write(`Skipped some browser tests: ${names[0]} is not on PATH, and ${variable} is not set.\n`);
  return path;
}

export const executablePath = find("CHROMIUM", "chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => find("FIREFOX", "firefox", "firefox-esr");
