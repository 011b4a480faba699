import { createRequire } from "node:module";
import type { Registry } from "@principal-curves/core";
import type { WorkerPool } from "@principal-curves/workers";
import { Command } from "commander";
import { addFitCommand } from "./commands/fit.js";
import { addMethodsCommand } from "./commands/methods.js";
import { addProjectCommand } from "./commands/project.js";
import { say } from "./terminal.js";

/** The commands and their flags, for the plugins of a registry. */
export function createProgram(registry: Registry, pool?: WorkerPool): Command {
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
