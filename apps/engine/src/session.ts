// Runs one call at a time, in slices, so that the calling language can show progress and be interrupted.
import { CALLS, JOBS, type Job } from "./calls.js";
import { decode } from "./decode.js";
import { encode } from "./encode.js";
import { describeError } from "./errors.js";
import { fieldNames, toCamelCase, type Wire } from "./wire.js";

interface Request {
  call: string;
  arguments: Wire[];
  /** The number of the first row or column in a message. */
  base: number;
}

let current: { job: Job; request: Request } | undefined;
let reply: Float64Array[] = [];

function* run({ call, arguments: given }: Request, numbers: Float64Array): Job {
  const name = toCamelCase(call);
  const values = given.map((wire) => decode(wire, numbers));
  if (name in JOBS) return yield* Reflect.apply(JOBS[name as keyof typeof JOBS], undefined, values) as Job;
  return Reflect.apply(CALLS[name as keyof typeof CALLS], undefined, values);
}

/** Begins a call, and drops any that was interrupted. */
export function start(json: string, { buffer, byteOffset, length }: Uint8Array): void {
  const request: Request = JSON.parse(json);
  const numbers = new Float64Array(buffer, byteOffset, length / Float64Array.BYTES_PER_ELEMENT);
  [current, reply] = [{ job: run(request, numbers), request }, []];
}

/** Works for about this long, and returns the JSON of the progress, the value or the error. */
export function advance(milliseconds: number): string {
  if (!current) throw new Error("no call has been started");
  const [{ job, request }, until] = [current, Date.now() + milliseconds];
  try {
    let next = job.next();
    while (!next.done && Date.now() < until) next = job.next();
    if (!next.done) return JSON.stringify({ progress: next.value });
    const { wire, blocks } = encode(next.value);
    [current, reply] = [undefined, blocks];
    return JSON.stringify({ value: wire });
  } catch (error) {
    current = undefined;
    return JSON.stringify({ error: describeError(error, request.base, request.arguments.flatMap(fieldNames)) });
  }
}

/** The next block of the last value's numbers. It is empty once all have been taken. */
export function takeBytes(): Uint8Array {
  return new Uint8Array(reply.shift()?.buffer ?? new ArrayBuffer(0));
}
