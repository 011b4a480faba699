import { createRequire } from "node:module";
import type { Registry } from "@principal-curves/core";
import { messageOf } from "@principal-curves/core/internal";
import type { WorkerPool } from "@principal-curves/workers";
import { Command, CommanderError } from "commander";
import { addFitCommand } from "./commands/fit.js";
import { addMethodsCommand } from "./commands/methods.js";
import { addProjectCommand } from "./commands/project.js";
import { withPlugins } from "./flags/load-plugins.js";
import { say } from "./terminal.js";

function createProgram(registry: Registry, pool?: WorkerPool): Command {
  const program = new Command("principal-curves")
    .description("Fit a curve through the middle of a table's rows, and give each row its position along it.")
    .version(createRequire(import.meta.url)("../package.json").version)
    .configureOutput({ outputError: (text) => say(text.trim()) })
    .exitOverride();
  addMethodsCommand(program, addFitCommand(program, registry, pool), registry);
  addProjectCommand(program, registry, pool);
  for (const command of program.commands) {
    command.option("--plugin <module>", "load plugins from a file or a package; may be repeated");
  }
  return program;
}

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
