const range = (n) => Array.from({ length: n }, (_, i) => i);

/** The cells of a grid of 200 × 200 that are in a shape. */
export const mask = (isIn) => range(200).flatMap((y) => range(200).flatMap((x) => (isIn(x, y) ? [[x, y]] : [])));

export const cross = (x, y) => Math.abs(x - 99) < 10 || Math.abs(y - 99) < 10;
export const band = (_, y) => y <= 30;
/** A band with a long thin arm. */
export const bandWithArm = (x, y) => Math.abs(y - 20) <= 10 || (Math.abs(x - 120) < 3 && y > 20);
