import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { registry } from "principal-curves";
import { plugins as formats } from "principal-curves/formats";
import { runHere } from "../../cli/test/command.js";

export const bin = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

/** Runs the bundled command as a process. */
export const spawned = (args, input?) => spawnSync(process.execPath, [bin, ...args], { input, encoding: "utf8" });

const everything = registry.with(formats);

/** Runs the command in this process, with the same plugins. */
export const inProcess = (args, input) => runHere(everything, args, input);
