// Draws a scene by the rules of the plots: their markup for the axes and the curves, over a canvas for the rows.
import {
  DOT_OPACITY,
  densityImage,
  dotRadius,
  drawCurves,
  drawPanel,
  drawSlantedAxes,
  GREY,
  lineLayer,
  MOST_DOTS,
  onGround,
  type Pen,
  pathOf,
  penFor,
  pixelsIn,
  straightLayer,
  toCss,
  trendLayers,
} from "@principal-curves/plotting/toolkit";
import type { Edge, Points } from "principal-curves";
import { type Lens, lensOf, type Turn } from "./lens.js";
import type { Look, Scene } from "./scene.js";

/** Maximum distance from the pointer to a row that it picks, in pixels. */
const REACH = 24;

/** A scene at one size and rotation. */
export class Painter {
  readonly lens: Lens;
  private readonly pen?: Pen;

  constructor(
    private readonly scene: Scene,
    private readonly look: Look,
    size: number[],
    turn: Turn,
  ) {
    const { camera, picture, trend } = scene;
    this.lens = lensOf(camera, size, turn, picture?.result.space);
    if (picture && look.styles && !trend) this.pen = penFor(picture, this.lens.view, this.lens.frame, look.styles);
  }

  paintRows(canvas: HTMLCanvasElement): void {
    const { view, frame, left, top } = this.lens;
    const { x, y } = view.rows;
    const { ofRow = () => GREY } = this.look.colouring ?? {};
    [canvas.width, canvas.height] = [canvas.clientWidth, canvas.clientHeight].map((side) => side * devicePixelRatio);
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.scale(devicePixelRatio, devicePixelRatio);
    context.translate(left, top);
    if (x.length > MOST_DOTS) {
      const { data, width, height } = densityImage(view.rows, { ofRow }, frame, this.pen?.thin);
      const image = new OffscreenCanvas(width, height);
      image.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
      context.drawImage(image, 0, 0, frame.width, frame.height);
      return;
    }
    const [toPixels, radius] = [pixelsIn(frame), dotRadius(x.length, frame, this.pen?.thin)];
    context.globalAlpha = DOT_OPACITY;
    for (let i = 0; i < x.length; i++) {
      context.fillStyle = toCss(ofRow(i));
      context.beginPath();
      context.arc(...toPixels(x[i], y[i]), radius, 0, 2 * Math.PI);
      context.fill();
    }
  }

  /** The markup of the axes and the fit; or, until there is one, of the curves so far. */
  async drawFit(soFar: readonly Edge[] = []): Promise<string> {
    const { view, frame } = this.lens;
    const [{ picture, trend, line }, { styles, dark }, { pen }] = [this.scene, this.look, this];
    const paths = soFar.map((curve) => view.place(pathOf(curve)));
    const markup =
      picture && pen
        ? await drawCurves(picture, view, frame, pen, line && [straightLayer(view.place(line))])
        : (await drawPanel(
            frame,
            picture && trend && styles ? trendLayers(picture.result, trend, styles) : [lineLayer(paths, 2.5)],
          )) + drawSlantedAxes(view, frame);
    return this.inFrame(onGround(markup, dark));
  }

  /** The markup of a ring about a row, and of a line to its projection. */
  drawMark(row: number, foot?: Points): string {
    const { view, frame } = this.lens;
    const [x, y] = pixelsIn(frame)(view.rows.x[row], view.rows.y[row]);
    const end = foot && view.place(foot);
    const [footX, footY] = end ? pixelsIn(frame)(end.x[0], end.y[0]) : [x, y];
    if (Number.isNaN(x + y + footX + footY)) return "";
    const link = end ? `<path d="M${x},${y} ${footX},${footY}"/><circle cx="${footX}" cy="${footY}" r="2"/>` : "";
    return this.inFrame(`<circle cx="${x}" cy="${y}" r="5.5" fill="none"/>${link}`);
  }

  private inFrame(markup: string): string {
    return `<g transform="translate(${this.lens.left},${this.lens.top})">${markup}</g>`;
  }

  /** The row nearest to a pixel of the stage, if any is near. */
  rowAt(pixelX: number, pixelY: number): number | undefined {
    const { view, frame, left, top } = this.lens;
    const { x, y } = view.rows;
    // Pixels are linear in the coordinates, which spares a call for each row.
    const [[x0, y0], [x1, y1]] = [0, 1].map((k) => pixelsIn(frame)(frame.x.domain[k], frame.y.domain[k]));
    const [[lowX, highX], [lowY, highY]] = [frame.x.domain, frame.y.domain];
    const [across, down] = [(x1 - x0) / (highX - lowX), (y1 - y0) / (highY - lowY)];
    const [dx, dy] = [left + x0 - pixelX, top + y0 - pixelY];
    let row: number | undefined;
    for (let i = 0, least = REACH ** 2; i < x.length; i++) {
      const squared = (dx + across * (x[i] - lowX)) ** 2 + (dy + down * (y[i] - lowY)) ** 2;
      if (squared < least) [row, least] = [i, squared];
    }
    return row;
  }
}
