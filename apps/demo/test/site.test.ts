// The examples, the controls and the picture.
import { pathToFileURL } from "node:url";
import { arc, load, project, registry, steps } from "principal-curves";
import { describe, expect, test } from "vitest";
import { executablePath } from "./browser.js";
import {
  alert,
  canvasOf,
  expectSameByCode,
  picture,
  readout,
  root,
  saved,
  savedColumn,
  set,
  status,
  textOf,
  useSite,
} from "./page.js";

describe.skipIf(!executablePath)("the site", () => {
  const open = useSite();

  test("opens on a spiral beside the classical fit, explains it, and saves it, all offline", async () => {
    const page = await open("");
    await page.context().setOffline(true);
    await status(page, /An open curve of length 7\.\d+, .* 500 points fitted/);
    await status(page, /An open curve of length 4/, 1);
    expect(await page.locator("[name=method]").first().locator("option").allTextContents()).toEqual(
      registry.list("fitter").map(({ name }) => name),
    );
    expect(await page.locator("h2").allTextContents()).toEqual(["The fit", "For comparison: the classical method"]);
    expect(await page.locator("#lambda").textContent()).toMatch(/^λ is/);
    expect(await page.locator(".key").first().textContent()).toMatch(/^λ \(arc length\)07\.\d+λ = 0/);
    await expect.poll(() => page.getByText("Standard deviation in each column").isVisible()).toBe(true);
    const [left, right] = [await canvasOf(page, 0).boundingBox(), await canvasOf(page, 1).boundingBox()];
    expect({ ...right, x: left.x }).toEqual(left);

    expect((await saved(page, "Rows")).text).toMatch(/^x,y,lambda,distance,fitted_x,fitted_y\n/);
    expect((await saved(page, "Curve")).text).toMatch(/^x,y,lambda\n/);
    expect(load((await saved(page, "Model")).text).columns).toEqual(["x", "y"]);
    expect((await saved(page, "Bézier")).text).toMatch(/<path d="M/);
    expect((await saved(page, "Report")).text).toContain("<figcaption>Each dot is a row");
    await expectSameByCode(page);
  });

  test("each example is one click away, and its code gives its fit", async () => {
    const page = await open();
    for (const [name, found] of [
      ["A tree of cells", /^A tree of .* Lineages: \w\d, \w\d\./],
      ["GPS laps", /^A loop of length 2\d\d\d m/],
      ["A lake", /^A network of 6 curves: .* 1 cycle/],
      ["Handwriting", /^A network of .* 2 pieces, 2 cycles/],
    ]) {
      await page.getByRole("button", { name }).click();
      await status(page, found);
      await status(page, /points fitted/, 1);
      if (name !== "A lake") await expectSameByCode(page, {}, Number(name !== "GPS laps"));
    }
  });

  test("it works from a file", async () => {
    await status(await open(`${pathToFileURL(`${root}/dist/index.html`)}#data=arc`), /^An open curve/);
  });

  test("a click moves the root of a tree, and the menu can ask for its main path", async () => {
    const page = await open("#data=tree");
    await status(page, /^A tree of 7 curves: 5 leaves, 3 junctions, 1 piece; length/);
    const [x, before] = [await savedColumn(page, "x"), await savedColumn(page, "lambda")];
    const { width, height } = await canvasOf(page).boundingBox();
    // The pointer comes in from the right until it meets a leaf.
    let position = { x: 0, y: 0 };
    for (let k = 0; !(await readout(page)); k++) {
      position = { x: width - 20 - 30 * Math.floor(k / 12), y: (height * (0.5 + (k % 12))) / 13 };
      await canvasOf(page).hover({ position });
    }
    const row = Number(/\d+/.exec(await readout(page))) - 1;
    await canvasOf(page).click({ position });
    expect(await page.getByLabel("From").inputValue()).toBe(`row ${row + 1}`);
    await status(page, /^A tree/);
    expect([x[row] > 3, before[row] > 3, (await savedColumn(page, "lambda"))[row] < 0.4]).toEqual([true, true, true]);
    await set(page, "Shape", "one curve");
    await status(page, /^The fit leaves out 4\d% of the rows as outliers\. An open curve of length/);
    expect(page.url()).toContain("shape=curve");
  });

  test("controls come from the schemas, and the URL brings two methods back", async () => {
    const page = await open();
    await set(page, "Compare two methods", true);
    const second = page.locator(".panel").nth(1);
    await set(second, "smoother", "lowess");
    await set(second, "span", "7");
    await textOf(second.locator("[aria-invalid=true] ~ .fault")).toMatch(/^span must be a number/);
    await set(second, "span", "0.2");
    await status(page, /open curve/, 1);
    await status(
      await open(new URL(page.url()).hash),
      (await second.locator(".status").textContent()).split(" points")[0],
      1,
    );
  });

  test("a refused value is shown at its field and stops every fit, also after a reload", async () => {
    const page = await open();
    await status(page, /open curve/);
    await set(page, "noise", "-1");
    await page.locator("[name=method]").selectOption("hs");
    for (const step of [() => {}, () => page.reload()]) {
      await step();
      await textOf(page.locator("#dataset-options [aria-invalid=true] ~ .fault")).toMatch(
        /^noise must be a number, at least 0/,
      );
      expect([
        await page.locator(".status").textContent(),
        await page.getByRole("button", { name: "Rows" }).isEnabled(),
      ]).toEqual(["", false]);
    }
    await set(page, "noise", "0.03");
    await status(page, /open curve/);
    await alert(page, /^$/);
    await page.getByLabel("noise").press("ArrowUp");
    expect(await page.getByLabel("noise").inputValue()).toBe("0.04");
  });

  test("errors name the page's controls, and a method that cannot open a loop says so", async () => {
    const page = await open("#data=circle&method=graph");
    await set(page, "Shape", "one open curve");
    await alert(page, /^“Shape” is one open curve, but method "graph" found a loop/);
    await set(page, "Shape", "one loop");
    await alert(page, /cannot be told to fit a loop; choose another method, or change “Shape”/);
    await set(page, "Shape", "method decides");
    await set(page, "Width of the cloud", "99");
    await alert(page, /^“Width of the cloud” is 99, but/);
    await set(page, "Width of the cloud", "");
    await set(page, "Bootstrap", "3");
    await alert(page, /^“Bootstrap” must be a whole number, at least 10/);
  });

  test("an earlier iteration has its own projections and colours, and its slider keeps its size", async () => {
    const page = await open("#data=arc&method=hs");
    await status(page, /open curve/);
    const slider = page.getByRole("slider");
    await canvasOf(page).press("n");
    const [last, box] = [await readout(page), await slider.boundingBox()];
    const colours = async () => [(await picture(page)).split("<")[0], await page.locator(".key").textContent()];
    const [dots, key] = await colours();
    await slider.press("Home");
    const [, row, distance] = /^row (\d+): λ .*, distance (.*)/.exec(await readout(page));
    const { points } = arc().load();
    const [{ curves }] = steps(points, { method: "hs" });
    const onFirst = project({ curves, space: { centre: [0, 0], scale: [1, 1] } }, points).distance[row - 1];
    expect([(await readout(page)) === last, distance / onFirst]).toEqual([false, expect.closeTo(1, 2)]);
    expect(await slider.boundingBox()).toEqual(box);
    expect(await colours()).toEqual([
      expect.not.stringContaining(dots),
      expect.stringContaining(curves[0].length.toPrecision(4)),
    ]);
    await page.getByRole("button", { name: "Play" }).click();
    await textOf(page.locator(".iteration")).toBe("result");
    expect(await colours()).toEqual([dots, key]);
  });

  test("the picture that is saved is the view that is shown", async () => {
    const page = await open("#data=helix");
    await status(page, /open curve/);
    const first = (await saved(page, "Picture")).text;
    const names = (svg) => [...svg.matchAll(/>([xyz]|start)<\/text>/g)].map(([, name]) => name);
    expect([names(first), names(await picture(page))]).toEqual(Array(2).fill(["x", "y", "z", "start"]));
    await canvasOf(page).press("ArrowLeft");
    expect((await saved(page, "Picture")).text).not.toBe(first);
    await set(page, "Show", "y against λ");
    const { text } = await saved(page, "Picture");
    expect([...text.matchAll(/>([xyzλ])<\/text>/g)].map(([, name]) => name)).toEqual(["λ", "y"]);
  });

  test("on a dark phone it fits, keys work, and two panels turn together", async () => {
    const page = await open("#data=helix&versus=hs", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    for (const k of [0, 1]) await status(page, /open curve/, k);
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        getComputedStyle(document.body).backgroundColor,
      ]),
    ).toEqual([360, "rgb(20, 22, 26)"]);
    const pictures = [await picture(page), await picture(page, 1)];
    for (const [target, key] of [
      [".stage canvas", "ArrowLeft"],
      ["[type=range]", "Home"],
      [".stage canvas", "n"],
      ["#column", "ArrowDown"],
    ]) {
      await page.locator(target).first().press(key);
      if (key === "ArrowLeft") pictures.push(await picture(page, 1));
      pictures.push(await picture(page));
    }
    expect(new Set(pictures).size).toBe(7);
  });

  test("200,000 × 100 can be cancelled and taken up again, while it is read and while it is fitted", async () => {
    const slow = encodeURIComponent('{"tolerance":0,"maxIterations":100000}');
    const page = await open(
      `#data=spiral&data-options={"n":200000,"dim":100,"noise":0.005}&method=hs&method-options=${slow}`,
    );
    await page.locator("#reading").getByRole("button", { name: "Cancel" }).click();
    await page.getByRole("button", { name: "Read again" }).click();
    const panel = page.locator(".panel");
    await panel.getByRole("button", { name: "Cancel" }).click({ timeout: 90_000 });
    await status(page, "Cancelled.");
    await panel.getByRole("button", { name: "Fit again" }).click();
    await status(page, "Fitting…");
    await page.locator("[name=method]").selectOption("auto");
    await status(page, /length 7\.\d+, .* 200,000 points/);
  });
});
