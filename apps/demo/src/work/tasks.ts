// All that takes long is one of these, and is done in a worker.

import { type Data, type Layout, readColour, readData } from "@principal-curves/io/internal";
import type { Cloud, Edge, RowColour } from "principal-curves";
import type { Reading } from "../requests.js";
import { runFit } from "./fit.js";
import { openSource } from "./open.js";
import { type Order, write } from "./write.js";

/** What a task says while it runs. */
export interface Note {
  progress?: number;
  /** Of a fit, after each round. */
  curves?: Edge[];
  /** Of a reading, as soon as they are known. */
  layout?: Layout;
  format?: string;
}

type Tell = (note: Note) => void;

/** The rows, and whom to credit for them. */
export type Loaded = Pick<Cloud, "credit"> & { data: Data };

export const TASKS = {
  async read(reading: Reading, tell: Tell): Promise<Loaded> {
    const { source, cloud } = openSource(reading, (progress) => tell({ progress }));
    const table = await source.open().finally(() => tell({ format: source.format }));
    tell({ layout: table.layout });
    return { data: await readData(table, reading.roles), credit: cloud?.credit };
  },
  colour: (
    { reading, layout, name }: { reading: Reading; layout: Layout; name: string },
    tell: Tell,
  ): Promise<RowColour> => readColour(openSource(reading, (progress) => tell({ progress })).source.open, layout, name),
  fit: (input: Parameters<typeof runFit>[0], tell: Tell): ReturnType<typeof runFit> =>
    runFit(input, ({ progress, curves }) => tell({ progress, curves })),
  write: (order: Order, tell: Tell): ReturnType<typeof write> => write(order, (progress) => tell({ progress })),
};

export type Tasks = typeof TASKS;

/** What went wrong: the message, the option and the file that it is about, or the format whose script is needed. */
export interface Fault {
  message: string;
  option?: string;
  file?: string;
  lacking?: string;
}

/** What a worker says. */
export type Reply = { note: Note } | { output: unknown } | { fault: Fault };
