#!/usr/bin/env node
import { run } from "@principal-curves/cli";
import { pool } from "./pool-node.js";
import { registry } from "./registry.js";

process.exitCode = await run(registry, process.argv.slice(2), pool);
