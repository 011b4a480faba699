import { type MessagePort, parentPort } from "node:worker_threads";
import { commandTasks } from "@principal-curves/cli";
import { fittingTasks } from "@principal-curves/workers";
import { serveTasks } from "@principal-curves/workers/internal";
import { methods } from "./methods.js";

const port = parentPort as MessagePort;
port.on(
  "message",
  serveTasks({ ...fittingTasks(methods), ...commandTasks }, (reply, transfer) => port.postMessage(reply, transfer)),
);
