import { createRandom } from "@principal-curves/core/toolkit";
import { defineGenerator } from "./generator.js";

const { PI, abs, cos, exp, sign, sin } = Math;
const TURN = 2 * PI;
const IN_SPACE = { min: 3, default: 3 };

function polar(radius: number, angle: number): number[] {
  return [radius * cos(angle), radius * sin(angle)];
}

/** A straight line from (−1, 0) to (1, 0). */
export const segment = /* @__PURE__ */ defineGenerator({
  name: "segment",
  description: "A straight line",
  path: () => (u) => [2 * u - 1, 0],
});

/** An arch cut from the unit circle. */
export const arc = /* @__PURE__ */ defineGenerator({
  name: "arc",
  description: "Part of a circle",
  schema: { degrees: { type: "number", above: 0, max: 360, default: 150, description: "The angle that it spans" } },
  path({ degrees }) {
    return (u) => polar(1, PI / 2 + ((0.5 - u) * TURN * degrees) / 360);
  },
});

/** The unit circle. */
export const circle = /* @__PURE__ */ defineGenerator({
  name: "circle",
  description: "A circle",
  closed: true,
  noise: 0.1,
  path: () => (u) => polar(1, TURN * u),
});

/** Two three-quarter circles of radius ½ that join in an S. */
export const sCurve = /* @__PURE__ */ defineGenerator({
  name: "s-curve",
  description: "The letter S",
  path: () => (u) => {
    const angle = 3 * PI * (u - 0.5);
    return [sin(angle) / 2, (sign(angle) * (cos(angle) - 1)) / 2];
  },
});

/** An Archimedean spiral whose radius grows from 0.2 to 1. */
export const spiral = /* @__PURE__ */ defineGenerator({
  name: "spiral",
  description: "A flat spiral",
  noise: 0.03,
  schema: { turns: { type: "number", above: 0, max: 10, default: 2, description: "Number of turns" } },
  path({ turns }) {
    return (u) => polar(0.2 + 0.8 * u, TURN * turns * u);
  },
});

/** A helix of radius 1 that rises by 1 in each turn. */
export const helix = /* @__PURE__ */ defineGenerator({
  name: "helix",
  description: "A coil in three columns",
  columns: IN_SPACE,
  schema: { turns: { type: "number", above: 0, max: 10, default: 2, description: "Number of turns" } },
  path({ turns }) {
    return (u) => [...polar(1, TURN * turns * u), turns * (u - 0.5)];
  },
});

/** Two parallel legs, 2 long and ½ apart, joined by a half circle. */
export const hairpin = /* @__PURE__ */ defineGenerator({
  name: "hairpin",
  description: "Two parallel legs and a tight bend",
  noise: 0.04,
  path: () => (u) => {
    const t = 3 * (u - 0.5);
    if (abs(t) > 0.5) return [2 - 2 * abs(t), sign(t) / 4];
    return [1 + cos(PI * t) / 4, sin(PI * t) / 4];
  },
});

/** Two periods of a sine. */
export const wave = /* @__PURE__ */ defineGenerator({
  name: "wave",
  description: "Two periods of a sine",
  path: () => (u) => [4 * u - 2, sin(2 * TURN * u) / 2],
});

/** Four straight legs that meet at right angles. */
export const zigzag = /* @__PURE__ */ defineGenerator({
  name: "zigzag",
  description: "Straight legs with sharp corners",
  path: () => (u) => [4 * u - 2, abs(((4 * u) % 2) - 1) - 0.5],
});

/** The lemniscate of Gerono, which crosses itself at a right angle. */
export const figureEight = /* @__PURE__ */ defineGenerator({
  name: "figure-eight",
  description: "A loop that crosses itself",
  closed: true,
  noise: 0.03,
  path: () => (u) => [cos(TURN * u), sin(2 * TURN * u) / 2],
});

/** The trefoil knot, wound on a torus. */
export const trefoil = /* @__PURE__ */ defineGenerator({
  name: "trefoil",
  description: "A knotted loop in three columns",
  closed: true,
  columns: IN_SPACE,
  path: () => (u) => [...polar(1 + cos(3 * TURN * u) / 2, 2 * TURN * u), sin(3 * TURN * u) / 2],
});

/** A loop with five petals. */
export const flower = /* @__PURE__ */ defineGenerator({
  name: "flower",
  description: "A loop with five petals",
  closed: true,
  noise: 0.04,
  path: () => (u) => polar(1 + 0.3 * cos(5 * TURN * u), TURN * u),
});

/** Like genes along pseudotime: each column rises and falls once, the first ones early and the last ones late. */
export const bumps = /* @__PURE__ */ defineGenerator({
  name: "bumps",
  description: "Columns that peak one after another, like genes along pseudotime",
  columns: { min: 2, default: 10 },
  noise: 0.1,
  path({ dim, seed }) {
    // Offset the seed, so that these draws are independent of those for the rows.
    const { uniform } = createRandom(seed + 2 ** 40);
    const peaks = Array.from({ length: dim }, (_, j) => ({
      time: (j + uniform()) / dim,
      width: (0.1 + 0.5 / dim) * (0.75 + uniform() / 2),
      height: 1 + uniform(),
    }));
    return (u) => peaks.map(({ time, width, height }) => height * exp(-(((u - time) / width) ** 2) / 2));
  },
});
