// The slow tasks, which run in a worker.

import { type Data, type Layout, readColour, readData } from "@principal-curves/io/internal";
import type { Cloud, Edge, RowColour } from "principal-curves";
import type { ReadRequest } from "../requests.js";
import { runFit } from "./fit.js";
import { openSource } from "./open.js";
import { type WriteRequest, write } from "./write.js";

/** A progress message from a task. */
export interface Note {
  progress?: number;
  /** Sent by a fit after each iteration. */
  curves?: Edge[];
  /** Sent by a read as soon as they are known. */
  layout?: Layout;
  format?: string;
}

type Notify = (note: Note) => void;

/** The rows, and whom to credit for them. */
export type Loaded = Pick<Cloud, "credit"> & { data: Data };

export const TASKS = {
  async read(readRequest: ReadRequest, notify: Notify): Promise<Loaded> {
    const { source, cloud } = openSource(readRequest, (progress) => notify({ progress }));
    const table = await source.open().finally(() => notify({ format: source.format }));
    notify({ layout: table.layout });
    return { data: await readData(table, readRequest.roles), credit: cloud?.credit };
  },
  colour: (
    { readRequest, layout, name }: { readRequest: ReadRequest; layout: Layout; name: string },
    notify: Notify,
  ): Promise<RowColour> =>
    readColour(openSource(readRequest, (progress) => notify({ progress })).source.open, layout, name),
  fit: (input: Parameters<typeof runFit>[0], notify: Notify): ReturnType<typeof runFit> =>
    runFit(input, ({ progress, curves }) => notify({ progress, curves })),
  write: (request: WriteRequest, notify: Notify): ReturnType<typeof write> =>
    write(request, (progress) => notify({ progress })),
};

export type Tasks = typeof TASKS;

/** An error: its message, the option and the file that it concerns, or the format whose script is needed. */
export interface Fault {
  message: string;
  option?: string;
  file?: string;
  lacking?: string;
}

/** A message from a worker. */
export type Reply = { note: Note } | { output: unknown } | { fault: Fault };
