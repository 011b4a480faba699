import type { Points } from "principal-curves";
import type { Camera } from "./camera.js";
import { GREY } from "./colours.js";

/** Draws a camera's cube on a canvas. Rows are written as pixels, which stays quick for hundreds of thousands. */
export class Painter {
  /** The rotation, in radians. */
  yaw = 0.45;
  pitch = 0.35;
  private readonly pen: CanvasRenderingContext2D;
  private cloud?: ImageData;
  /** Where the rows were last drawn, in pixels. */
  private pixels: Float32Array = new Float32Array(0);
  private camera?: Camera;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  }

  /** Pixels to a unit of the cube, across and up. */
  private zoom({ reach, equal }: Camera): [number, number] {
    const { width, height } = this.canvas;
    const [across, up] = [(0.45 * width) / reach[0], (0.44 * height) / reach[1]];
    const [x, y] = equal ? [Math.min(across, up), Math.min(across, up)] : [across, up];
    return [Number.isFinite(x) ? x : 1, Number.isFinite(y) ? y : 1];
  }

  private toPixels({ data, n }: Points): Float32Array {
    const camera = this.camera as Camera;
    const [across, up] = this.zoom(camera);
    const [yaw, pitch] = camera.deep ? [this.yaw, this.pitch] : [0, 0];
    const [cosYaw, sinYaw, cosPitch, sinPitch] = [Math.cos(yaw), Math.sin(yaw), Math.cos(pitch), Math.sin(pitch)];
    const { width, height } = this.canvas;
    const pixels = new Float32Array(2 * n);
    for (let i = 0; i < n; i++) {
      const depth = cosYaw * data[3 * i + 2] - sinYaw * data[3 * i];
      pixels[2 * i] = width / 2 + across * (cosYaw * data[3 * i] + sinYaw * data[3 * i + 2]);
      pixels[2 * i + 1] = height / 2 - up * (cosPitch * data[3 * i + 1] - sinPitch * depth);
    }
    return pixels;
  }

  /** The place in a flat camera's cube that lies under the pointer. */
  under({ offsetX, offsetY }: PointerEvent, camera: Camera): [number, number] {
    const [across, up] = this.zoom(camera);
    return [
      (offsetX * devicePixelRatio - this.canvas.width / 2) / across,
      (this.canvas.height / 2 - offsetY * devicePixelRatio) / up,
    ];
  }

  /** The row nearest to the pointer, if any is near. */
  rowAt({ offsetX, offsetY }: PointerEvent): number | undefined {
    const [x, y, pixels] = [offsetX * devicePixelRatio, offsetY * devicePixelRatio, this.pixels];
    let row: number | undefined;
    for (let i = 0, least = (24 * devicePixelRatio) ** 2; 2 * i < pixels.length; i++) {
      const squared = (pixels[2 * i] - x) ** 2 + (pixels[2 * i + 1] - y) ** 2;
      if (squared < least) [row, least] = [i, squared];
    }
    return row;
  }

  /** Lays the rows down as the background of what follows. */
  setCloud(camera: Camera, rows: Points, colours?: Uint32Array): void {
    const { canvas } = this;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
      Math.max(1, Math.round(size * devicePixelRatio)),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.camera = camera;
    this.pixels = this.toPixels(rows);
    this.cloud = new ImageData(width, height);
    const [image, { pixels }] = [new Uint32Array(this.cloud.data.buffer), this];
    const radius = devicePixelRatio * Math.max(0.5, Math.min(2.9, width / devicePixelRatio / 8 / Math.sqrt(rows.n)));
    const reach = Math.floor(radius);
    const disc = Array.from({ length: (2 * reach + 1) ** 2 }, (_, k) => [
      (k % (2 * reach + 1)) - reach,
      Math.floor(k / (2 * reach + 1)) - reach,
    ]);
    const offsets = Int32Array.from(
      disc.filter(([x, y]) => Math.hypot(x, y) <= radius),
      ([x, y]) => y * width + x,
    );
    for (let i = 0; i < rows.n; i++) {
      const x = pixels[2 * i];
      const y = pixels[2 * i + 1];
      if (!(x >= reach && x < width - reach && y >= reach && y < height - reach)) continue;
      const at = (y | 0) * width + (x | 0);
      for (let k = 0; k < offsets.length; k++) image[at + offsets[k]] = colours ? colours[i] : GREY;
    }
  }

  /** Shows the rows, the curves over them, and a link from a row to its foot. */
  paint(paths: readonly Points[], link?: Points): void {
    const { pen, cloud, camera, canvas } = this;
    if (!cloud || !camera) return;
    pen.putImageData(cloud, 0, 0);
    const ink = getComputedStyle(canvas).color;
    Object.assign(pen, {
      strokeStyle: ink,
      fillStyle: ink,
      lineJoin: "round",
      lineCap: "round",
      font: `${12 * devicePixelRatio}px system-ui`,
    });
    pen.fillText(camera.caption, 10 * devicePixelRatio, canvas.height - 10 * devicePixelRatio);
    for (const path of [...paths, ...(link ? [link] : [])]) {
      const pixels = this.toPixels(path);
      pen.lineWidth = (path === link ? 1.5 : 2.5) * devicePixelRatio;
      pen.beginPath();
      for (let k = 0; k < path.n; k++) pen.lineTo(pixels[2 * k], pixels[2 * k + 1]);
      pen.stroke();
      for (const k of path === link ? [0, 1] : [0]) {
        pen.beginPath();
        pen.arc(pixels[2 * k], pixels[2 * k + 1], 4.5 * devicePixelRatio, 0, 2 * Math.PI);
        if (path === link && k === 0) pen.stroke();
        else pen.fill();
      }
    }
  }
}
