import { type Edge, type Points, pointAt, project, sortOrder, toPoints } from "principal-curves";
import { round } from "principal-curves/io";
import { rowOf } from "principal-curves/toolkit";
import { find } from "../dom.js";
import { keyOf } from "./key.js";
import { aspectOf, placeUnder, type Turn } from "./lens.js";
import { Painter } from "./painter.js";
import { lookOf, type Scene } from "./scene.js";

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
const DARK = matchMedia("(prefers-color-scheme: dark)");

/** What all stages share. */
export interface Shared {
  turn: Turn;
  onTurn(): void;
  /** Called with each point sprayed while drawing, and with undefined when the stroke ends. */
  onSpray(place?: [number, number]): void;
  /** Called with the row at which the curve is to start. */
  onRoot(row: number): void;
}

/** The picture of one fit, and what the pointer and the keys do to it. */
export class Stage {
  private readonly canvas: HTMLCanvasElement;
  private scene?: Scene;
  private painter?: Painter;
  /** The curves of an earlier round, if those are shown. */
  private round?: readonly Edge[];
  private marked?: { row: number; foot?: Points };
  private order?: Int32Array;
  /** While the main button is down: where the pointer last was, and how far it has gone. */
  private press?: { x: number; y: number; moved: number };
  private stale: "nothing" | "curves" | "rows" = "nothing";

  constructor(
    private readonly root: HTMLElement,
    private readonly shared: Shared,
  ) {
    const canvas = find<HTMLCanvasElement>("canvas", root);
    this.canvas = canvas;
    new ResizeObserver(() => this.redraw("rows")).observe(canvas);
    DARK.addEventListener("change", () => this.show(this.scene, this.round));
    canvas.onpointerdown = (event) => this.down(event);
    canvas.onpointermove = (event) => this.move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.up(event);
    canvas.onpointerleave = ({ pointerType }) => pointerType === "mouse" && this.mark(undefined);
    canvas.onkeydown = (event) => this.key(event);
    find(".start-here", root).onclick = () => this.marked && shared.onRoot(this.marked.row);
  }

  show(scene?: Scene, round?: readonly Edge[]): void {
    const look = scene && lookOf(scene, DARK.matches);
    [this.scene, this.round, this.order] = [scene, round, undefined];
    this.painter = scene && look && new Painter(this.canvas, scene, look);
    this.canvas.style.aspectRatio = String(scene ? aspectOf(scene.camera) : 1);
    this.canvas.hidden = !scene;
    this.canvas.className = scene?.draws ? "draws" : scene?.camera.axes.length === 3 ? "grabs" : "";
    find(".key", this.root).replaceChildren(...(scene && look ? keyOf(scene, look) : []));
    this.mark(undefined);
    this.redraw("rows");
  }

  /** Shows the curves of a round in place of the result, or the result again. */
  showRound(round?: readonly Edge[]): void {
    this.round = round;
    this.mark(this.marked?.row);
  }

  redraw(part: "curves" | "rows"): void {
    if (this.stale === "nothing") requestAnimationFrame(() => this.draw());
    if (this.stale !== "rows") this.stale = part;
  }

  private draw(): void {
    const { painter, canvas, stale } = this;
    this.stale = "nothing";
    if (!painter) canvas.getContext("2d")?.reset();
    if (stale === "rows") painter?.layRows(this.shared.turn);
    painter?.paint(this.round, this.marked);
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
    const { press, scene, painter } = this;
    const [across, down] = [clientX - (press?.x ?? 0), clientY - (press?.y ?? 0)];
    if (press) this.press = { x: clientX, y: clientY, moved: press.moved + Math.hypot(across, down) };
    if (press && scene?.draws) {
      // The pointer may move again before the last points have been drawn.
      if (!painter?.lens) painter?.layRows(this.shared.turn);
      const place = painter?.lens && placeUnder(painter.lens, offsetX, offsetY);
      if (place) this.shared.onSpray(place);
    } else if (press && press.moved >= CLICK && scene?.camera.axes.length === 3) this.turn(DRAG * across, DRAG * down);
    else this.mark(painter?.rowAt(offsetX, offsetY));
  }

  private up({ type, pointerType }: PointerEvent): void {
    const { press, marked } = this;
    this.press = undefined;
    if (press && this.scene?.draws) this.shared.onSpray();
    else if (!press || !marked || press.moved >= CLICK || type === "pointercancel") return;
    // A tap also serves as hovering, so it only offers to start there.
    else if (pointerType === "mouse") this.shared.onRoot(marked.row);
    else this.mark(marked.row, true);
  }

  private key(event: KeyboardEvent): void {
    const { scene, marked } = this;
    const step = { n: 1, p: -1 }[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (scene?.camera.axes.length === 3 && event.key in ARROWS)
      this.turn(KEY * ARROWS[event.key][0], KEY * ARROWS[event.key][1]);
    else if (event.key === "Enter" && marked) this.shared.onRoot(marked.row);
    else if (scene?.picture && step) {
      this.order ??= sortOrder(scene.picture.result.lambda.map((at) => (Number.isNaN(at) ? Number.MAX_VALUE : at)));
      const next = marked ? this.order.indexOf(marked.row) + step * Math.ceil(this.order.length / 200) : 0;
      this.mark(this.order.at(next % this.order.length), true);
    } else return;
    event.preventDefault();
  }

  /** Marks a row, and shows its position and distance on the displayed curves. */
  private mark(row: number | undefined, offersStart = false): void {
    const { scene, round: shown } = this;
    const readout = find(".readout", this.root);
    [this.marked, readout.textContent] = [undefined, ""];
    if (scene?.picture && row !== undefined) {
      const { result, curveNames, colour } = scene.picture;
      const model = shown ? { ...result, curves: [...shown], assignment: undefined } : result;
      const [placed, k] = shown ? [project(model, [rowOf(scene.points, row)], { missing: "skip" }), 0] : [result, row];
      const [lambda, distance, branch] = [placed.lambda[k], placed.distance[k], placed.branch[k]];
      this.marked = { row, foot: branch < 0 || scene.trend ? undefined : toPoints([pointAt(model, lambda, branch)]) };
      const value = typeof colour === "object" ? colour.values[row] : null;
      const facts = [
        branch < 0 ? "on no curve" : `λ ${round(lambda)}, distance ${round(distance)}`,
        branch >= 0 && model.curves.length > 1 && !curveNames && `branch ${branch}`,
        typeof colour === "object" &&
          `${colour.name} ${typeof value === "number" ? round(value) : (value ?? "missing")}`,
      ];
      readout.textContent = `${scene.nameRow(row)}: ${facts.filter(Boolean).join(", ")}`;
    }
    find(".start-here", this.root).hidden = !offersStart || !this.marked;
    this.redraw("curves");
  }
}
