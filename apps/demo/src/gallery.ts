// The examples that one click opens, each beside the classical method.

import { evenIndices } from "@principal-curves/core/internal";
import { type Cloud, registry } from "principal-curves";
import { find, make } from "./dom.js";
import { type Settings, settingsOf } from "./settings.js";
import { cloudCamera } from "./view/camera.js";

const EXAMPLES = [
  { title: "A spiral", query: "data=spiral" },
  { title: "A tree of cells", query: 'data=cells&data-options={"n":1500,"dim":10}&colour=type' },
  { title: "GPS laps", query: "data=laps&colour=track" },
  { title: "A lake", query: "data=lake" },
  { title: "Handwriting", query: "data=handwriting" },
];
const THUMBNAIL = { width: 200, height: 120, dots: 2500 };

function drawThumbnail(canvas: HTMLCanvasElement, { points, columns, geo }: Cloud): void {
  const { rows, axes } = cloudCamera(points, columns, { geo, scaled: false });
  const [[left, right], [bottom, top]] = axes.map(({ domain }) => domain);
  const { width, height, dots } = THUMBNAIL;
  const zoom = Math.min(width / (right - left), height / (top - bottom));
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = "#5b86e5";
  for (const i of evenIndices(rows.n, dots)) {
    const [x, y] = [rows.data[i * rows.dim] - (left + right) / 2, rows.data[i * rows.dim + 1] - (bottom + top) / 2];
    pen.fillRect(width / 2 + zoom * x - 1.25, height / 2 - zoom * y - 1.25, 2.5, 2.5);
  }
}

/** Puts the examples on the page. */
export function showGallery(open: (settings: Settings) => void): void {
  const tiles = EXAMPLES.map(({ title, query }) => {
    const { width, height } = THUMBNAIL;
    const canvas = make("canvas", { className: "thumbnail", width, height, ariaHidden: "true" });
    setTimeout(() => drawThumbnail(canvas, registry.resolve(settingsOf(query).dataset).load()));
    return make(
      "button",
      { type: "button", className: "tile", onclick: () => open(settingsOf(`${query}&versus=hs`)) },
      canvas,
      title,
    );
  });
  find("#gallery").prepend(...tiles);
}
