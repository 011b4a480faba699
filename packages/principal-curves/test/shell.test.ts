import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { arc, circle, registry, toRows } from "principal-curves";
import { expect, test } from "vitest";
import { scratchCommand, table } from "../../cli/test/command.js";
import { bin, inProcess, spawned } from "./command.js";

const { cwd: folder, shell, read, write } = scratchCommand(spawned);

test("workers write the same bytes as one thread, and stop at a fault without leaving a file", async () => {
  const rows = Array.from(
    { length: 90_000 },
    (_, i) => `${i % 1000 ? "a" : '"b;c"'};${Math.cos(i / 4e4).toFixed(4)};${Math.sin(i / 4e4).toFixed(4)}`,
  );
  const text = ["name;x;y", ...rows].join("\n").replaceAll(".", ",");
  write("long.csv", text);
  expect((await shell("fit long.csv --method hs --out alone.csv --save long.json --workers 0")).status).toBe(0);
  expect((await shell("fit long.csv --method hs --out spread.csv --workers 2")).status).toBe(0);
  expect(read("spread.csv") === read("alone.csv")).toBe(true);
  expect(read("spread.csv").split("\n")[1]).toMatch(/^"b;c";1,0000;0,0000;[\d,]+;/);

  const { status, stderr } = await shell("project long.json - --out never.csv", `${text}\na;1;two`);
  expect([status, stderr]).toEqual([1, expect.stringContaining('line 90002, column "y"')]);
  expect(readdirSync(folder).filter((name) => /never|part/.test(name))).toEqual([]);
});

const bash = (line) =>
  spawnSync("bash", ["-c", `pc() { "${process.execPath}" "${bin}" "$@"; }; ${line}`], {
    cwd: folder,
    encoding: "utf8",
  });

test.skipIf(process.platform === "win32")("a path that names an open stream is written as a stream", async () => {
  write("in.csv", "x,y\n0,0\n3,4\n");
  bash(`echo earlier > log; ln -s /dev/stdout link
    pc fit in.csv --out /dev/stdout >> log; pc fit in.csv --out link >> log
    pc fit in.csv --out /dev/fd/3 3>> log; pc fit in.csv --out /dev/null --curve log >> log`);
  const firsts = table(read("log")).map(([cell]) => cell);
  expect([firsts[0], firsts.filter((cell) => cell === "x").length]).toEqual(["earlier", 4]);
  expect(bash("pc fit in.csv >> in.csv").stderr).toContain("this is the input file");
  expect((await shell("fit /dev/stdin --out /dev/stdout", read("in.csv"))).stdout).toMatch(/^x,y,lambda/);
});

const fixes = Array.from({ length: 60 }, (_, i) => [13 + i / 6000, 52 + (i === 40 ? 0.003 : Math.sin(7 * i) / 1e5)]);
const walk = `<gpx><trk><trkseg>${fixes.map(([lon, lat]) => `<trkpt lon="${lon}" lat="${lat}"/>`).join("")}</trkseg></trk></gpx>`;

test("gzipped GPX is read from a pipe, its rows are called points, and the last suffix sets the format", async () => {
  const { stderr } = await shell("fit - --out walk.csv --curve walk.gpx.geojson", gzipSync(walk));
  expect(stderr).toMatch(/far off: +1 row, at point 41\n/);
  expect(JSON.parse(read("walk.gpx.geojson")).type).toBe("FeatureCollection");
});

test.each(registry.list("fitter").map(({ name }) => name))("%s fits a track, in its direction", async (method) => {
  const [header, ...rows] = table((await inProcess(["fit", "-", "--method", method], walk)).stdout);
  const lambda = rows.map((row) => Number(row[header.indexOf("lambda")]));
  expect((lambda[55] - lambda[5]) / 570).toBeGreaterThan(0.9);
});

test("a plugin of the command runs in a worker", async () => {
  const { stdout } = await shell(
    `fit --dataset arc --json --workers 1 --method where --plugin ${fileURLToPath(new URL("fixtures/where.js", import.meta.url))}`,
  );
  expect(JSON.parse(stdout).details).toEqual({ isMainThread: false });
});

test("workers fit groups as one thread does, and the bundle draws them", async () => {
  const lines = [arc, circle].flatMap((shape, g) => toRows(shape({ n: 100 }).load().points).map((row) => [g, ...row]));
  write("groups.csv", ["kind,x,y", ...lines, "lone,1,1"].join("\n"));
  const alone = await shell("fit groups.csv --by kind --workers 0");
  const spread = await shell("fit groups.csv --by kind --workers 2 --plot groups.html --curve curves.csv");
  expect([spread.status, spread.stdout]).toEqual([0, alone.stdout]);
  expect(table(spread.stdout)).toHaveLength(202);
  expect(spread.stderr).toContain("lone: a curve needs at least 2 distinct points");
  expect(read("groups.html")).toContain("<svg");
});

test("the summary of a large fit is the same from a worker", async () => {
  const said = async (flags) => {
    const { status, stderr } = await shell(`fit --dataset arc --n 30000 --dim 100 --method hs --out wide.csv${flags}`);
    return [status, stderr];
  };
  const alone = await said(" --workers 0");
  expect([alone, await said("")]).toEqual([[0, expect.stringContaining("explained:")], alone]);
});
