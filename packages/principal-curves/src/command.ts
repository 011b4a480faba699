#!/usr/bin/env node
import { fileURLToPath } from "node:url";
import { run } from "@principal-curves/cli";
import { addressSpace } from "./address-space.js";
import { plugins as formats } from "./formats.js";
import { pool } from "./pool-node.js";
import { registry } from "./registry.js";

/** Without this flag, which it takes only as it starts, Node reserves up to 10 GB of address space for each kernel. */
const FRUGAL = "--disable-wasm-trap-handler";

const args = process.argv.slice(2);
if (
  addressSpace() < Infinity &&
  !process.execArgv.includes(FRUGAL) &&
  process.allowedNodeEnvironmentFlags.has(FRUGAL)
) {
  const { restart } = await import("./restart.js");
  process.exitCode = await restart(FRUGAL, fileURLToPath(import.meta.url), args);
} else {
  process.exitCode = await run(registry.with(formats), args, pool);
}
