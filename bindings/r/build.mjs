// Copies the built engine into the package, and writes the package's tarball to out/r.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { NOTICES } from "../../scripts/notices.mjs";

const here = fileURLToPath(new URL(".", import.meta.url));
const [inside, out] = [join(here, "inst/engine"), join(here, "../../out/r")];
for (const folder of [inside, out]) mkdirSync(folder, { recursive: true });
for (const file of ["dist/bundles/engine.js", NOTICES]) {
  copyFileSync(join(here, "../../apps/engine", file), join(inside, basename(file)));
}
execFileSync("R", ["CMD", "build", here], { cwd: out, stdio: "inherit" });
