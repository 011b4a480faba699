import type { Points } from "@principal-curves/core";

/** For each cell, the cells that it is linked to. Every link is listed at both its ends. */
export type Links = number[][];

/** Two cells to be linked. */
export type Span = [number, number];

/** Denoised cells and their links. */
export interface CellGraph {
  places: Points;
  noise: number;
  links: Links;
}

export function link(links: Links, a: number, b: number): void {
  if (a === b || links[a].includes(b)) return;
  links[a].push(b);
  links[b].push(a);
}

/** The number of the connected piece that each cell is in. */
export function piecesOf(links: Links): Int32Array {
  const pieceOf = new Int32Array(links.length).fill(-1);
  for (let first = 0, piece = 0; first < links.length; first++) {
    if (pieceOf[first] >= 0) continue;
    pieceOf[first] = piece;
    const reached = [first];
    for (const i of reached) {
      for (const j of links[i]) {
        if (pieceOf[j] < 0) reached.push(j);
        pieceOf[j] = piece;
      }
    }
    piece++;
  }
  return pieceOf;
}
