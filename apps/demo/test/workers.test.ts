// A page of a user's own, bundled with Vite's defaults, gets workers from the library.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build, preview } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { executablePath } from "./browser.js";

const PAGE = `<script type="module">
  import { arc, bootstrap, bootstrapAsync, fit, fitAsync } from "principal-curves";
  window.compare = async () => {
    const [large, small] = [600_000, 300].map((n) => arc({ n }).load().points);
    const same = (a, b) => a.length === b.length && a.every((value, i) => value === b[i]);
    return [
      same((await fitAsync(large)).lambda, fit(large).lambda),
      same((await bootstrapAsync(small)).uncertainty.lambdaLow, bootstrap(small).uncertainty.lambdaLow),
    ];
  };
</script>`;

test.skipIf(!executablePath)("in a browser, large jobs go to workers, with the result of one thread", async () => {
  const root = mkdtempSync(fileURLToPath(new URL("../node_modules/.page-", import.meta.url)));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeFileSync(join(root, "index.html"), PAGE);
  await build({ root, configFile: false, logLevel: "silent" });
  const server = await preview({
    root,
    configFile: false,
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => Promise.all([browser.close(), server.close()]));

  const page = await browser.newPage();
  await page.goto(server.resolvedUrls.local[0]);
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.tasks = new Set();
    Worker.prototype.postMessage = function (request, transfer) {
      window.tasks.add(request.task);
      postMessage.call(this, request, transfer);
    };
  });
  expect(await page.evaluate(() => window.compare())).toEqual([true, true]);
  expect(await page.evaluate(() => [...window.tasks])).toEqual(["fit", "replicate"]);
});
