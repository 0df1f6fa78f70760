// Serves the built page under a sub-path on this computer, and opens it in headless Chromium, which
// is taken from $CHROMIUM or the path.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

const flags = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

function findChromium() {
  return (
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim()
  );
}

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: flags });

/** Waits until the newest recipe has been answered, and drawn. */
export async function settled(page) {
  await page.locator("main[aria-busy=false]").waitFor();
  // A change of size is seen only after a frame's callbacks, so one frame is not enough.
  const frame = () => new Promise((done) => globalThis.requestAnimationFrame(done));
  await page.evaluate(frame);
  await page.evaluate(frame);
}

export async function startBrowser() {
  const server = await preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    appType: "mpa",
    base: "/some/folder/",
    preview: { host: "127.0.0.1", port: 0 },
  });
  const address = server.resolvedUrls.local[0];
  const browser = await launchChromium();

  /** Also gives all that the page asked for, and its errors, as they happen. */
  async function open(fragment = "", options = {}) {
    const page = await browser.newPage({
      viewport: { width: 1360, height: 860 },
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    page.setDefaultTimeout(20_000);
    const requests = [];
    const errors = [];
    page.on("request", (request) => requests.push(request.url()));
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.goto(address + fragment);
    await settled(page);
    return { page, requests, errors };
  }

  return { address, open, close: () => Promise.all([browser.close(), server.close()]) };
}

export const hashOf = (page) => page.locator("#hash").textContent();
export const problemOf = (page) => page.getByRole("alert").textContent();
export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** Waits for the line under the map to match, and gives the match. */
export async function caption(page, pattern) {
  return pattern.exec(await page.locator("#caption", { hasText: pattern }).textContent());
}

/** Types a value into the field of a recipe key, or of the seed. */
export async function set(page, key, value) {
  await page.getByLabel(key, { exact: true }).fill(value);
  await settled(page);
}

/** A fingerprint of a canvas of the map: "ground" or "overlay". */
export async function pixels(page, layer) {
  await settled(page);
  const picture = await page.locator(`#${layer}`).evaluate((canvas) => canvas.toDataURL());
  return createHash("sha256").update(picture).digest("hex");
}

/** Gives a test file one browser, and each of its tests a page that must log no error. */
export function usePages() {
  const starting = startBrowser();
  after(async () => (await starting).close());
  return (name, fragment, body, options) =>
    test(name, async () => {
      const { open, address } = await starting;
      const { page, requests, errors } = await open(fragment, options);
      try {
        await body(page, requests);
        assert.deepEqual(errors, []);
        assert.deepEqual(
          requests.filter((url) => !url.startsWith(address)),
          [],
        );
      } finally {
        await page.close();
      }
    });
}
