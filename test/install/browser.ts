// A user's page in Chromium, under the tools that the user's project has installed.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { executablePath } from "../../apps/demo/test/browser.js";

export const PAGE = {
  "index.html": '<script type="module" src="main.js"></script>',
  "main.js": `import { arc, fit, fitAsync } from "principal-curves";
    const tasks = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request, transfer) {
      tasks.push(request.task);
      postMessage.call(this, request, transfer);
    };
    const { points } = arc().load();
    window.outcome = fitAsync(points, { workers: 1 }).then(({ lambda }) => ({
      same: String(lambda) === String(fit(points).lambda),
      tasks,
    }));`,
};

/** Starts the project's own Vite as a dev server, and returns its address. */
export async function serveWithVite(root) {
  const vite = await import(pathToFileURL(createRequire(join(root, "main.js")).resolve("vite")).href);
  const server = await vite.createServer({ root, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  return (await server.listen()).resolvedUrls.local[0];
}

/** Serves a folder as it is, and returns its address and the paths that are asked for. */
export async function serveFiles(folder) {
  const asked = [];
  const server = createServer(({ url }, response) => {
    asked.push(url);
    readFile(join(folder, url)).then(
      (body) =>
        response.writeHead(200, { "content-type": url.endsWith(".js") ? "text/javascript" : "text/html" }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  onTestFinished(() => server.close());
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return { url: `http://127.0.0.1:${server.address().port}/index.html`, asked };
}

/** Whether the page's `fitAsync` agrees with `fit`, the tasks that workers were given, and any warnings. */
export async function visit(url) {
  const browser = await chromium.launch({ executablePath });
  try {
    const [page, warnings] = [await browser.newPage(), []];
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    await page.goto(url, { timeout: 0 });
    return { ...(await page.evaluate(() => window.outcome)), warnings };
  } finally {
    await browser.close();
  }
}
