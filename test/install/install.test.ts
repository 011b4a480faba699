// Installs the project outside the checkout, as a user would. It needs the network, and git installs the last commit.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PAGE, serveFiles, serveWithVite, visit } from "./browser.js";

const root = resolve(".");
const scratch = mkdtempSync(join(tmpdir(), "principal-curves-install-"));
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_(local_prefix|loglevel|package_lock_only)|package_|lifecycle_)|INIT_CWD)/.test(name),
  ),
);
// A user may have only Node and npm: none of this checkout's tools, and no corepack that works.
const lacking = join(scratch, "lacking");
mkdirSync(lacking);
writeFileSync(join(lacking, "corepack"), "#!/bin/sh\nexit 127\n", { mode: 0o755 });
const usersPath = [lacking, ...env.PATH.split(delimiter).filter((folder) => !folder.includes("node_modules"))];
env.PATH = usersPath.join(delimiter);

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const tarballs = (pattern = /\.tgz$/) =>
  readdirSync(scratch)
    .filter((name) => pattern.test(name))
    .map((name) => join(scratch, name));

function projectWith(name, packages) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--no-audit", "--no-fund", ...packages);
  return folder;
}

function expectMainJob(folder) {
  const script =
    'import { fit, judge, spiral } from "principal-curves"; const c = spiral().load(); console.log(judge(c, fit(c.points)).recovered)';
  expect(run(folder, "node", "--input-type=module", "-e", script)).toBe("true\n");
  writeFileSync(join(folder, "line.csv"), "x,y\n0,0\n3,4\n6,8\n");
  const summary = run(folder, "npx", "--no", "principal-curves", "fit", "line.csv", "--json", "--plot", "fit.png");
  expect(JSON.parse(summary).length).toBeCloseTo(10, 9);
  expect(readFileSync(join(folder, "fit.png"), "latin1").slice(1, 4)).toBe("PNG");
  run(
    folder,
    "npx",
    "--no",
    "principal-curves",
    "fit",
    join(root, "test/fixtures/files/cells.h5ad"),
    "--out",
    "cells.parquet",
  );
  expect(JSON.parse(run(folder, "npx", "--no", "principal-curves", "fit", "cells.parquet", "--json")).rows).toBe(120);
}

function expectPlugin(folder) {
  expect(run(folder, "node", "node_modules/principal-curves-example-plugin/check.js")).toContain(
    "keep their contracts",
  );
  for (const flags of ["--smoother local-line", "--method slices --count 12 --workers 1"]) {
    const args = `principal-curves fit --dataset arc --json --plugin principal-curves-example-plugin ${flags}`;
    expect(JSON.parse(run(folder, "npx", "--no", ...args.split(" "))).noise).toBeCloseTo(0.05, 2);
  }
}

async function expectWorkers(folder) {
  const { vite } = JSON.parse(readFileSync("package.json", "utf8")).devDependencies;
  run(folder, "npm", "install", "--no-audit", "--no-fund", `vite@${vite}`, "esbuild@0.28.2");
  for (const [name, text] of Object.entries(PAGE)) writeFileSync(join(folder, name), text);
  const inWorkers = { same: true, tasks: ["fit"], warnings: [] };
  const here = (why) => ({ same: true, tasks: [], warnings: [expect.stringContaining(why)] });
  expect(await visit(await serveWithVite(folder))).toEqual(inWorkers);

  const [site, worker] = [join(folder, "site"), "principal-curves-worker.js"];
  run(folder, "npx", "esbuild", "main.js", "--bundle", "--format=esm", "--outdir=site");
  writeFileSync(join(site, "index.html"), PAGE["index.html"]);
  writeFileSync(join(site, "worker.js"), "onmessage = () => {};");
  const { url, asked } = await serveFiles(site);
  expect(await visit(url)).toEqual(here(`${worker} did not load`));
  writeFileSync(join(site, worker), "");
  expect(await visit(url)).toEqual(here("did not answer"));
  cpSync(join(folder, "node_modules/principal-curves/dist", worker), join(site, worker));
  expect(await visit(url)).toEqual(inWorkers);
  expect(asked).not.toContain("/worker.js");
}

