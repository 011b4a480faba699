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
  const inWorkers = { same: true, tasks: ["fit", "place"], warnings: [] };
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

test("core, smoothers and hs-fitter alone bring no other package, and bundle under 56 kB", async () => {
  const folder = projectWith("small", tarballs(/-(core|smoothers|hs-fitter)-\d/));
  expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "@principal-curves",
  ]);
  expect(readFileSync(join(folder, "node_modules/@principal-curves/core/dist/THIRD-PARTY.txt"), "utf8")).toMatch(
    /^ml-matrix\n\nThe MIT License/m,
  );
  const imports =
    'import { fit } from "@principal-curves/core"; import { hastieStuetzle } from "@principal-curves/hs-fitter";';
  writeFileSync(
    join(folder, "main.js"),
    `${imports} console.log(fit([[0, 0], [3, 4]], { method: hastieStuetzle() }).curves[0].length.toFixed(6));`,
  );
  const { output } = await build({
    root: folder,
    logLevel: "silent",
    build: { write: false, rolldownOptions: { input: join(folder, "main.js") } },
  });
  writeFileSync(join(folder, "bundle.js"), output[0].code);
  expect(run(folder, "node", "bundle.js")).toBe("5.000000\n");
  const bytes = gzipSync(output[0].code).length;
  console.log(`The bundle is ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThan(56_000);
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
  expect(readFileSync(join(cwd, "out/seattle.svg"), "utf8")).toContain("<svg");
  const lock = join(cwd, "pnpm-lock.yaml");
  writeFileSync(lock, readFileSync(lock, "utf8").replaceAll("\n", "\r\n"));
  expect(start()).not.toContain("Installing");
});
