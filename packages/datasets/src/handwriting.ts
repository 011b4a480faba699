import { type Cloud, createCurve, defineDataset, projectPoints, toPoints } from "@principal-curves/core";
import { createRandom, indicesWhere, linspace, selectRows } from "@principal-curves/core/internal";
import { SAMPLING } from "./sample-cloud.js";

/** The word "let" in joined letters. Each stroke is a start, and then the three further points of each Bézier piece. */
const STROKES = [
  "8,22 40,22 72,80 66,112 62,132 38,128 38,92 38,50 46,16 72,16 100,16 134,44 130,64 126,80 98,76 98,48 98,26 112,16 130,16 146,16 160,22 172,34",
  "206,122 202,90 198,60 200,40 202,10 230,10 246,32",
  "178,84 196,84 214,85 234,88",
];
const [WIDTH, HEIGHT] = [256, 136];
/** In pixels: the half-width of the pen, and the standard deviation of the noise in its edge. */
const [PEN_RADIUS, EDGE_NOISE] = [3.6, 0.5];

function trace(stroke: string): number[][] {
  const controls = stroke.split(" ").map((pair) => pair.split(",").map(Number));
  return Array.from({ length: (controls.length - 1) / 3 }, (_, piece) =>
    Array.from(linspace(0, 1, 25), (t) => {
      const shares = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
      return [0, 1].map((j) => shares.reduce((total, share, k) => total + share * controls[3 * piece + k][j], 0));
    }),
  ).flat();
}

function draw(seed: number): Cloud {
  const random = createRandom(seed);
  const branches = STROKES.map((stroke) => createCurve(toPoints(trace(stroke))));
  const page = toPoints(Array.from({ length: WIDTH * HEIGHT }, (_, k) => [k % WIDTH, Math.floor(k / WIDTH)]));
  const { distance } = projectPoints(branches, page);
  const ink = indicesWhere(page.n, (i) => distance[i] < PEN_RADIUS + EDGE_NOISE * random.normal());
  return { points: selectRows(page, ink), columns: ["x (px)", "y (px)"], branches, closed: false, scale: false };
}

/** The inked pixels of a generated word, with the strokes of the pen as its `branches`. */
export const handwriting = defineDataset({
  name: "handwriting",
  description: "The inked pixels of a generated word",
  schema: { seed: SAMPLING.seed },
  create: ({ seed }) => ({ load: () => draw(seed) }),
});
