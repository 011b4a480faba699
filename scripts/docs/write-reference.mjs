// `npm run reference`: writes the help of the flags, builds the command with it, and then writes the pages.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { helpModule } from "./option-help.mjs";

writeFileSync(...helpModule);
execFileSync(process.execPath, ["scripts/build.mjs", "--quiet", "principal-curves"], { stdio: "inherit" });
const { pages } = await import("./reference.mjs");
for (const [path, text] of pages) writeFileSync(path, text);
