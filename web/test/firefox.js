// Opens the built page in a stock Firefox, which is taken from $FIREFOX or the path. Playwright
// drives only its own build of Firefox, so this is Puppeteer, over WebDriver BiDi.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { DESKTOP, findProgram, startServer } from "./browser.js";

const PATIENCE_MS = 60_000;
const downloads = mkdtempSync(join(tmpdir(), "migung-firefox-"));

const launchFirefox = () =>
  puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? findProgram("firefox-esr"),
    defaultViewport: DESKTOP.viewport,
    timeout: PATIENCE_MS,
    extraPrefsFirefox: {
      "ui.prefersReducedMotion": 1,
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  });

export const settled = (page) => page.waitForSelector("main[aria-busy=false]");
export const textOf = (page, selector) => page.$eval(selector, (found) => found.textContent);
export const field = (key) => `[id="${key}"]`;
export const valueOf = (page, selector) => page.$eval(selector, (field) => field.value);

/** Waits for an element's text to match. */
export function shown(page, selector, pattern) {
  const matches = (where, source) =>
    new RegExp(source).test(globalThis.document.querySelector(where)?.textContent ?? "");
  return page.waitForFunction(matches, {}, selector, pattern.source);
}

/** Clicks the button whose text begins so. */
export async function clickButton(page, text) {
  await page.locator(`::-p-xpath(//button[starts-with(normalize-space(), "${text}")])`).click();
  await settled(page);
}

/** Replaces a field's text key by key. */
export async function type(page, selector, text) {
  await page.focus(selector);
  await page.$eval(selector, (field) => field.select());
  await page.keyboard.type(text);
  await settled(page);
}

/** Waits for a saved file, which Firefox writes under another name until it is whole. */
export async function saved(ending) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await pause(50)) {
    const names = await readdir(downloads);
    const name = names.find((each) => each.endsWith(ending));
    if (!name || names.some((each) => each.endsWith(".part"))) continue;
    const bytes = await readFile(join(downloads, name));
    if (bytes.length > 0) return { path: join(downloads, name), bytes };
  }
  throw new Error(`No ${ending} file was saved`);
}

/** Gives a test file one Firefox, and each of its tests a page that must throw no error. */
export function useFirefox() {
  const starting = Promise.all([startServer(), launchFirefox()]);
  after(async () => {
    await Promise.all((await starting).map((each) => each.close()));
    rmSync(downloads, { recursive: true });
  });
  return (name, fragment, body) =>
    test(`${name} (Firefox)`, async () => {
      const [server, browser] = await starting;
      const page = await browser.newPage();
      const errors = [];
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("pageerror", (error) => errors.push(error.message));
      try {
        await page.goto(server.resolvedUrls.local[0] + fragment);
        await settled(page);
        await body(page);
        assert.deepEqual(errors, []);
      } finally {
        await page.close();
      }
    });
}
