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
  // Only WebGL needs the emulated GPU, which is far slower at the rest than plain software is.
  "--disable-accelerated-2d-canvas",
  "--disable-gpu-compositing",
  "--disable-gpu-rasterization",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const touchPages = new WeakSet();

export function findProgram(name) {
  return execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
}

export const launchChromium = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? findProgram("chromium"), args: flags });

/** Waits until the newest recipe has been answered, and drawn. */
export async function settled(page) {
  await page.locator("main[aria-busy=false]").waitFor();
  // A change of size is seen only after a frame's callbacks, so one frame is not enough.
  const frame = () => new Promise((done) => globalThis.requestAnimationFrame(done));
  await page.evaluate(frame);
  await page.evaluate(frame);
}

export function startServer() {
  return preview({
    root: fileURLToPath(new URL("..", import.meta.url)),
    configFile: false,
    appType: "mpa",
    base: "/some/folder/",
    preview: { host: "127.0.0.1", port: 0 },
  });
}

export async function startBrowser() {
  const server = await startServer();
  const address = server.resolvedUrls.local[0];
  const browser = await launchChromium();

  /** Also gives all that the page asked for, and its errors, as they happen. */
  async function open(fragment = "", options = {}) {
    const page = await browser.newPage({
      ...DESKTOP,
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    if (options.hasTouch) touchPages.add(page);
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

/** A box of one line applies its text on Enter, or else only after a pause. */
const isRecipeBox = (field) =>
  field.evaluate((node) => node.matches("aside input[type=text]:not(form *)"));

/** The field with a label, after opening the fold that it may be in. */
export async function unfolded(page, label) {
  const field = page.getByLabel(label, { exact: true });
  await field.evaluate((input) => input.closest(".fold")?.setAttribute("open", ""));
  return field;
}

/** Replaces a field's text key by key, and stays in the field. */
export async function type(page, label, text) {
  const field = await unfolded(page, label);
  await field.focus();
  await page.keyboard.press("ControlOrMeta+a");
  if (text === "") await page.keyboard.press("Backspace");
  const isBox = await isRecipeBox(field);
  for (const character of text) {
    await page.keyboard.type(character);
    if (!isBox) await page.locator("main[aria-busy=false]").waitFor();
  }
  if (isBox) await page.keyboard.press("Enter");
  await settled(page);
}

/** Taps on a phone, and clicks on a desktop. */
export const press = (page, locator) => (touchPages.has(page) ? locator.tap() : locator.click());

/** Where a tile is on the screen while the whole map is in view. */
export async function placeOf(page, { x, y }, { width, height }) {
  await settled(page);
  const box = await page.locator("#map").boundingBox();
  const tile = Math.min((box.width - 24) / width, (box.height - 24) / height, 40);
  return [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * tile,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * tile,
  ];
}

export async function pressTile(page, tile, mapSize) {
  const place = await placeOf(page, tile, mapSize);
  await (touchPages.has(page) ? page.touchscreen.tap(...place) : page.mouse.click(...place));
}

/** Follows a link within the page. */
export async function follow(page, fragment) {
  await page.evaluate(
    (hash) =>
      new Promise((done) => {
        globalThis.addEventListener("hashchange", () => done());
        globalThis.location.hash = hash;
      }),
    fragment,
  );
  await settled(page);
}

/** Puts a value into the field of a recipe key, or of the seed, in one stroke. */
export async function set(page, key, value) {
  const field = await unfolded(page, key);
  await field.fill(value);
  if (await isRecipeBox(field)) await page.keyboard.press("Enter");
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
  const pageTest = (name, fragment, body, options) =>
    test(name, async () => {
      const { open, address } = await starting;
      const { page, requests, errors } = await open(fragment, options);
      try {
        await body(page, requests);
        assert.deepEqual(errors, []);
        assert.deepEqual(
          requests.filter((url) => !url.startsWith(address) && !url.startsWith("blob:")),
          [],
        );
      } finally {
        await page.close();
      }
    });
  pageTest.onBoth = (name, fragment, body, options) => {
    for (const [device, settings] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
      const run = (page, requests) => body(page, { requests, isPhone: settings === PHONE });
      pageTest(`${name} (${device})`, fragment, run, { ...settings, ...options });
    }
  };
  return pageTest;
}
