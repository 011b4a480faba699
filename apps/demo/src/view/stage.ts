import { type Edge, pointAt, sortOrder, toPoints } from "principal-curves";
import { DARK, find, hide } from "../dom.js";
import { hintOf, readoutOf, startWords } from "./captions.js";
import { keyOf } from "./key.js";
import { aspectOf, placeUnder, type Turn } from "./lens.js";
import { Painter } from "./painter.js";
import { type Look, lookOf, type Scene } from "./scene.js";

/** Radians of rotation per pixel dragged, and per press of an arrow key. */
const [DRAG, KEY] = [0.01, 0.15];
/** A press that moves less than this many pixels is a click. */
const CLICK = 5;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** What all stages share. */
export interface Shared {
  turn: Turn;
  onTurn(): void;
  /** Called with each point sprayed while drawing, and with undefined when the stroke ends. */
  onSpray(place?: [number, number]): void;
  /** Called with the row at which the curve is to start. It is absent while rows are placed on a saved model. */
  onRoot?(row: number): void;
  nameRow(row: number): string;
}

/** The picture of one fit, and what the pointer and the keys do to it. */
export class Stage {
  private readonly canvas: HTMLCanvasElement;
  private scene?: Scene;
  private look?: Look;
  /** The painter for the present size and rotation, which is made when it is first needed. */
  private painter?: Painter;
  /** The curves of a fit that is still running. */
  private soFar?: readonly Edge[];
  private marked?: number;
  private order?: Int32Array;
  /** While the main button is down: where the pointer last was, and how far it has gone. */
  private press?: { x: number; y: number; moved: number };
  /** The number of drawings that have been requested, and the painter whose rows are on the canvas. */
  private requests = 0;
  private painted?: Painter;

  constructor(
    private readonly root: HTMLElement,
    private readonly shared: Shared,
  ) {
    const canvas = find<HTMLCanvasElement>("canvas", root);
    this.canvas = canvas;
    new ResizeObserver(() => this.redraw()).observe(canvas);
    DARK.addEventListener("change", () => this.show(this.scene));
    canvas.onpointerdown = (event) => this.down(event);
    canvas.onpointermove = (event) => this.move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.up(event);
    canvas.onpointerleave = ({ pointerType }) => pointerType === "mouse" && this.mark(undefined);
    canvas.onkeydown = (event) => this.key(event);
    find(".start-here", root).onclick = () => this.marked !== undefined && shared.onRoot?.(this.marked);
  }

  /** Shows a scene. The marked row stays marked if the rows are the same. */
  show(scene?: Scene): void {
    const marked = scene?.points === this.scene?.points ? this.marked : undefined;
    const look = scene && lookOf(scene, DARK.matches);
    [this.scene, this.look, this.order] = [scene, look, undefined];
    if (scene) this.canvas.style.aspectRatio = String(aspectOf(scene.camera));
    this.canvas.className = scene?.draws ? "draws" : scene?.camera.axes.length === 3 ? "grabs" : "";
    find(".key", this.root).replaceChildren(...(scene && look ? keyOf(scene, look) : []));
    find(".caption .hint", this.root).textContent = scene ? hintOf(scene, this.shared.onRoot !== undefined) : "";
    this.redraw();
    this.mark(marked);
  }

  /** Shows the curves of a running fit, or none. */
  showProgress(curves?: readonly Edge[]): void {
    this.soFar = curves;
    this.request();
  }

  /** Draws afresh, at the present size and rotation. */
  redraw(): void {
    this.painter = undefined;
    this.request();
  }

  private paint(): Painter | undefined {
    const { scene, look, canvas } = this;
    this.painter ??=
      scene && look && new Painter(scene, look, [canvas.clientWidth, canvas.clientHeight], this.shared.turn);
    return this.painter;
  }

