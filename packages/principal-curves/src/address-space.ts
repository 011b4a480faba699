import { readFileSync } from "node:fs";

/** The bytes of address space that `ulimit -v` allows this process, or Infinity. Only Linux says. */
export function addressSpace(): number {
  try {
    return Number(readFileSync("/proc/self/limits", "utf8").match(/^Max address space +(\d+)/m)?.[1] ?? Infinity);
  } catch {
    return Infinity;
  }
}
