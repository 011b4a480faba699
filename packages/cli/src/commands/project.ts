import type { WorkerPool } from "@principal-curves/core/toolkit";
import type { Command } from "commander";
import { addTableFlags, workersOption } from "../flags/arguments.js";
import type { ProjectFlags } from "./run-project.js";

/** Adds `project`. */
export function addProjectCommand(program: Command, pool?: WorkerPool): void {
  const command = program
    .command("project")
    .description("place a table's rows on a saved curve, in constant memory")
    .argument("<model>", "a file from fit --save")
    .argument("<table>", "a table or a track; - for standard input");
  addTableFlags(command, "those of the fit, by name")
    .option("--out <file>", "write the rows here (default: standard output)")
    .addOption(workersOption())
    .action(async (model: string, table: string, flags: ProjectFlags) => {
      const { runProject } = await import("./run-project.js");
      await runProject(model, table, flags, pool);
    });
}
