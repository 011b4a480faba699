// Builds the R and Python packages, installs them outside the checkout, and runs their examples and their own tests.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";

const home = mkdtempSync(join(tmpdir(), "principal-curves-"));
afterAll(() => rmSync(home, { recursive: true }));
const env = { ...process.env, R_LIBS: home, PYTHONPATH: home, MPLBACKEND: "Agg", _R_CHECK_FORCE_SUGGESTS_: "false" };
const runIn = (cwd, command, ...args) => execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
const run = (...command) => runIn(home, ...command);
const python = resolve("bindings/python");
const tarball = () =>
  resolve(
    "out/r",
    readdirSync("out/r").find((name) => name.endsWith(".tar.gz")),
  );

function runScript(command, code) {
  writeFileSync(join(home, "script"), code);
  return run(command, "script");
}

beforeAll(() => {
  run(process.execPath, resolve("bindings/r/build.mjs"));
  run("R", "CMD", "INSTALL", `--library=${home}`, tarball());
  run("python", "-m", "pip", "install", "--no-index", "--no-deps", "--no-build-isolation", "--target", home, python);
}, 300_000);

test.each([
  ["Rscript", "bindings/r/README.md"],
  ["Rscript", "docs/from-r.md"],
  ["python", "bindings/python/README.md"],
])("%s runs the examples of %s", (command, page) => {
  const samples = Array.from(readFileSync(page, "utf8").matchAll(/^```(?:r|python)\n(.*?)^```/gms), ([, code]) => code);
  expect(samples).not.toEqual([]);
  runScript(command, samples.join("\n"));
});

test("the R package passes its check, which runs its tests", () => {
  expect(run("R", "CMD", "check", "--no-manual", tarball())).toContain("Status: OK");
});

test.each([["ruff check ."], ["ruff format --check ."], ["mypy"], ["pytest"]])(
  "the Python package passes %s",
  (line) => {
    expect(() => runIn(python, "python", "-m", ...line.split(" "))).not.toThrow();
  },
);

test("a model that R saved places rows in the same way in Python", () => {
  const inR = `library(principalcurves)
    t <- seq(0, 3, length.out = 200)
    x <- cbind(cos(t), sin(t) + 0.05 * sin(70 * t))
    save_model(fit_curve(x), "model.json")
    writeBin(c(x, predict(load_model("model.json"), x)$lambda), "rows.bin")`;
  runScript("Rscript", inR);
  const inPython = [
    "import numpy as np, principal_curves as pc",
    'rows = np.fromfile("rows.bin").reshape(3, -1).T',
    'print(np.array_equal(pc.load("model.json").project(rows[:, :2])["lambda"], rows[:, 2]))',
  ];
  expect(runScript("python", inPython.join("\n")).trim()).toBe("True");
});
