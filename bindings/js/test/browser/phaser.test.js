// Plays the example of docs/phaser.md in Chromium, from the packed tarball in a fresh project.
// With PICTURES set to a folder, it leaves a screenshot of each level there.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { createServer } from "vite";
import { launchChromium } from "../../../../web/test/browser.js";
import { command, commandJson, PACKAGE, ROOT, run } from "../support.js";

const TILE = 16;

function makeProject() {
  const folder = mkdtempSync(join(tmpdir(), "migung phaser "));
  const npm = (...args) => run("npm", args, { cwd: folder });
  const manual = readFileSync(`${ROOT}docs/phaser.md`, "utf8");
  for (const [, name, text] of manual.matchAll(/Save this as `(.+?)`:\s+```\w+\n(.*?)^```/gms)) {
    writeFileSync(join(folder, name), text);
  }
  writeFileSync(join(folder, "package.json"), "{}");
  const [tarball] = JSON.parse(npm("pack", "--json", PACKAGE));
  npm("install", "--offline", "--no-audit", "--omit=optional", `./${tarball.filename}`);
  symlinkSync(`${ROOT}node_modules/phaser`, join(folder, "node_modules/phaser"));
  return folder;
}

const launching = launchChromium();
const project = makeProject();
const server = await createServer({
  root: project,
  configFile: false,
  logLevel: "warn",
  server: { host: "127.0.0.1", port: 0 },
  // As it is, since preparing it takes longer than all the tests.
  optimizeDeps: { exclude: ["phaser"] },
  resolve: { alias: { phaser: join(project, "node_modules/phaser/dist/phaser.esm.min.js") } },
});
await server.listen();
const browser = await launching;
after(async () => {
  await Promise.all([browser.close(), server.close()]);
  rmSync(project, { recursive: true });
});

const page = await browser.newPage({ viewport: { width: 656, height: 440 } });
const complaints = [];
page.on("pageerror", (error) => complaints.push(error.message));
page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
await page.goto(server.resolvedUrls.local[0], { timeout: 90_000 });
const game = await page.evaluateHandle(`import("/main.js").then(({ game }) => game)`);
const level = await page.waitForFunction(
  ({ scene }) => scene.isActive("level") && scene.getScene("level"),
  game,
);

afterEach(() => assert.deepEqual(complaints.splice(0), []));

const message = () => page.locator("output").textContent();

async function enter(code) {
  await page.locator("input").fill(code);
  await page.locator("input").press("Enter");
  await page.waitForFunction(({ scene }) => scene.isActive(), level);
}

/** An image's pixels, as Chromium decodes them. */
async function decode(png) {
  const { width, height, pixels } = await page.evaluate(
    async (bytes) => {
      const image = await globalThis.createImageBitmap(await (await fetch(bytes)).blob());
      const context = new globalThis.OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const pixels = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
      return { width: image.width, height: image.height, pixels };
    },
    `data:image/png;base64,${png.toString("base64")}`,
  );
  const bytes = Buffer.from(pixels, "base64");
  const colorAt = (x, y) => bytes.toString("hex", 4 * (y * width + x), 4 * (y * width + x) + 3);
  return { width, height, bytes, colorAt };
}

async function screenshot(name) {
  const path = process.env.PICTURES && join(process.env.PICTURES, `${name}.png`);
  if (path) await page.screenshot({ path });
  return decode(await page.locator("canvas").screenshot());
}

function commandsFiles(preset) {
  const args = ["generate", "--preset", preset, "--seed", "7"];
  command([...args, "--floor", "1", "-o", join(project, "level.tmj")]);
  const map = JSON.parse(readFileSync(join(project, "level.tmj")));
  return { dungeon: commandJson(args), map, tiles: readFileSync(join(project, "level.tiles.png")) };
}

/** The colour near a tile's corner, by the command's files. Null where layers blend. */
function expectedColor({ dungeon, map }, tileset, x, y) {
  const [floor] = dungeon.floors;
  const top = map.layers.findLast(({ data }) => data?.[y * map.width + x]);
  const isMarked = floor.markers.some((marker) => marker.x === x && marker.y === y);
  if (isMarked || top.name === "shadows" || top.name === "door tiles") return null;
  if (top.name === "terrain") {
    const { color } = dungeon.terrains.find(({ letter }) => letter === floor.terrain[y][x]);
    return { layer: top.name, color: color.slice(1) };
  }
  const id = top.data[y * map.width + x] - 1;
  const color = tileset.colorAt((id % 8) * TILE + 14, Math.floor(id / 8) * TILE + 2);
  return { layer: top.name, color };
}

/** Gives the names of the layers that it saw. */
async function assertPixels(files, name) {
  const screen = await screenshot(name);
  const tileset = await decode(files.tiles);
  const view = await level.evaluate(({ cameras: { main } }) => [main.scrollX, main.scrollY]);
  const seen = new Set();
  for (let y = 0; y < files.map.height; y++) {
    for (let x = 0; x < files.map.width; x++) {
      const [left, top] = [x * TILE + 14 - view[0], y * TILE + 2 - view[1]];
      const expected = expectedColor(files, tileset, x, y);
      if (!expected || left < 0 || top < 0 || left >= screen.width || top >= screen.height)
        continue;
      assert.equal(screen.colorAt(left, top), expected.color, `${expected.layer} at ${x},${y}`);
      seen.add(expected.layer);
    }
  }
  return [...seen].sort();
}

async function assertCollision({ tiles, markers }) {
  const blocked = await level.evaluate(({ children }) =>
    children.first.layer.data.map((row) => row.map((tile) => Number(tile.collides)).join("")),
  );
  const expected = tiles.map((row) => row.replace(/[ #~]/g, "1").replace(/[^1]/g, "0"));
  assert.deepEqual(blocked, expected);

  const start = markers.find(({ kind }) => kind === "start");
  await page.keyboard.down("ArrowLeft");
  await page.waitForFunction(({ player }) => player.body.blocked.left, level);
  await page.keyboard.up("ArrowLeft");
  const stop = expected[start.y].lastIndexOf("1", start.x) + 1;
  assert.equal(await level.evaluate(({ player }) => player.body.left), stop * TILE);
}

for (const [preset, layers] of [
  ["keep", ["ground", "walls"]],
  ["caverns", ["ground", "terrain", "walls"]],
]) {
  test(`${preset} has the command's hash and tiles, and its walls stop the player`, async () => {
    const files = commandsFiles(preset);
    await enter(`preset=${preset}`);
    assert.equal(await message(), files.dungeon.hash);
    assert.deepEqual(await assertPixels(files, preset), layers);
    await assertCollision(files.dungeon.floors[0]);
  });
}

test("a wrong recipe shows its message, and leaves the old level", async () => {
  await enter("preset=ruin"); // whose terrain must replace that of the caverns
  await enter("rooms.cuont=12");
  assert.match(await message(), /rooms\.cuont.*rooms\.count/);
  assert.ok((await assertPixels(commandsFiles("ruin"), "wrong")).includes("terrain"));
});

test("the package's tileset is the command's; if not, copy that to bindings/js/tiles.png", async () => {
  const { tilesetUrl } = await import("migung/tiled");
  const packed = await decode(Buffer.from(tilesetUrl.split(",")[1], "base64"));
  const drawn = await decode(commandsFiles("keep").tiles);
  assert.ok(packed.bytes.equals(drawn.bytes));
});
