import { columnOf, rowOf, unitsAtCentre } from "@principal-curves/core/internal";
import { bandEdges, isThin, landmarksOf, pathOf, placesOf } from "@principal-curves/plotting/toolkit";
import type { Edge, Points } from "principal-curves";
import { drawAxes } from "./axes.js";
import { pairsOf } from "./camera.js";
import { dotImage, pixelColours } from "./dots.js";
import { type Lens, lensOf, type Turn } from "./lens.js";
import { type Brush, drawArrows, drawBand, drawDot, drawLandmark, drawLine } from "./marks.js";
import type { Look, Scene } from "./scene.js";

/** Maximum distance from the pointer to a row that it picks, in pixels. */
const REACH = 24;

/** Draws one scene on a canvas: the rows once per size and rotation, and the curves over them whenever they change. */
export class Painter {
  lens?: Lens;
  private readonly colours: Uint32Array;
  private pixels?: Points;
  private image?: ImageData;
  /** Pixels per unit of λ, horizontally and vertically. */
  private units: [number, number] = [1, 1];
  private thin = false;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly scene: Scene,
    private readonly look: Look,
  ) {
    this.colours = pixelColours(scene.camera.rows.n, look.colouring);
  }

  layRows(turn: Turn): void {
    const { canvas } = this;
    const { camera, picture, trend } = this.scene;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
      Math.max(1, Math.round(size * devicePixelRatio)),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.lens = lensOf(camera, canvas.clientWidth, canvas.clientHeight, turn);
    const [across, up] = this.lens.zoom.map(
      (zoom, j) => zoom * ((camera.isRaw && picture && unitsAtCentre(picture.result.space)[j]) || 1),
    );
    this.units = [across, camera.axes[1].name === undefined ? 0 : up];
    this.thin = picture !== undefined && !trend && this.units[1] > 0 && isThin(picture.result, Math.max(across, up));
    this.pixels = this.lens.toPixels(camera.rows);
    this.image = dotImage(this.pixels, this.colours, canvas, this.thin);
  }

  /** The row nearest to a pixel, if any is near. */
  rowAt(x: number, y: number): number | undefined {
    const { data, n } = this.pixels ?? { data: [], n: 0 };
    let row: number | undefined;
    for (let i = 0, least = REACH ** 2; i < n; i++) {
      const squared = (data[2 * i] - x) ** 2 + (data[2 * i + 1] - y) ** 2;
      if (squared < least) [row, least] = [i, squared];
    }
    return row;
  }

  /** Paints the rows, the result or an earlier `round`, and a marked row with a line to its projection. */
  paint(round?: readonly Edge[], marked?: { row: number; foot?: Points }): void {
    const { canvas, lens, image, pixels, look, scene } = this;
    if (!lens || !image || !pixels) return;
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    const style = getComputedStyle(canvas);
    const [ink, paper] = [style.color, style.getPropertyValue("--paper")];
    const brush: Brush = { pen, ink, paper, size: 2.2, thin: this.thin };
    pen.putImageData(image, 0, 0);
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    drawAxes(pen, lens, style.getPropertyValue("--faint"));
    const toPixels = (points: Points): Points => lens.toPixels(scene.camera.place(points));
    if (scene.trend) {
      for (const [l, { lambda, values }] of scene.trend.lines.entries())
        drawLine(brush, toPixels(pairsOf(lambda, values)), look.colourOf(l) ?? brush.ink, false, look.dashOf(l));
    } else this.paintCurves(brush, toPixels, round);
    if (!marked) return;
    const [x, y] = rowOf(pixels, marked.row);
    const [footX, footY] = marked.foot ? toPixels(marked.foot).data : [x, y];
    drawLine(brush, pairsOf([x, footX], [y, footY]), brush.ink, true);
    drawDot(brush, x, y, 5, "transparent", brush.ink);
    if (marked.foot) drawDot(brush, footX, footY, 3, brush.ink);
  }

  private paintCurves(brush: Brush, toPixels: (points: Points) => Points, round?: readonly Edge[]): void {
    const { picture } = this.scene;
    const result = round ? undefined : picture?.result;
    const curves = round ?? result?.curves ?? [];
    const colourOf = (c: number): string => (result && this.look.colourOf(c)) ?? brush.ink;
    const place = (points: Points): { x: Float64Array; y: Float64Array } => ({
      x: columnOf(toPixels(points), 0),
      y: columnOf(toPixels(points), 1),
    });
    for (const [left, right] of result ? bandEdges(result, { place, units: this.units }) : [])
      drawBand(brush, pairsOf([...left.x, ...right.x.toReversed()], [...left.y, ...right.y.toReversed()]));
    const paths = curves.map((curve) => toPixels(pathOf(curve)));
    for (const [c, path] of paths.entries())
      drawLine(brush, path, colourOf(c), brush.thin || result?.uncertainty !== undefined);
    for (const [c, path] of paths.entries()) drawArrows(brush, path, colourOf(c), curves.length);
    if (!result) return;
    const marks = landmarksOf(result, picture?.curveNames);
    const { data } = toPixels(placesOf(result, marks));
    for (const [k, mark] of marks.entries())
      drawLandmark(brush, mark, data[2 * k], data[2 * k + 1], colourOf(mark.branch));
  }
}
