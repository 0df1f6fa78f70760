// What the Save menu gives, opened by the programs that read the command's files.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import validator from "gltf-validator";
import { Raycaster, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { follow, hashOf, press, problemOf, settled, type, usePages } from "./browser.js";
import { runLine } from "./command.js";
import { choose, copied, download, menuOf, openMenu, report, saved } from "./saving.js";

const pageTest = usePages();
const folder = mkdtempSync(join(tmpdir(), "migung-export-"));
after(() => rmSync(folder, { recursive: true }));

const SEED = "4";
const SMALL = "map.width=40&map.height=26&rooms.count=7";
const TERRAIN = "terrain.moss.color=%23206020&terrain.moss.place=patch";
const CELLAR = `${SMALL}&floors.count=2&doors.secret_share=0.5&locks.count=1&${TERRAIN}`;
const MARKUP = `<b>"A" & 'b'</b>`;
const NOTED = new URLSearchParams({
  edition: "2",
  title: `Tomb ${MARKUP}`,
  "prefab.cell.map": "#######\n#.#.#.#\n#+#+#+#\n#B.B..#\n#######",
  "prefab.cell.min": "1",
  "prefab.cell.markers.B": "<i>rat",
  "prefab.cell.title": "The <cells>",
  "prefab.cell.note": `Damp.\n${MARKUP}`,
  "flow.way.map": "start[key] ---|lock| hub ---|lock gold| exit\nhub --- vault[key gold] --> start",
  "flow.way.note.hub": "A draught blows here.",
})
  .toString()
  .replaceAll("+", "%20");

const linkTo = (code) => `#${code}&seed=${SEED}`;
const read = (path) => readFileSync(join(folder, path));
const sizeOf = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

function run(program, args, options = {}) {
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
  const settings = { XDG_RUNTIME_DIR: folder, XDG_CONFIG_HOME: folder };
  const usual = { cwd: folder, env: { ...env, ...settings }, maxBuffer: 1 << 28, stdio: "pipe" };
  return execFileSync(program, args, { ...usual, ...options });
}

const migung = (...args) =>
  run(fileURLToPath(new URL("../../build/migung", import.meta.url)), args);
const command = (code, ...args) => migung("generate", "--code", code, "--seed", SEED, ...args);
const dungeonOf = (code) => JSON.parse(command(code, "--format", "json"));

/** A function from a tile to the colour at a point of it, as netpbm reads the picture. */
function colorsOf(png, { width }) {
  const pixels = run("pngtopam", [], { input: png });
  const [across, down] = sizeOf(png);
  const tile = across / width;
  const start = pixels.length - 3 * across * down;
  return ({ x, y }, within = 0.5) => {
    const [left, top] = [x, y].map((place) => Math.floor((place + within) * tile));
    const at = start + 3 * (top * across + left);
    return `#${pixels.toString("hex", at, at + 3)}`;
  };
}

const [ROCK, WALL, DOOR, EXIT] = ["#1a1f2b", "#4b566e", "#b4642a", "#db3a47"];

async function tickPlayers(page) {
  await openMenu(page);
  await press(page, page.getByLabel("Players' copy"));
}

async function checkJson(page) {
  const path = await saved(page, "Dungeon");
  assert.equal(readFileSync(path, "utf8"), String(command(CELLAR, "--format", "json")));
  await (await download(page, "Dungeon")).saveAs(join(folder, "level.json"));
  migung("check", "level.json");
}

async function checkTiled(page) {
  run("unzip", ["-o", await saved(page, "Tiled map")]);
  assert.equal(JSON.parse(read("dungeon-4-floor-1.tmj")).width, 40);
  command(CELLAR, "--floor", "2", "-o", "own.tmj");
  const [ours, own] = ["dungeon-4-floor-2", "own"].map((name) => {
    run("tiled", ["--export-map", "json", `${name}.tmj`, "read.json"]);
    run("tmxrasterizer", ["--hide-layer", "terrain", `${name}.tmj`, "drawn.png"]);
    return {
      layers: JSON.parse(read("read.json")).layers,
      picture: run("pngtopam", ["drawn.png"]),
    };
  });
  assert.deepEqual(ours.layers, own.layers);
  assert.ok(ours.picture.equals(own.picture), "Tiled draws it as it does the command's");

  // The marks on terrain are not the command's to the pixel, but its colour is.
  run("tmxrasterizer", ["--show-layer", "terrain", "dungeon-4-floor-2.tmj", "moss.png"]);
  const { data, width } = ours.layers.find(({ name }) => name === "terrain");
  const first = data.findIndex(Boolean);
  const tile = { x: first % width, y: Math.floor(first / width) };
  assert.equal(colorsOf(read("moss.png"), { width })(tile, 0.1), "#206020");
}

async function checkModel(page) {
  const bytes = new Uint8Array(readFileSync(await saved(page, "3D model")));
  const { issues, info } = await validator.validateBytes(bytes, { maxIssues: 0 });
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity <= 1),
    [],
  );
  assert.equal(info.extensionsUsed, undefined);

  // Node cannot decode pictures. The validator has read them.
  const blankTextures = () => ({ name: "blank", loadTexture: async () => new Texture() });
  const { scene } = await new GLTFLoader().register(blankTextures).parseAsync(bytes.buffer, "");
  scene.updateMatrixWorld();
  const heightAt = (part, { x, y }) => {
    const ray = new Raycaster(new Vector3(2 * x + 1, 9, 2 * y + 1), new Vector3(0, -1, 0));
    return ray.intersectObject(scene.getObjectByName(part))[0].point.y.toFixed(2);
  };
  const { markers, doors } = dungeonOf(CELLAR).floors[1];
  assert.deepEqual(
    scene.getObjectByName("markers").children.map((node) => [node.userData.kind, ...node.position]),
    markers.map(({ kind, x, y }) => [kind, 2 * x + 1, 0, 2 * y + 1]),
  );
  assert.equal(Math.abs(heightAt("surfaces", doors[0])), 0);
  assert.equal(
    heightAt(
      "doors",
      doors.find(({ kind }) => kind === "secret"),
    ),
    "3.00",
  );
}

