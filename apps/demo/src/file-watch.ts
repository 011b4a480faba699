// Notices that open files have changed on disk. Chromium then refuses to read them, and Firefox reads the new content,
// which would put new rows beside old results.
import { Runner } from "./work/runner.js";

export class FileWatch {
  private readonly runner = new Runner();
  private watched?: { files: File[]; first: Promise<number> };
  private running?: Promise<boolean>;

  /** Whether the files can be read, and are as they were when this was first asked of them. */
  areUnchanged(files: File[]): Promise<boolean> {
    if (files === this.watched?.files && this.running) return this.running;
    const checksum = this.runner.run("checksum", { files }).catch(() => Number.NaN);
    if (files !== this.watched?.files) this.watched = { files, first: checksum };
    this.running = Promise.all([this.watched.first, checksum]).then(([first, last]) => {
      this.running = undefined;
      return first === last;
    });
    return this.running;
  }
}
