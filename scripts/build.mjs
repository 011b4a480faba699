// Installs the workspace if it is out of date, then builds it. Needs only Node and npm.
// A name builds only that package or app, with what it needs. --assemble also lays out the root as a package.
// With --quiet it speaks only of an install or a failure, and never on standard output.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";

// pnpm runs the prepare script after each install of its own, which need not build.
const { npm_lifecycle_event: script, npm_config_user_agent: client, NODE_OPTIONS: nodeOptions = "" } = process.env;
if (script === "prepare" && client?.startsWith("pnpm")) process.exit();

const flags = { quiet: { type: "boolean" }, assemble: { type: "boolean" } };
const {
  values: { quiet, assemble },
  positionals: names,
} = parseArgs({ options: flags, allowPositionals: true });

// The compilers are WebAssembly, for which Node would reserve more address space than `ulimit -v` may allow.
const NODE_OPTIONS = `${nodeOptions} --disable-wasm-trap-handler`;

function run(command) {
  const { status, stdout, stderr } = spawnSync(command, {
    shell: true,
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
    env: { ...process.env, NODE_OPTIONS, TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (status === 0) return;
  console.error(`${stdout ?? ""}${stderr ?? ""}Failed: ${command}`);
  process.exit(status ?? 1);
}

const linesOf = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const installed = "node_modules/.pnpm/lock.yaml";
if (!existsSync(installed) || linesOf(installed) !== linesOf("pnpm-lock.yaml")) {
  console.error("Installing and building; this happens once.");
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // npm fetches pnpm into its cache. The flags undo .npmrc, under which it would fetch nothing and not say why.
  const pnpm = `npm exec --yes --no-package-lock-only --loglevel=error -- ${packageManager}`;
  run(`${pnpm} install --frozen-lockfile --ignore-scripts --loglevel=warn --config.confirmModulesPurge=false`);
}
const filters = names.map((name) => `--filter=./${existsSync(`apps/${name}`) ? "apps" : "packages"}/${name}`);
run(["turbo run build --output-logs=errors-only", ...filters].join(" "));
if (assemble) await import("./assemble.mjs");