pageTest.onBoth(
  "JSON, Tiled and GLB are read as the command's are",
  linkTo(CELLAR),
  async (page, { requests }) => {
    assert.deepEqual(
      requests.filter((url) => /menu|tiled|glb/.test(url)),
      [],
    );
    await page.getByLabel("Floor", { exact: true }).selectOption({ index: 1 });
    await settled(page);
    await tickPlayers(page); // which is not for these
    await checkJson(page);
    await checkTiled(page);
    await checkModel(page);
  },
);

pageTest.onBoth(
  "the tabletop file and the players' picture keep secrets",
  linkTo(CELLAR),
  async (page) => {
    await page.getByLabel("Floor", { exact: true }).selectOption({ index: 1 });
    await settled(page);
    const dungeon = dungeonOf(CELLAR);
    const { doors, markers, rooms } = dungeon.floors[1];
    const exit = markers.find(({ kind }) => kind === "exit");
    const secrets = doors.filter(({ kind }) => kind === "secret");
    assert.ok(secrets.length > 0);

    const ours = JSON.parse(readFileSync(await saved(page, "Tabletop")));
    const own = JSON.parse(command(CELLAR, "--floor", "2", "--format", "uvtt", "--tile-size", "1"));
    own.resolution.pixels_per_grid = 100;
    assert.deepEqual({ ...ours, image: "" }, { ...own, image: "" });
    assert.equal(await report(page), "Saved dungeon-4-floor-2.uvtt");
    const image = Buffer.from(ours.image, "base64");
    assert.deepEqual(sizeOf(image), [4000, 2600]);
    const onTable = colorsOf(image, dungeon);
    for (const door of secrets) assert.equal(onTable(door, 0.3), WALL);
    assert.equal(
      onTable(
        doors.find(({ kind }) => kind === "locked"),
        0.6,
      ),
      DOOR,
    );

    const master = colorsOf(readFileSync(await saved(page, "Picture")), dungeon);
    await tickPlayers(page);
    const file = await download(page, "Picture");
    assert.equal(file.suggestedFilename(), "players-floor-2.png");
    const players = colorsOf(readFileSync(await file.path()), dungeon);
    const handout = JSON.parse(readFileSync(await saved(page, "Tabletop")));
    const playersTable = colorsOf(Buffer.from(handout.image, "base64"), dungeon);
    assert.deepEqual(
      [master, onTable, players, playersTable].map((at) => at(exit, 0.8) === EXIT),
      [true, true, false, false],
    );
    const rows = String(command(CELLAR, "--floor", "2", "--players", "--legend", "never")).split(
      "\n",
    );
    const middles = rooms.map(({ x, y, w, h }) => ({ x: x + (w >> 1), y: y + (h >> 1) }));
    const isHidden = middles.map(({ x, y }) => (rows[y]?.[x] ?? " ") === " ");
    assert.ok(isHidden.includes(true));
    for (const at of [players, playersTable])
      assert.deepEqual(
        middles.map((middle) => at(middle) === ROCK),
        isHidden,
      );
  },
);

/** Prints, and gives the text of each page as poppler reads it. */
async function printed(page) {
  await choose(page, "Print");
  assert.equal(await report(page), "Sent to print");
  await page.pdf({ path: join(folder, "page.pdf"), preferCSSPageSize: true });
  return pagesOf("page.pdf");
}

function pagesOf(pdf) {
  const pages = String(run("pdftotext", ["-raw", pdf, "-"]))
    .split("\f")
    .slice(0, -1);
  return pages.map((text) => text.replace(/\s+/g, " ").trim());
}

