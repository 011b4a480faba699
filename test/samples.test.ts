import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, test, vi } from "vitest";

const inside = (folder) => readdirSync(folder).map((name) => join(folder, name));
const pages = [
  "README.md",
  "test/fixtures/released-samples.md",
  ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name)),
  ...[...inside("packages"), ...inside("apps")].map((folder) => join(folder, "README.md")),
].filter((path) => path.endsWith(".md") && existsSync(path));
const samples = pages.flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```/gms)].map(([, code], k) => [page, k + 1, code]),
);

// A project of its own, in which every package is installed.
const project = mkdtempSync(join(tmpdir(), "principal-curves-samples-"));
mkdirSync(join(project, "node_modules/@principal-curves"), { recursive: true });
for (const folder of inside("packages")) {
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  symlinkSync(resolve(folder), join(project, "node_modules", name), "junction");
}
symlinkSync(resolve("examples"), join(project, "examples"), "junction");
afterAll(() => rmSync(project, { recursive: true }));

/** Runs a sample in this process, in which the packages are loaded already. */
async function runHere(file) {
  const [before, log] = [process.cwd(), vi.spyOn(console, "log").mockImplementation(() => {})];
  process.chdir(project);
  try {
    return await import(pathToFileURL(file).href);
  } finally {
    process.chdir(before);
    log.mockRestore();
  }
}

const runApart = (file) => promisify(execFile)(process.execPath, [file], { cwd: project });

test.for(samples)("%s: sample %i runs", async ([page, k, code], { expect }) => {
  const file = join(project, `${page.replace(/\W/g, "-")}-${k}.mjs`);
  writeFileSync(file, code);
  const run = /\bprocess\./.test(code) ? runApart : runHere;
  await expect(run(file)).resolves.toBeDefined();
});
