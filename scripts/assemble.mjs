// Lays the built packages out under dist/, so that the repository itself installs as `principal-curves` from git.
import { cpSync, readdirSync, rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
cpSync("packages/principal-curves/dist", "dist", { recursive: true });
for (const name of readdirSync("packages").filter((folder) => folder !== "principal-curves")) {
  for (const part of ["package.json", "dist"]) {
    cpSync(`packages/${name}/${part}`, `dist/node_modules/@principal-curves/${name}/${part}`, { recursive: true });
  }
}
