// The slow tasks, which run in a worker.

import {
  type ColumnRoles,
  type Data,
  type Layout,
  nameRows,
  readColour,
  readData,
  rolesFor,
} from "@principal-curves/io/internal";
import type { Cloud, Edge, RowColour } from "principal-curves";
import type { ReadRequest } from "../requests.js";
import { runCrossValidation, runFit } from "./fit.js";
import { checksumOf, openSource } from "./open.js";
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

/** The rows, whom to credit for them, the roles with which they were read, and what each is called. */
export type Loaded = Pick<Cloud, "credit"> & { data: Data; roles: ColumnRoles; rowNames?: readonly string[] };

/** Most rows whose names are read, which takes a second pass over the file. */
const MAX_NAMED = 100_000;

export const TASKS = {
  async read(readRequest: ReadRequest, notify: Notify): Promise<Loaded> {
    const { source, cloud } = openSource(readRequest, (progress) => notify({ progress }));
    const table = await source.open().finally(() => notify({ format: source.format }));
    notify({ layout: table.layout });
    const { model, roles: asked } = readRequest;
    const roles = model ? rolesFor(model, table.layout, asked) : asked;
    const data = await readData(table, roles);
    const isNamed = data.points.n <= MAX_NAMED && !table.layout.area && !table.layout.tracks;
    const rowNames = isNamed ? await nameRows(await source.open(), data.lines) : undefined;
    return { data, roles, rowNames, credit: cloud?.credit };
  },
  checksum: checksumOf,
  crossValidate: runCrossValidation,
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
