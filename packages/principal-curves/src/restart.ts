import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs `script` in a new Node that has one more flag, on this process's streams, and returns its exit code. */
export async function restart(flag: string, script: string, args: readonly string[]): Promise<number> {
  // A stream that an argument names, such as /dev/fd/3, keeps its number.
  const streams = [0, 1, 2, ...args.flatMap((arg) => /\/fd\/(\d+)$/.exec(arg)?.slice(1).map(Number) ?? [])];
  const stdio = Array.from({ length: Math.max(...streams) + 1 }, (_, k) => (streams.includes(k) ? k : "ignore"));
  const child = spawn(process.execPath, [...process.execArgv, flag, script, ...args], { stdio });
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, () => child.kill(name));
  const [code, signal] = await once(child, "exit");
  if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
  return code ?? 1;
}
