// Keeping rooms and rolling the rest, against the library and the command.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { load } from "migung";
import { hashOf, pick, pixels, press, pressTile, settled, usePages } from "./browser.js";
import { generate } from "./command.js";

const pageTest = usePages();
const migung = await load();
const link = "#preset=classic&seed=7";
const level = migung.generate({ preset: "classic" }, 7);
const [floor] = level.floors;

const folder = mkdtempSync(join(tmpdir(), "migung-keep-"));
after(() => rmSync(folder, { recursive: true }));
const file = join(folder, "level.json");
writeFileSync(file, migung.writeDungeon(level));

const button = (page, name) => page.getByRole("button", { name, exact: true });
const note = (page, text) => page.locator("#keep-note", { hasText: text }).waitFor();
const middleOf = ({ x, y, w, h }) => ({ x: x + (w >> 1), y: y + (h >> 1) });

function tilesOf(on, { x, y, w, h }) {
  const rows = on
    .toString()
    .split("\n")
    .slice(y, y + h);
  return rows.map((row) => row.slice(x, x + w));
}

/** The dungeon that the address stands for, once it names this seed. */
async function linked(page, seed) {
  await page.waitForURL(new RegExp(`&seed=${seed}$`));
  return migung.generate(new URL(page.url()).hash.slice(1).replace(/&seed=\d+$/, ""), seed);
}

async function nextSeed(page, seed) {
  await press(page, button(page, "Next seed"));
  await settled(page);
  const dungeon = await linked(page, seed);
  assert.equal(await hashOf(page), dungeon.hash);
  return dungeon;
}

pageTest.onBoth("kept rooms stay while the rest is rolled", link, async (page) => {
  await press(page, button(page, "Keep rooms"));
  await note(page, "Pick the rooms");
  const bare = await pixels(page, "overlay");
  for (const room of [4, 2, 1, 2]) await pressTile(page, middleOf(floor.rooms[room]), level);
  await note(page, "Keeping rooms 2 and 5.");
  assert.notEqual(await pixels(page, "overlay"), bare);
  assert.equal(await hashOf(page), level.hash);
  assert.ok(page.url().endsWith(link));

  const hashes = new Set([level.hash]);
  let rolled;
  for (const seed of [8, 9, 10]) {
    rolled = await nextSeed(page, seed);
    hashes.add(rolled.hash);
    for (const room of [floor.rooms[1], floor.rooms[4]])
      assert.deepEqual(tilesOf(rolled.floors[0], room), tilesOf(floor, room));
    const command = generate(["--from", file, "--keep", "2,5", "--seed", String(seed)]);
    assert.equal(command.hash, rolled.hash);
  }
  assert.equal(hashes.size, 4);

  await page.reload();
  await note(page, /Keeping rooms \d+ and \d+\.$/);
  await press(page, button(page, "Keep rooms"));
  await pressTile(page, middleOf(floor.rooms[1]), level);
  await note(page, /Keeping room \d+\./);
  const { rooms } = (await nextSeed(page, 11)).floors[0];
  assert.deepEqual(
    rooms.flatMap(({ prefab }) => prefab ?? []),
    ["kept_2"],
  );
});

pageTest("a room is pinned by keys, and Seeds, Roll and Undo keep it", link, async (page) => {
  await button(page, "Keep rooms").press("Enter");
  await note(page, "Pick the rooms");
  for (let presses = 0; !/room/.test(await page.locator("#pointed").textContent()); presses++) {
    assert.ok(presses < 12);
    await page.keyboard.press("ArrowLeft");
  }
  await page.keyboard.press("Enter");
  await note(page, /Keeping room \d+\./);
  const room = /\d+/.exec(await page.locator("#keep-note").textContent())[0];
  const hashFor = (seed) => generate(["--from", file, "--keep", room, "--seed", seed]).hash;

  await pick(page, "Seeds");
  await page.locator(".seed-card:enabled", { hasText: "Seed 8" }).press("Enter");
  await settled(page);
  assert.equal(await hashOf(page), hashFor("8"));

  await button(page, "Undo").click();
  await note(page, `Keeping room ${room}. The link changes`);
  assert.equal(await hashOf(page), level.hash);
  await page.evaluate(() => {
    globalThis.crypto.getRandomValues = (seeds) => seeds.fill(12n);
  });
  await button(page, "Roll the rest").press("Enter");
  assert.equal((await linked(page, 12)).hash, hashFor("12"));
});
