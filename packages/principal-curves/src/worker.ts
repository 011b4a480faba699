import { fittingTasks } from "@principal-curves/core";
import { serveTasks } from "@principal-curves/core/toolkit";
import { methods } from "./methods.js";

const answer = serveTasks(fittingTasks(methods), (reply, transfer) => postMessage(reply, { transfer }));
addEventListener("message", ({ data }) => answer(data));
