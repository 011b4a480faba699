import type { Edge } from "principal-curves";
import { find } from "../dom.js";

/** Milliseconds for a whole replay, and the most for one frame. */
const [REPLAY, SLOWEST] = [4000, 350];

/** Plays, or steps through, the curves of a fit's iterations. */
export class Player {
  private frames: (Edge[] | undefined)[] = [];
  private timer?: number;
  private readonly slider: HTMLInputElement;
  private readonly button: HTMLButtonElement;

  constructor(
    private readonly bar: HTMLElement,
    private readonly show: (round?: Edge[]) => void,
  ) {
    this.slider = find("input", bar);
    this.button = find("button", bar);
    this.slider.oninput = () => {
      this.pause();
      this.seek(this.slider.valueAsNumber);
    };
    this.button.onclick = () => (this.timer === undefined ? this.play() : this.pause());
  }

  /** Loads the curves of the iterations, and shows the result, which is the last frame. */
  load(rounds: Edge[][]): void {
    this.pause();
    this.frames = rounds.length ? [...rounds, undefined] : [];
    this.bar.hidden = rounds.length === 0;
    this.slider.max = String(this.frames.length);
    // The label keeps the width of its longest text, or the slider would change size under the pointer.
    find("span", this.bar).style.width = `${`iteration ${rounds.length} of ${rounds.length}`.length}ch`;
    this.seek(this.frames.length);
  }

  private seek(frame: number): void {
    const { length } = this.frames;
    this.slider.valueAsNumber = frame;
    find("span", this.bar).textContent = frame === length ? "result" : `iteration ${frame} of ${length - 1}`;
    this.show(this.frames[frame - 1]);
  }

  private play(): void {
    const { length } = this.frames;
    if (this.slider.valueAsNumber === length) this.seek(1);
    this.button.textContent = "Pause";
    // The wait begins after each frame, since projecting many rows may take longer than it.
    const wait = (): void => {
      this.timer = window.setTimeout(
        () => {
          this.seek(this.slider.valueAsNumber + 1);
          if (this.slider.valueAsNumber < length) wait();
          else this.pause();
        },
        Math.min(SLOWEST, REPLAY / length),
      );
    };
    wait();
  }

  private pause(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.button.textContent = "Play";
  }
}
