// Points that the user draws.
import { describe, expect, test } from "vitest";
import { executablePath } from "./browser.js";
import { canvasOf, expectSameByCode, markedPlace, savedColumn, set, status, textOf, useSite } from "./page.js";

/** Drags across the stage, between places given in pixels from its corner. */
async function stroke(page, [x0, y0], [x1, y1]) {
  const { x, y } = await canvasOf(page).boundingBox();
  await page.mouse.move(x + x0, y + y0);
  await page.mouse.down();
  await page.mouse.move(x + x1, y + y1, { steps: 19 });
  await page.mouse.up();
}

describe.skipIf(!executablePath)("a drawing on the site", () => {
  const open = useSite();

  test("only the main button draws, and only within the axes", async () => {
    const page = await open();
    await page.getByLabel("Points", { exact: true }).selectOption({ label: "draw your own" });
    const { x, y } = await canvasOf(page).boundingBox();
    await page.mouse.move(x + 300, y + 200);
    await page.mouse.down();
    await page.mouse.move(x + 600, y + 200, { steps: 40 });
    await page.mouse.move(x + 600, y - 30);
    await page.mouse.move(x + 300, y - 30, { steps: 10 });
    await page.mouse.up();
    await status(page, /open curve .* 123 points/);
    await page.mouse.click(x + 400, y + 300, { button: "right" });
    await page.mouse.move(x + 450, y + 200);
    await textOf(page.locator(".readout")).toMatch(/^row \d+: λ 0\.\d+, distance/);
    await status(page, /123 points/);
    await expectSameByCode(page);
  });

  test("has a tile, outlasts a reload, and is undone a stroke at a time, as is clearing it", async () => {
    const page = await open();
    await page.getByRole("button", { name: "Draw points" }).click();
    await stroke(page, [300, 200], [500, 200]);
    await status(page, / 60 points/);
    const first = await savedColumn(page, "x");
    await stroke(page, [500, 200], [600, 300]);
    await status(page, / 120 points/);
    await page.reload();
    await status(page, / 120 points/);
    await page.getByRole("button", { name: "Clear the drawing" }).click();
    await status(page, /^$/);
    await page.getByRole("button", { name: "Undo" }).click();
    await status(page, / 120 points/);
    await page.keyboard.press("Control+z");
    await status(page, / 60 points/);
    expect(await savedColumn(page, "x")).toEqual(first);
  });

  test("stays under the pointer, with its curve, when the columns are y, x", async () => {
    const page = await open("#data=drawing");
    await stroke(page, [300, 100], [450, 100]);
    await set(page, "Columns", "y,x");
    await stroke(page, [450, 100], [600, 100]);
    await status(page, / 120 points/);
    await canvasOf(page).press("n");
    const [{ y }, [, dotY]] = [await canvasOf(page).boundingBox(), await markedPlace(page)];
    const line = await page.locator('.fit [aria-label="line"]').last().boundingBox();
    expect([Math.abs(dotY - y - 100) < 30, Math.abs(line.y - y - 100) < 30, line.width > 250]).toEqual([
      true,
      true,
      true,
    ]);
  });
});
