import { MemoryError } from "@principal-curves/core";
import { blame } from "@principal-curves/core/internal";
import { serveTasks } from "@principal-curves/workers/internal";
import { expect, test } from "vitest";
import { fromFault } from "../dist/protocol.js";

test("a lack of memory is not blamed on a plugin, and keeps its class on the way from a worker", () => {
  const replies = [];
  const fit = () => {
    throw blame({ kind: "fitter", name: "auto" }, new MemoryError("none left"));
  };
  serveTasks({ fit }, (reply) => replies.push(structuredClone(reply)))({ task: "fit" });
  const error = fromFault(replies[1].fault);
  expect([error instanceof MemoryError, error.name, error.message]).toEqual([true, "MemoryError", "none left"]);
});
