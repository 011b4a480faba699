/** Writes one line to standard error, replacing control characters so that a file cannot control the terminal. */
export function say(line: string): void {
  process.stderr.write(`${line.replace(/\p{Cc}+/gu, " ")}\n`);
}

/** Reports the share of a job that is done, or undefined if its size is unknown. */
export type Report = (share: number | undefined) => void;

const WIDTH = 24;
/** Milliseconds before the bar first shows, and between its frames. */
const [DELAY, FRAME] = [300, 100];

/** Runs a job, with a progress bar if it takes long and standard error is a terminal. */
export async function withProgress<T>(label: string, job: (report: Report) => Promise<T>): Promise<T> {
  const { stderr } = process;
  const started = performance.now();
  let due = started + DELAY;
  let drawn = false;
  const report: Report = (share) => {
    const now = performance.now();
    if (!stderr.isTTY || now < due) return;
    due = now + FRAME;
    drawn = true;
    const bar = (done: number): string =>
      `${"█".repeat(Math.round(done * WIDTH)).padEnd(WIDTH, "░")} ${Math.round(done * 100)}% `;
    const seconds = Math.round((now - started) / 1000);
    stderr.write(`\r${label} ${share === undefined ? "" : bar(Math.min(1, share))}${seconds} s\x1b[K`);
  };
  try {
    return await job(report);
  } finally {
    if (drawn) stderr.write("\r\x1b[K");
  }
}
