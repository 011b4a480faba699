// Runs one call at a time, in slices, so that the calling language can show progress and be interrupted.
import { InputError } from "principal-curves";
import { CALLS, JOBS, type Job } from "./calls.js";
import { decode } from "./decode.js";
import { encode } from "./encode.js";
import { toCamelCase, type Wire } from "./wire.js";

interface Request {
  call: string;
  arguments: Wire[];
  /** The number of the first row or column in a message. */
  base: number;
}

let current: { job: Job; base: number } | undefined;
let reply: Float64Array = new Float64Array();

function* run({ call, arguments: given }: Request, numbers: Float64Array): Job {
  const name = toCamelCase(call);
  const values = given.map((wire) => decode(wire, numbers));
  if (name in JOBS) return yield* Reflect.apply(JOBS[name as keyof typeof JOBS], undefined, values) as Job;
  return Reflect.apply(CALLS[name as keyof typeof CALLS], undefined, values);
}

/** An error, with its row and column counted from `base`. */
function describeError(error: unknown, base: number): object {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (!(error instanceof InputError)) return { name, message };
  const place = message.slice(0, message.length - error.reason.length);
  const [row, column] = [error.row, error.column].map((index) => (index === undefined ? undefined : index + base));
  const counted = place.replace(/^row \d+/, `row ${row}`).replace(/column \d+: $/, `column ${column}: `);
  return { name, message: counted + error.reason, row, column };
}

/** Begins a call, and drops any that was interrupted. */
export function start(json: string, { buffer, byteOffset, length }: Uint8Array): void {
  const request: Request = JSON.parse(json);
  const numbers = new Float64Array(buffer, byteOffset, length / Float64Array.BYTES_PER_ELEMENT);
  current = { job: run(request, numbers), base: request.base };
}

/** Works for about this long, and returns the JSON of the progress, the value or the error. */
export function advance(milliseconds: number): string {
  if (!current) throw new Error("no call has been started");
  const [{ job, base }, until] = [current, Date.now() + milliseconds];
  try {
    let next = job.next();
    while (!next.done && Date.now() < until) next = job.next();
    if (!next.done) return JSON.stringify({ progress: next.value });
    const { wire, numbers } = encode(next.value);
    [current, reply] = [undefined, numbers];
    return JSON.stringify({ value: wire });
  } catch (error) {
    current = undefined;
    return JSON.stringify({ error: describeError(error, base) });
  }
}

/** The numbers of the last value, once. */
export function takeBytes(): Uint8Array {
  const bytes = new Uint8Array(reply.buffer);
  reply = new Float64Array();
  return bytes;
}
