// A table of measures, and the controls for models, starts and uncertainty.
import { arc, fit, gapminder, project, save, toRows } from "principal-curves";
import { describe, expect, test } from "vitest";
import { executablePath } from "./browser.js";
import { alert, choose, csv, expectSameByCode, saved, savedColumn, set, status, textOf, useSite } from "./page.js";

const bow = toRows(arc({ n: 300 }).load().points);
const openModel = (page, text) =>
  page.setInputFiles("#model", { name: "model.json", mimeType: "application/json", buffer: Buffer.from(text) });

describe.skipIf(!executablePath)("a table on the site", () => {
  const open = useSite();

  test("the real one has its pairs, its columns, its ranking and a verdict", async () => {
    const page = await open();
    await page.getByRole("button", { name: "A real table" }).click();
    await status(page, /read as measures, each unskewed and standardised\. The rows prove no other shape/);
    await textOf(page.locator(".verdict")).toMatch(/^The curve beats the line\. The fit explains 9.* in 10 folds/);
    const lambda = await savedColumn(page, "lambda");
    const names = await page.locator(".ranking td:nth-child(2)").allTextContents();
    const ranked = names.map((name) => lambda[gapminder().load().rowNames.indexOf(name)]);
    expect(ranked).toEqual(lambda.toSorted((a, b) => b - a));
    for (const [name, panels] of Object.entries({ pairs: 3, columns: 2 })) {
      await expect.poll(() => page.locator(`.${name} [aria-label=dot]`).count()).toBe(panels);
      const shown = await page
        .locator(`.${name} circle`)
        .evaluateAll((all) => all.map((dot) => dot.getAttribute("cx")));
      const { text } = await saved(page, `Save the ${name}`);
      expect(Array.from(text.matchAll(/<circle cx="([^"]*)"/g), ([, x]) => x)).toEqual(shown);
    }
    expect((await saved(page, "Report")).text).toContain(`<td>1</td><td>${names[0]}</td>`);

    await set(page, "Directions", "income=-1");
    await set(page, "Rising", "none");
    await set(page, "Standardise columns", "yes");
    await status(page, /read as measures, each standardised\. 187 points/);
    await textOf(page.locator(".ranking tr:last-child td:nth-child(2)")).toBe(names[0]);
    await expectSameByCode(page);
  });

  test("a straight one is not said to beat the line", async () => {
    const page = await open("#data=segment&folds=5");
    await textOf(page.locator(".verdict")).toMatch(/^The curve is not shown to beat the line\..* in 5 folds/);
  });

  test("new rows are placed on a saved model by the names of its columns, also after a reload", async () => {
    const model = fit(bow.map(([x, y]) => ({ x, y })));
    const rows = bow.slice(0, 20).map(([x, y]) => [1.1 * x, y]);
    const files = {
      "new.csv": csv(
        "age,y,x",
        rows.map(([x, y], i) => [i % 3, y, x]),
      ),
    };
    const page = await open();
    await openModel(page, "{}");
    await alert(page, /^model\.json: /);
    await openModel(page, save(model));
    await textOf(page.locator("h2")).toBe("The rows on model.json");
    await page.reload();
    await choose(page, files);
    await status(page, /^An open curve.* 20 points placed/);
    expect([await page.locator("h2").textContent(), await page.locator("#shape").isDisabled()]).toEqual([
      "The rows on model.json",
      true,
    ]);
    expect(await savedColumn(page, "lambda")).toEqual(
      Array.from(project(model, rows).lambda, (at) => expect.closeTo(at, 4)),
    );
    await expectSameByCode(page, { ...files, "model.json": save(model) });
    await choose(page, { "other.csv": "a,b,c\n1,2,3\n4,5,6" });
    await alert(page, 'other.csv: there is no column "x"');
    await page.getByRole("button", { name: "Close model.json" }).click();
    await status(page, /2 points fitted/);
  });

  test("each group is placed on its own model", async () => {
    const table = (...sites) =>
      csv(
        "x,y,site",
        sites.flatMap((site, k) => bow.map(([x, y]) => [x + 3 * k, y, site])),
      );
    const page = await open("#data=file&by=site");
    await choose(page, { "sites.csv": table("east", "west") });
    await status(page, /^2 of 2 groups fitted/);
    const [{ text }, lambda] = [await saved(page, "Model"), await savedColumn(page, "lambda")];
    const files = { "more.csv": table("EAST", "west", "north") };
    await choose(page, files);
    await openModel(page, text);
    await status(page, /^2 of 3 groups placed/);
    await textOf(page.locator(".warnings")).toBe("north was not placed: it has no saved model.");
    expect(await savedColumn(page, "lambda")).toEqual([
      ...lambda.map((at) => expect.closeTo(at, 3)),
      ...bow.map(() => Number.NaN),
    ]);
    await expectSameByCode(page, { ...files, "model.json": text });
  });

  test("a fit starts from another method's, or from a model", async () => {
    const page = await open("#data=spiral");
    await status(page, /length 7\./);
    const { text } = await saved(page, "Model");
    await page.locator("[name=method]").selectOption("hs");
    await status(page, /length 4\./);
    await set(page, "Start", "auto");
    await status(page, /length [67]\./);
    await expectSameByCode(page);
    await openModel(page, text);
    await set(page, "Use the model to", "start the fit");
    await alert(page, /^“Start” cannot go with a saved model/);
    await set(page, "Start", "method decides");
    await status(page, /length [67]\..* fitted/);
    await expectSameByCode(page, { "model.json": text });
  });

  test("the seed and the level reach the bootstrap", async () => {
    const page = await open("#data=arc&method=hs&replicates=20");
    const intervals = async (label, value) => {
      await set(page, label, value);
      await status(page, /500 points/);
      return savedColumn(page, "lambda_high");
    };
    const first = await intervals("Seed of the fit", "1");
    expect(await intervals("Seed of the fit", "2")).not.toEqual(first);
    expect(await intervals("Seed of the fit", "1")).toEqual(first);
    expect((await intervals("Level", "0.5")).filter((at, i) => at < first[i]).length).toBeGreaterThan(450);
    await textOf(page.locator(".key")).toContain("50% band");
    await set(page, "Level", "95");
    await alert(page, /^“Level” must be above 0 and below 1/);
  });

  test("lineages are saved as lines, and compared", async () => {
    const page = await open("#data=cells");
    await status(page, /Lineages: B2, C2|Lineages: C2, B2/);
    expect((await saved(page, "Lineages")).text).toMatch(/^lineage,/);
    await set(page, "Between", "B2, C2");
    const smooth = (await saved(page, "Differences")).text;
    expect(smooth).toMatch(/^column,higher,lower,effect/);
    await set(page, "Trends' freedom", "12");
    await status(page, /Lineages/);
    expect((await saved(page, "Differences")).text).not.toBe(smooth);
  });
});
