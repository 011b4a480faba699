// The built site in Chromium, and what tests do to it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { executablePath } from "./browser.js";

export const root = fileURLToPath(new URL("..", import.meta.url));
const PATIENCE = { timeout: 90_000 };

/** Serves the site for the tests of one file, and gives the function that opens a page of it. */
export function useSite() {
  let [server, browser] = [];
  beforeAll(async () => {
    server = await preview({ root, base: "/any/base/", logLevel: "silent", preview: { host: "127.0.0.1", port: 0 } });
    browser = await chromium.launch({ executablePath });
  }, 60_000);
  afterAll(() => Promise.all([browser.close(), server.close()]));
  return async (address = "#data=spiral", options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1000 }, ...options });
    onTestFinished(() => page.close());
    page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
    await page.goto(new URL(address, server.resolvedUrls.local[0]).href);
    return page;
  };
}

export const textOf = (locator) => expect.poll(() => locator.textContent(), PATIENCE);
export const status = (page, text, k = 0) => textOf(page.locator(".status").nth(k)).toMatch(text);
export const alert = (page, text) => textOf(page.locator("[role=alert]")).toMatch(text);

export const canvasOf = (page, k = 0) => page.locator(".stage canvas").nth(k);
/** The stage once it is drawn: the pixels of its rows, and the markup over them. */
export async function picture(page, k = 0) {
  await expect.poll(() => canvasOf(page, k).getAttribute("aria-busy"), PATIENCE).toBe("false");
  return canvasOf(page, k).evaluate((canvas) => canvas.toDataURL() + canvas.nextElementSibling.innerHTML);
}
export const readout = (page) => page.locator(".readout").first().textContent();
export const csv = (header, rows) => [header, ...rows].join("\n");

/** Writes files into a folder that lasts for one test, and gives their paths. */
export function onDisk(files) {
  const folder = mkdtempSync(join(tmpdir(), "principal-curves-site-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return Object.keys(files).map((name) => join(folder, name));
}

/** Where the first panel draws a row: the middle of the ring about it, once the key N has marked it. */
export async function markedPlace(page) {
  await picture(page);
  const { x, y, width, height } = await page.locator(".mark circle").first().boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Opens files, which are given as their contents by their names. */
export const choose = (page, files) =>
  page.setInputFiles(
    "#file",
    Object.entries(files).map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) })),
  );

/** Sets a control by its label, in whichever section it is. */
export async function set(within, label, value) {
  const control = within.getByLabel(label, { exact: true });
  const kind = await control.evaluate((input) => {
    input.closest("details").open = true;
    return input.type;
  });
  if (kind === "checkbox") return control.setChecked(value);
  if (kind === "select-one") return control.selectOption({ label: value });
  await control.fill(value);
  return control.blur();
}

/** The file that a button saves. */
export async function saved(page, button, k = 0) {
  const [file] = await Promise.all([
    page.waitForEvent("download", PATIENCE),
    page.locator(".panel").nth(k).getByRole("button", { name: button, exact: true }).click(),
  ]);
  const bytes = readFileSync(await file.path());
  return { name: file.suggestedFilename(), bytes, text: String(bytes) };
}

/** A column of the saved rows, whose cells hold no separator. */
export async function savedColumn(page, name, k = 0, separator = ",") {
  const [header, ...rows] = (await saved(page, "Rows", k)).text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replace(/"[^"]*"/g, "").split(separator));
  return rows.map((cells) => Number(cells[header.indexOf(name)].replace(",", ".") || Number.NaN));
}

/** Copies the code, runs it beside the files, and checks that it gives the λ that the page saves. */
export async function expectSameByCode(page, files = {}, k = 0, separator = ",") {
  const panel = page.locator(".panel").nth(k);
  await panel.getByRole("button", { name: "Copy code" }).click();
  const cwd = mkdtempSync(join(root, "node_modules/.code-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const input = `${await panel.locator(".code").textContent()}console.log(result.lambda.join());`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], { cwd, input, encoding: "utf8" });
  const lambda = printed.trim().split("\n").at(-1).split(",").map(Number);
  // Two engines may round differently.
  const slack = 1e-3 * Math.max(...lambda.filter(Number.isFinite));
  const own = await savedColumn(page, "lambda", k, separator);
  expect(own.filter((at, i) => !(Math.abs(at - lambda[i]) <= slack || Object.is(at, lambda[i])))).toEqual([]);
  expect(own).toHaveLength(lambda.length);
}
