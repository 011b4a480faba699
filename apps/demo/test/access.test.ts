// The site by touch, and as an automatic check of accessibility sees it.
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { executablePath } from "./browser.js";
import { alert, canvasOf, choose, markedPlace, picture, readout, saved, set, status, textOf, useSite } from "./page.js";

const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };

/** Drags a finger to the right from the middle of the picture. */
async function swipe(page) {
  await canvasOf(page).scrollIntoViewIfNeeded();
  const [{ x, y, width, height }, session] = [
    await canvasOf(page).boundingBox(),
    await page.context().newCDPSession(page),
  ];
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (let k = 0; k <= 20; k++)
    await touch(k ? "touchMove" : "touchStart", [{ x: x + width / 2 + 5 * k, y: y + height / 2 }]);
  // A finger that lifts in motion starts a fling, which the next tap would only stop.
  await page.waitForTimeout(300);
  await touch("touchEnd", []);
}

describe.skipIf(!executablePath)("the site", () => {
  const open = useSite();

  test("a tap reads a point, and only its button moves the root", async () => {
    const page = await open("#data=circle", PHONE);
    await status(page, /^A loop/);
    await textOf(page.locator(".caption .hint")).toBe("Tap a point to read it.");
    for (const key of ["n", ...Array(50).fill("p")]) await canvasOf(page).press(key);
    const place = await markedPlace(page);
    await canvasOf(page).press("n");
    await page.touchscreen.tap(...place);
    const [, row] = /^(row \d+): λ [1-6]/.exec(await readout(page));
    expect(await page.getByLabel("From").inputValue()).toBe("");
    await page.getByRole("button", { name: "Start here" }).tap();
    await textOf(page.locator(".readout")).toMatch(new RegExp(`^${row}: λ (0|6\\.[23])|^$`));
    expect(await page.getByLabel("From").inputValue()).toBe(row);
  });

  test("a finger opens an example, turns it, draws and saves", async () => {
    const page = await open("#data=arc", PHONE);
    await page.getByRole("button", { name: "A tree of cells" }).tap();
    await status(page, /^A tree/);
    const before = await picture(page);
    await swipe(page);
    expect([(await picture(page)) === before, await page.getByLabel("From").inputValue()]).toEqual([false, "A1"]);
    await page.getByRole("button", { name: "Draw points" }).tap();
    await swipe(page);
    await status(page, /An open curve of length [01]\./);
    expect((await saved(page, "Rows")).text).toMatch(/^x,y,lambda/);
    await page.getByRole("button", { name: "Undo" }).tap();
    await status(page, /^$/);
  });

  test.each([
    ["light", { viewport: { width: 1280, height: 1000 } }],
    ["dark", PHONE],
  ])("has no fault that axe can find, and no sideways scroll, when %s", async (colorScheme, device) => {
    const page = await open("#data=gapminder&versus=hs", { ...device, colorScheme });
    async function check() {
      await page.locator("details").evaluateAll((all) => all.map((details) => Object.assign(details, { open: true })));
      await picture(page);
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate(() => window.axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(device.viewport.width);
    }
    await textOf(page.locator(".verdict").first()).toContain("folds");
    await page.getByRole("button", { name: "Copy code" }).first().click();
    await check();
    await set(page, "Bootstrap", "3");
    await alert(page, "Bootstrap");
    await check();
    await choose(page, { "few.csv": "x,y,z\n0,0,0\n1,1,2\n2,3,3" });
    await status(page, /3 points/);
    await check();
  });
});
