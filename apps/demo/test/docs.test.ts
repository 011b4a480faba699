// The pages of the manual and the reference, as `npm run site` builds them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { executablePath } from "./browser.js";

test.skipIf(!executablePath)(
  "the docs have titles, a search of the guides, the fit of the README and a way back, and fit a phone",
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "principal-curves-docs-"));
    const browser = await chromium.launch({ executablePath });
    onTestFinished(() => Promise.all([browser.close(), rmSync(folder, { recursive: true })]));
    execFileSync(process.execPath, ["node_modules/typedoc/bin/typedoc", "--out", join(folder, "docs")]);
    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    const visit = (path) => page.goto(pathToFileURL(join(folder, "docs", path)).href);

    for (const path of [
      "index.html",
      ...readdirSync(join(folder, "docs/documents")).map((name) => `documents/${name}`),
    ]) {
      await visit(path);
      const facts = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.querySelectorAll("h1").length,
        document.querySelector(".back-to-site").href,
      ]);
      expect([path, ...facts]).toEqual([path, 360, 1, pathToFileURL(join(folder, "index.html")).href]);
    }
    await visit("documents/The_command.html");
    expect(await page.title()).toBe("The command | principal-curves");
    await visit("functions/principal-curves.fit.html");
    expect(await page.locator(".tsd-signature").first().textContent()).toContain("options?");
    const entry = await page.locator(".col-content").innerText();
    for (const words of ["closed The curve is a closed loop.", "lambda ", "const result = fit(rows"])
      expect(entry).toContain(words);
    await page.getByLabel("Search", { exact: true }).first().click();
    await page.keyboard.type("tradeSeq");
    await expect
      .poll(() => page.getByRole("option").allTextContents(), { timeout: 30_000 })
      .toContainEqual(expect.stringContaining("Coming from slingshot"));
  },
);