  /** Draws in the next frame, unless a later request takes its place. */
  private request(): void {
    const [request, { canvas }] = [++this.requests, this];
    canvas.ariaBusy = "true";
    requestAnimationFrame(async () => {
      if (request !== this.requests) return;
      const painter = this.paint();
      const markup = (await painter?.drawFit(this.soFar)) ?? "";
      if (request !== this.requests) return;
      if (!painter) canvas.getContext("2d")?.reset();
      else if (painter !== this.painted) painter.paintRows(canvas);
      [this.painted, canvas.ariaBusy, find(".fit", this.root).innerHTML] = [painter, "false", markup];
      this.drawMark();
    });
  }

  private turn(across: number, down: number): void {
    this.shared.turn.yaw += across;
    this.shared.turn.pitch += down;
    this.shared.onTurn();
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0 || event.ctrlKey) return;
    this.canvas.setPointerCapture(event.pointerId);
    this.press = { x: event.clientX, y: event.clientY, moved: 0 };
    this.move(event);
  }

  private move({ clientX, clientY, offsetX, offsetY }: PointerEvent): void {
    const [{ press, scene }, painter] = [this, this.paint()];
    const [across, down] = [clientX - (press?.x ?? 0), clientY - (press?.y ?? 0)];
    if (press) this.press = { x: clientX, y: clientY, moved: press.moved + Math.hypot(across, down) };
    if (press && scene?.draws) {
      const place = painter && placeUnder(painter.lens, offsetX, offsetY);
      if (place) this.shared.onSpray(place);
    } else if (press && press.moved >= CLICK && scene?.camera.axes.length === 3) this.turn(DRAG * across, DRAG * down);
    else this.mark(painter?.rowAt(offsetX, offsetY));
  }

  private up({ type, pointerType }: PointerEvent): void {
    const { press, marked } = this;
    this.press = undefined;
    if (press && this.scene?.draws) this.shared.onSpray();
    else if (!press || marked === undefined || press.moved >= CLICK || type === "pointercancel") return;
    // A tap also serves as hovering, so it only offers to start there.
    else if (pointerType === "mouse") this.shared.onRoot?.(marked);
    else this.mark(marked, true);
  }

  private key(event: KeyboardEvent): void {
    const { scene, marked } = this;
    const step = { n: 1, p: -1 }[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (scene?.camera.axes.length === 3 && event.key in ARROWS)
      this.turn(KEY * ARROWS[event.key][0], KEY * ARROWS[event.key][1]);
    else if (event.key === "Enter" && marked !== undefined) this.shared.onRoot?.(marked);
    else if (scene?.picture && step) {
      this.order ??= sortOrder(scene.picture.result.lambda.map((at) => (Number.isNaN(at) ? Number.MAX_VALUE : at)));
      const next = marked === undefined ? 0 : this.order.indexOf(marked) + step * Math.ceil(this.order.length / 200);
      this.mark(this.order.at(next % this.order.length), true);
    } else return;
    event.preventDefault();
  }

  /** Marks a row, and shows its position and distance on the displayed curves. */
  private mark(row: number | undefined, offersStart = false): void {
    const { scene, shared } = this;
    this.marked = scene?.picture && row;
    find(".readout", this.root).textContent =
      scene?.picture && row !== undefined ? `${shared.nameRow(row)}: ${readoutOf(scene.picture, row)}` : "";
    const button = Object.assign(find(".start-here", this.root), scene && { textContent: startWords(scene) });
    hide(button, !offersStart || this.marked === undefined || !shared.onRoot, this.canvas);
    this.drawMark();
  }

  private drawMark(): void {
    const { scene, marked: row, painter } = this;
    const result = scene?.picture?.result;
    let markup = "";
    if (result && painter && row !== undefined) {
      const hasFoot = result.branch[row] >= 0 && !scene?.trend;
      markup = painter.drawMark(
        row,
        hasFoot ? toPoints([pointAt(result, result.lambda[row], result.branch[row])]) : undefined,
      );
    }
    find(".mark", this.root).innerHTML = markup;
  }
}
