import { createRegistry, type Registry } from "@principal-curves/core";
import type { WorkerPool } from "@principal-curves/workers";
import type { Command } from "commander";
import { addTableFlags, workersOption } from "../flags/arguments.js";
import { chooseFormats } from "../flags/choose-formats.js";
import { addPluginFlags, assignFlags } from "../flags/plugin-flags.js";
import type { ProjectFlags } from "./run-project.js";

/** Adds `project`. */
export function addProjectCommand(program: Command, registry: Registry, pool?: WorkerPool): void {
  const command = program
    .command("project")
    .description("place a table's rows on a saved curve, in constant memory")
    .argument("<model>", "a file from fit --save")
    .argument("<table>", "a table or a track; - for standard input");
  addTableFlags(command, "the columns to project", "those of the fit, by name")
    .option("--by <column>", "for a model from fit --by, the column with the groups (default: that of the fit)")
    .option("--out <file>", "write the rows here, as text or .parquet (default: standard output)")
    .option("--offsets", "in a plane, add each row's offset and the curvature, both positive to the left")
    .addOption(workersOption());
  const formats = createRegistry(registry.list("format"));
  const given = addPluginFlags(command, formats);
  command.action(async (model: string, table: string, flags: ProjectFlags) => {
    const { runProject } = await import("./run-project.js");
    await runProject(model, table, flags, chooseFormats(formats, assignFlags(given, formats.plugins, formats)), pool);
  });
}
