import { runJob } from "./child.js";
import type { Contender } from "./contender.js";

/** A registered method at its defaults. */
export function ours(method: string): Contender {
  return { label: () => method, measure: (input) => JSON.parse(runJob("fit", { ...input, method })) };
}
