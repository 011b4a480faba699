// Times the R package beside princurve in one R process, and both packages beside the library in Node.
import { spawnSync } from "node:child_process";
import { quantile } from "@principal-curves/core/internal";
import { arc } from "principal-curves";
import type { PageTable } from "principal-curves/plotting";
import { PYTHON, pathTo, runChild, withFile } from "./child.js";
import { figure } from "./findings.js";

const RUNS = 5;
const SIZES = [100, 1000, 10_000, 100_000, 1_000_000];
/** Past this many rows, princurve is run only with `approx_points`, since its default takes quadratic time. */
const MOST_ROWS_OF_PRINCURVE = 10_000;

/** Each language's program, the script that times fits, and the arguments that test for its packages. */
const LANGUAGES = {
  Node: [process.execPath, "jobs/repeat.js", ["--version"]],
  R: ["Rscript", "../peers/r-package.R", ["-e", "library(principalcurves); library(princurve)"]],
  Python: [PYTHON, "../peers/python-package.py", ["-c", "import principal_curves"]],
} as const;
type Language = keyof typeof LANGUAGES;

/** In one process, the seconds of the first run and of the fastest, for the default fit or each of R's `fits`. */
function secondsIn(language: Language, file: string, fits: string[] = ["fit_curve"]): number[][] {
  const [program, script] = LANGUAGES[language];
  const lines = runChild(program, [pathTo(script), file, String(RUNS), ...fits])
    .trim()
    .split("\n");
  return lines.map((line) => line.trim().split(" ").map(Number));
}

const withArc = <T>(n: number, use: (file: string) => T): T => withFile(arc({ n }).load().points.data, use);

function besidePrincurve(): PageTable {
  const rows = SIZES.map((n) => {
    const fits = [
      "fit_curve",
      "principal_curve",
      "princurve_approx",
      ...(n <= MOST_ROWS_OF_PRINCURVE ? ["princurve"] : []),
    ];
    const [ours, classical, approximate, exact = "–"] = withArc(n, (file) => secondsIn("R", file, fits)).map(
      ([, least]) => figure(least),
    );
    return [figure(n), ours, classical, approximate, exact];
  });
  return {
    title: "Beside princurve in R",
    note: `Seconds on an arc in two columns, in one R process. Each is the least of up to ${RUNS} runs.`,
    header: ["Rows", "`fit_curve`", "`principal_curve`", "princurve, `approx_points = 100`", "princurve"],
    rows,
  };
}

function besideNode(languages: Language[]): PageTable {
  // The languages take turns, so that a slow spell of the machine falls on all of them.
  const rounds = withArc(1e6, (file) =>
    Array.from({ length: RUNS }, () => languages.map((language) => secondsIn(language, file)[0])),
  );
  const medians = languages.map((_, l) =>
    [0, 1].map((k) =>
      quantile(
        rounds.map((round) => round[l][k]),
        0.5,
      ),
    ),
  );
  return {
    title: "R and Python",
    note: `Seconds for the default fit of an arc of a million rows by two columns, as the median of ${RUNS} processes. The first fit in R or Python includes starting the engine.`,
    header: ["Language", "First fit", "Ratio to Node", "Later fit", "Later ratio"],
    rows: medians.map((times, l) => [
      languages[l],
      ...times.flatMap((seconds, k) => [seconds, seconds / medians[0][k]].map(figure)),
    ]),
  };
}

export function timeLanguages(): PageTable[] {
  const installed = (Object.keys(LANGUAGES) as Language[]).filter((language) => {
    const [program, , test] = LANGUAGES[language];
    const isInstalled = spawnSync(program, test).status === 0;
    if (!isInstalled)
      console.log(`${language} is left out. To install its package, see bindings/${language.toLowerCase()}/README.md.`);
    return isInstalled;
  });
  return [besideNode(installed), ...(installed.includes("R") ? [besidePrincurve()] : [])];
}
