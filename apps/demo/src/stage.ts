import { type Curve, type Fit, type Points, pointAt, sortOrder } from "principal-curves";
import { flatPoints, rowOf, selectRows, vertexPositions } from "principal-curves/toolkit";
import { type Camera, DRAWING } from "./camera.js";
import { rowColours } from "./colours.js";
import { rounded } from "./dom.js";
import { Painter } from "./painter.js";

/** Radians of rotation for a pixel of dragging, and for a press of an arrow key. */
const [DRAG, KEY] = [0.01, 0.15];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The picture of one fit, and what the pointer and the keys do to it. */
export class Stage {
  /** Called with each place that is sprayed while drawing, and with nothing when the stroke ends. */
  onSpray: (place?: [number, number]) => void = () => {};
  private readonly painter: Painter;
  private scene?: {
    camera: Camera;
    points: Points;
    placed: Points;
    result?: Fit;
    colours?: Uint32Array;
    order?: Int32Array;
  };
  private curves: readonly Curve[] = [];
  private row?: number;
  private stale: "nothing" | "overlay" | "cloud" = "nothing";

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly readout: HTMLElement,
  ) {
    this.painter = new Painter(canvas);
    new ResizeObserver(() => this.redraw("cloud")).observe(canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw("overlay"));
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.point(event);
    };
    canvas.onpointermove = (event) => this.point(event);
    canvas.onpointerup = () => this.scene?.camera === DRAWING && this.onSpray();
    canvas.onpointerleave = ({ pointerType }) => pointerType === "mouse" && this.mark(undefined);
    canvas.onkeydown = (event) => this.press(event);
  }

  /** Shows rows, coloured by a fit of them if there is one. */
  show(camera: Camera, points: Points, result?: Fit): void {
    this.scene = {
      camera,
      points,
      result,
      placed: camera.place(points, result?.lambda),
      colours: result && rowColours(result),
    };
    this.canvas.className = camera === DRAWING ? "draws" : camera.deep ? "grabs" : "";
    this.curves = result?.curves ?? [];
    this.mark(undefined);
    this.redraw("cloud");
  }

  /** Shows other curves over the same rows, such as those of an earlier iteration. */
  showCurves(curves: readonly Curve[]): void {
    this.curves = curves;
    this.redraw("overlay");
  }

  private rotate(across: number, down: number): void {
    this.painter.yaw += across;
    this.painter.pitch += down;
    this.redraw("cloud");
  }

  private point(event: PointerEvent): void {
    const camera = this.scene?.camera;
    if (event.buttons && camera === DRAWING) this.onSpray(this.painter.under(event, camera));
    else if (event.buttons && camera?.deep) this.rotate(DRAG * event.movementX, DRAG * event.movementY);
    else this.mark(this.painter.rowAt(event));
  }

  private press(event: KeyboardEvent): void {
    const { scene } = this;
    const step = { n: 1, p: -1 }[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (scene?.camera.deep && event.key in ARROWS) this.rotate(KEY * ARROWS[event.key][0], KEY * ARROWS[event.key][1]);
    else if (scene?.result && step) {
      scene.order ??= sortOrder(scene.result.lambda.map((at) => (Number.isNaN(at) ? Number.MAX_VALUE : at)));
      const next =
        this.row === undefined ? 0 : scene.order.indexOf(this.row) + step * Math.ceil(scene.order.length / 200);
      this.mark(scene.order.at(next % scene.order.length));
    } else return;
    event.preventDefault();
  }

  private mark(row: number | undefined): void {
    const result = this.scene?.result;
    this.row = result && row;
    const place = (i: number, { lambda, distance, branch, curves }: Fit): string =>
      branch[i] < 0
        ? "on no curve"
        : `λ ${rounded(lambda[i])}, distance ${rounded(distance[i])}${curves.length > 1 ? `, branch ${branch[i]}` : ""}`;
    this.readout.textContent = result && row !== undefined ? `row ${row + 1}: ${place(row, result)}` : "";
    this.redraw("overlay");
  }

  private redraw(part: "overlay" | "cloud"): void {
    if (this.stale === "nothing") requestAnimationFrame(() => this.draw());
    if (this.stale !== "cloud") this.stale = part;
  }

  private draw(): void {
    const { scene, row, stale } = this;
    this.stale = "nothing";
    if (!scene) return;
    const { camera, points, result } = scene;
    if (stale === "cloud") this.painter.setCloud(camera, scene.placed, scene.colours);
    const paths = this.curves.map((curve) => {
      const positions = vertexPositions(curve);
      return camera.place(
        selectRows(
          curve.vertices,
          Array.from(positions, (_, k) => k % curve.vertices.n),
        ),
        positions,
      );
    });
    let link: Points | undefined;
    if (result && row !== undefined && result.branch[row] >= 0) {
      const at = result.lambda[row];
      link = camera.place(
        flatPoints(Float64Array.from([...rowOf(points, row), ...pointAt(result, at, result.branch[row])]), points.dim),
        [at, at],
      );
    }
    this.painter.paint(paths, link);
  }
}