let example = "";
beforeAll(() => {
  const packed = join(scratch, "packed");
  mkdirSync(packed);
  example = join(packed, run(packed, "npm", "pack", "--silent", join(root, "examples/plugin")).trim());
  run(root, "npx", "pnpm", "--recursive", "--filter", "./packages/*", "pack", "--pack-destination", scratch);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test("every package has its types, README and licence, and passes publint and attw", () => {
  expect(tarballs()).toHaveLength(readdirSync("packages").length);
  for (const tarball of tarballs()) {
    const files = run(root, "tar", "-tzf", tarball).split("\n");
    expect(files).toEqual(
      expect.arrayContaining(["LICENSE", "README.md", "dist/index.d.ts"].map((name) => `package/${name}`)),
    );
    run(root, "npx", "publint", "--strict", tarball);
    run(root, "npx", "attw", "--profile", "esm-only", tarball);
  }
});

test("the tarballs run the main job, workers in a page, and the example plugin by its package's name", async () => {
  const folder = projectWith("tarballs", [...tarballs(), example]);
  expectMainJob(folder);
  expectPlugin(folder);
  await expectWorkers(folder);
});

/** Bundles a program for a browser, and gives its code and the gzipped kB of each file. */
async function bundle(folder, code) {
  writeFileSync(join(folder, "main.js"), code);
  const { output } = await build({
    root: folder,
    logLevel: "silent",
    build: { write: false, rolldownOptions: { input: join(folder, "main.js") } },
  });
  return { code: output[0].code, sizes: output.map((file) => gzipSync(file.code ?? file.source).length / 1000) };
}

/** The sizes in the manual's row for an import. Those measured may be up to 3% and 1 kB off. */
function documented(name) {
  const row = readFileSync("docs/installing.md", "utf8")
    .split("\n")
    .find((line) => line.startsWith(`| ${name}`));
  return Array.from(row.matchAll(/(\d+) kB/g), ([, size]) =>
    expect.toSatisfy((own) => Math.abs(own - size) < 1 + 0.03 * size, `about ${size}`),
  );
}

test.each([
  ["hastieStuetzle", "hs-fitter", "core|smoothers"],
  ["automatic", "auto-fitter", "core|smoothers|skeleton|area-fitter|lineage-fitter|track-fitter"],
])(
  "%s runs on the packages that the manual lists, in a bundle of the size that it gives",
  async (method, own, others) => {
    const folder = projectWith(own, tarballs(new RegExp(`-(${own}|${others})-\\d`)));
    const libraries = readdirSync(join(folder, "node_modules")).filter((name) => !/^\.|^ml-|^is-any-array/.test(name));
    const forMaps = method === "automatic" ? ["delaunator", "flatbush", "robust-predicates"] : [];
    expect(libraries).toEqual(["@principal-curves", "flatqueue", ...forMaps].sort());
    const { code, sizes } = await bundle(
      folder,
      `import { fit } from "@principal-curves/core"; import { ${method} } from "@principal-curves/${own}";
    console.log(fit([[0, 0], [3, 4]], { method: ${method}() }).curves[0].length.toFixed(6));`,
    );
    writeFileSync(join(folder, "bundle.js"), code);
    expect(run(folder, "node", "bundle.js")).toBe("5.000000\n");
    expect(sizes).toEqual(documented(`\`fit\` of \`core\`, with \`${method}\``));
  },
);

test("an import from principal-curves brings nothing but what it needs", async () => {
  const take = (names) =>
    bundle(join(scratch, "tarballs"), `import { ${names} } from "principal-curves"; console.log(${names});`);
  for (const [names, row] of [
    ["fit", "`fit` of `principal"],
    ["fitAsync", "`fitAsync`"],
    ["load, project", "`load`"],
    ["spiral", "One generator"],
  ])
    expect((await take(names)).sizes).toEqual(documented(row));
  const library = await import(pathToFileURL(join(root, "packages/principal-curves/dist/index.js")));
  for (const name of ["spiral", "line", "localCurve", "kSegments"]) {
    const { code } = await take(name);
    expect(library.plugins.filter(({ description }) => code.includes(description))).toEqual([library[name]]);
  }
});

test("the repository installs from git, and runs the main job, the same plugin and workers in a page", async () => {
  const folder = projectWith("git", [`git+${pathToFileURL(root)}`, example]);
  expectMainJob(folder);
  expectPlugin(folder);
  expect(existsSync(join(folder, "node_modules/principal-curves/dist/index.d.ts"))).toBe(true);
  await expectWorkers(folder);
});

test("a fresh clone starts, though git is set to write CRLF and address space is short, and installs once", () => {
  const cwd = join(scratch, "clone");
  run(scratch, "git", "clone", "--config", "core.autocrlf=true", root, cwd);
  expect(run(cwd, "git", "ls-files", "--eol")).not.toContain("w/crlf");
  const limit = process.platform === "linux" ? "ulimit -v 8000000 && " : "";
  function start() {
    const { status, stderr } = spawnSync(`${limit}npm start`, { cwd, env, shell: true, encoding: "utf8" });
    expect(status, stderr).toBe(0);
    return stderr;
  }
  expect(start()).toContain("Installing");
  expect(readFileSync(join(cwd, "out/gapminder.svg"), "utf8")).toContain("<svg");
  const lock = join(cwd, "pnpm-lock.yaml");
  writeFileSync(lock, readFileSync(lock, "utf8").replaceAll("\n", "\r\n"));
  expect(start()).not.toContain("Installing");
});
