// The examples that one click opens.

import { evenIndices } from "@principal-curves/core/internal";
import { spanOf } from "@principal-curves/plotting/toolkit";
import { type Cloud, registry } from "principal-curves";
import { find, make } from "./dom.js";
import { type Settings, settingsOf } from "./settings.js";
import { cloudCamera } from "./view/camera.js";

const EXAMPLES = [
  { title: "A real table", query: "data=gapminder&line=true" },
  { title: "A spiral", query: "data=spiral&versus=hs" },
  { title: "A tree of cells", query: 'data=cells&data-options={"n":1500,"dim":10}&colour=type&versus=hs' },
  { title: "GPS laps", query: "data=laps&colour=track&versus=hs" },
  { title: "A lake", query: "data=lake&versus=hs" },
  { title: "Handwriting", query: "data=handwriting&versus=hs" },
  { title: "Draw points", query: "data=drawing" },
];
const THUMBNAIL = { width: 200, height: 120, dots: 2500, colour: "#5b86e5" };
/** A pencil at the end of its stroke. */
const PENCIL = "M20 95c20-50 35-50 45-20s25 30 40 15l8-26 50-50 18 18-50 50-26 8m8-26 18 18";

function drawCloud(pen: CanvasRenderingContext2D, { points, columns, geo, scale }: Cloud): void {
  const { rows, axes, equal } = cloudCamera(points, columns, { geo, scaled: Boolean(scale) });
  const { width, height, dots } = THUMBNAIL;
  const zooms = [width, height].map((side, j) => side / spanOf(axes[j].domain));
  const [across, up] = equal ? zooms.fill(Math.min(...zooms)) : zooms;
  const [x, y] = axes.map(({ domain }) => (domain[0] + domain[1]) / 2);
  const size = rows.n < 300 ? 4 : 2.5;
  pen.translate((width - size) / 2, (height - size) / 2);
  for (const i of evenIndices(rows.n, dots))
    pen.fillRect(across * (rows.data[i * rows.dim] - x), up * (y - rows.data[i * rows.dim + 1]), size, size);
}

function drawThumbnail(canvas: HTMLCanvasElement, { source, dataset }: Settings): void {
  const { colour } = THUMBNAIL;
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 5, lineJoin: "round" });
  if (source === "drawing") pen.stroke(new Path2D(PENCIL));
  else drawCloud(pen, registry.resolve(dataset).load());
}

/** Puts the examples on the page. */
export function showGallery(open: (settings: Settings) => void): void {
  const tiles = EXAMPLES.map(({ title, query }) => {
    const { width, height } = THUMBNAIL;
    const canvas = make("canvas", { className: "thumbnail", width, height, ariaHidden: "true" });
    setTimeout(() => drawThumbnail(canvas, settingsOf(query)));
    return make("button", { type: "button", className: "tile", onclick: () => open(settingsOf(query)) }, canvas, title);
  });
  find("#gallery").prepend(...tiles);
}