/** Each entry of the key on the page is, word for word, in both PDFs. */
async function checkKey(page, code) {
  const ours = (await printed(page)).join(" ");
  command(code, "-o", "own.pdf");
  const own = pagesOf("own.pdf").join(" ");
  const entries = await page
    .locator("#printout .entry")
    .evaluateAll((all) =>
      all.map((entry) => [...entry.querySelectorAll("p")].map((line) => line.textContent)),
    );
  const rooms = dungeonOf(code).floors.flatMap((floor) => floor.rooms);
  assert.ok(entries.length > rooms.length);
  const bare = (text) => text.replace(/\s/g, "");
  for (const entry of entries.map((lines) => lines.join(" ")))
    for (const text of [ours, own])
      assert.ok(bare(text).includes(bare(entry)), `${entry}\n${text}`);
  return ours;
}

pageTest.onBoth(
  "the print has the command's key, and the players' has none",
  linkTo(NOTED),
  async (page) => {
    await page.evaluate(() => (globalThis.print = () => {}));
    const text = await checkKey(page, NOTED);
    for (const words of [
      `Tomb ${MARKUP}, seed 4`,
      "The <cells>",
      `Damp. ${MARKUP}`,
      "A draught blows here.",
      "<i>rat (2)",
      "Inner door (3).",
    ])
      assert.ok(text.includes(words), `${words}\n${text}`);
    assert.doesNotMatch(text, /Copy link/);

    await follow(page, linkTo(CELLAR));
    assert.match(
      await checkKey(page, CELLAR),
      /Floor 1 of 2.*lock A.*Floor 2 of 2.*secret door to/,
    );
    await tickPlayers(page);
    const pages = await printed(page);
    assert.equal(pages.length, 2);
    for (const each of pages) assert.doesNotMatch(each, /seed|secret|exit|key|lock|room/);
    await follow(page, linkTo(NOTED));
    const [only, ...more] = await printed(page);
    assert.deepEqual(more, []);
    assert.ok(only.startsWith(`Tomb ${MARKUP} Floor 1 of 1`), only);
    assert.doesNotMatch(only, /seed|Damp|draught|rat|exit|gold/);
  },
);

pageTest.onBoth(
  "while an error shows, a copy or a save is the level in view, and says so",
  linkTo(SMALL),
  async (page) => {
    const [hash, link] = [await hashOf(page), page.url()];
    // The first does not fit the map, and the second is wrong in itself.
    for (const [key, text] of [
      ["rooms.count", "300"],
      ["map.width", "9000"],
    ]) {
      await type(page, key, text);
      await page.keyboard.press("Enter");
      await settled(page);
      assert.notEqual(await problemOf(page), "");
      assert.equal(await copied(page, "Copy link"), link);
      assert.match(await report(page), /the level in view/);
    }
    assert.equal(runLine(await copied(page, "Copy command")).hash, hash);
    const recipe = await saved(page, "Recipe");
    assert.match(await report(page), /^Saved recipe.yaml\s+This is the level in view/);
    assert.equal(
      JSON.parse(migung("generate", recipe, "--seed", SEED, "--format", "json")).hash,
      hash,
    );
  },
);

const LONG = "preset=temple&map.width=1100&map.height=60";
const CROWDED = "map.width=180&map.height=140&spawn.trap.count=6000";

pageTest.onBoth(
  "a long or crowded picture has every door and marker",
  linkTo(LONG),
  async (page) => {
    const long = dungeonOf(LONG);
    const onLong = colorsOf(readFileSync(await saved(page, "Picture")), long);
    assert.equal(await report(page), "Saved dungeon-4-floor-1.png");
    const doors = long.floors[0].doors.filter(({ kind }) => kind === "door");
    assert.ok(doors.length > 0);
    for (const door of doors) assert.equal(onLong(door), DOOR);

    await follow(page, linkTo(CROWDED));
    const crowded = dungeonOf(CROWDED);
    const onCrowded = colorsOf(readFileSync(await saved(page, "Picture")), crowded);
    const traps = crowded.floors[0].markers.filter(({ kind }) => kind === "trap");
    assert.equal(traps.length, 6000);
    const isInk = (color) => color < "#60";
    assert.deepEqual(
      traps.filter((trap) => !isInk(onCrowded(trap, 0.85))),
      [],
    );
  },
);

pageTest(
  "the menu is worked by keys, and a file that falls short says so",
  linkTo("map.width=2000&map.height=12&rooms.count=4"),
  async (page) => {
    await page.locator("#save").press("Enter");
    await menuOf(page).waitFor();
    await page.keyboard.press("Escape");
    await menuOf(page).waitFor({ state: "hidden" });
    await page.keyboard.press("Enter");
    await menuOf(page).waitFor();
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Enter");
    assert.match(await report(page), /\.png\s+A map this large gets 8 pixels a tile/);
    const { resolution } = JSON.parse(readFileSync(await saved(page, "Tabletop")));
    assert.equal(resolution.pixels_per_grid, 8);
    assert.match(await report(page), /8 pixels a tile, as 100 do not fit/);
  },
);
