import type { Registry } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/internal";
import type { WorkerPool } from "@principal-curves/workers";
import { CommanderError } from "commander";
import { withPlugins } from "./flags/load-plugins.js";
import { createProgram } from "./program.js";
import { say } from "./terminal.js";

/** A no-op error listener. Failed writes report to their callbacks, but an unhandled event would crash the process. */
function ignore(): void {}

/**
 * Runs the command line with the arguments that follow the program's name, and returns the exit code.
 * Large jobs are spread over the `pool`, if there is one.
 */
export async function run(registry: Registry, argv: readonly string[], pool?: WorkerPool): Promise<number> {
  for (const stream of [process.stdout, process.stderr]) stream.off("error", ignore).on("error", ignore);
  try {
    await createProgram(await withPlugins(registry, argv), pool).parseAsync(argv, { from: "user" });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    say(`error: ${messageOf(error)}`);
    return 1;
  }
}
