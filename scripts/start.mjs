// `npm start` fits the sample table; `npm start -- <arguments>` runs the command line.
import { mkdirSync } from "node:fs";
import { resolve } from "node:path";

if (process.argv.length > 2) {
  // npm runs scripts in the project's root, but the user's paths start from where they stand.
  // biome-ignore lint/suspicious/noUndeclaredEnvVars: this script is not a Turborepo task
  process.chdir(process.env.INIT_CWD ?? ".");
} else {
  mkdirSync("out", { recursive: true });
  process.argv.push("fit", "--dataset", "gapminder", "--rising", "income", "--cross-validate", "--line");
  process.argv.push("--out", resolve("out/gapminder.csv"), "--plot", resolve("out/gapminder.svg"));
}
await import("../packages/principal-curves/dist/bin.js");
