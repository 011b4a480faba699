import { routePieces } from "@principal-curves/skeleton/internal";
import { expect, test } from "vitest";

test("shuffled stretches of a line are routed end to end", () => {
  const ends = [
    [4, 5],
    [1, 0],
    [8, 9],
    [3, 2],
    [7, 6],
  ].flat();
  const entered = routePieces(5, (a, b) => Math.abs(ends[a] - ends[b]), false).map((end) => ends[end]);
  expect([
    [0, 2, 4, 6, 8],
    [9, 7, 5, 3, 1],
  ]).toContainEqual(entered);
});
