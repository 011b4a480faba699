import { fittingTasks } from "@principal-curves/workers";
import { serveTasks } from "@principal-curves/workers/internal";
import { methods } from "./methods.js";

const answer = serveTasks(fittingTasks(methods), (reply, transfer) => postMessage(reply, { transfer }));
addEventListener("message", ({ data }) => answer(data));
