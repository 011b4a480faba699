import { messageOf } from "@principal-curves/core/internal";
import { lacking } from "./open.js";
import { type Fault, type Loaded, type Reply, TASKS, type Tasks } from "./tasks.js";

const reply = (message: Reply, transfer: Transferable[] = []): void => postMessage(message, { transfer });

addEventListener("message", async ({ data: { task, input } }: MessageEvent<{ task: keyof Tasks; input: never }>) => {
  try {
    const output = await TASKS[task](input, (note) => reply({ note }));
    reply({ output }, task === "read" ? [(output as Loaded).data.points.data.buffer as ArrayBuffer] : []);
  } catch (error) {
    const { option, file } = Object(error) as Fault;
    reply({ fault: { message: messageOf(error), option, file, lacking: lacking.format } });
  }
});
