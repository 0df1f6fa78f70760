// What goes into the page and comes out of it, against the command.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { follow, hashOf, pick, pixels, problemOf, set, settled, usePages } from "./browser.js";
import { generate, runLine, presets } from "./command.js";
import { copied, saved } from "./saving.js";

const pageTest = usePages();
const LARGEST_SEED = "18446744073709551615";

async function assertExportsAgree(page, seed) {
  assert.equal(await problemOf(page), "");
  const hash = await hashOf(page);
  assert.equal(generate([await saved(page, "Recipe"), "--seed", seed]).hash, hash);
  assert.equal(runLine(await copied(page, "Copy command")).hash, hash);
}

/** Runs in the page, and so waits for no frame between two seeds. */
async function hashesOfSeeds(box, seeds) {
  const { document, InputEvent, KeyboardEvent, MutationObserver } = globalThis;
  const stage = document.querySelector("main");
  const hashes = [];
  for (const seed of seeds) {
    box.value = seed;
    box.dispatchEvent(new InputEvent("input"));
    box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    while (stage.ariaBusy === "true")
      await new Promise((done) => new MutationObserver(done).observe(stage, { attributes: true }));
    hashes.push(document.querySelector("#hash").textContent);
  }
  return hashes;
}

pageTest(
  "every preset has the command's hashes, and so has its YAML",
  "",
  async (page) => {
    const seeds = ["0", "42", "9007199254740993", LARGEST_SEED];
    assert.deepEqual(await page.locator("#presets button").allTextContents(), presets);
    for (const preset of presets) {
      await page.locator(`#presets [value="${preset}"]`).dispatchEvent("click");
      const hashes = seeds.map((seed) => generate(["--preset", preset, "--seed", seed]).hash);
      assert.deepEqual(await page.locator("#seed").evaluate(hashesOfSeeds, seeds), hashes, preset);
      await assertExportsAgree(page, LARGEST_SEED);
    }
  },
  // The fewer pixels are drawn, the sooner it ends.
  { viewport: { width: 640, height: 500 } },
);

pageTest("every key has a control, and a slider redraws as it moves", "#seed=1", async (page) => {
  for (const [key, value] of Object.entries(generate(["--seed", "1"]).recipe)) {
    const field = page.getByLabel(key, { exact: true });
    const isBoolean = value === "true" || value === "false";
    const shown = isBoolean ? String(await field.isChecked()) : await field.inputValue();
    assert.equal(shown, value === "none" ? "" : value, key);
  }
  await assertExportsAgree(page, "1");

  const before = await pixels(page, "ground");
  const { x, y, width, height } = await page.getByLabel("map.width slider").boundingBox();
  await page.mouse.move(x + width / 3, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
  assert.notEqual(await pixels(page, "ground"), before);
  const tiles = await page.getByLabel("map.width", { exact: true }).inputValue();
  assert.equal(await hashOf(page), generate(["--set", `map.width=${tiles}`, "--seed", "1"]).hash);
});

pageTest("the address keeps the edits and the whole seed", "#preset=crypt", async (page) => {
  await set(page, "corridors.loops", "0.45");
  await set(page, "locks.count", "0");
  await page.getByLabel("Previous seed").click();
  const fragment = `#preset=crypt&corridors.loops=0.45&locks.count=0&seed=${LARGEST_SEED}`;
  await page.waitForURL(({ hash }) => hash === fragment);
  assert.equal(await copied(page, "Copy link"), page.url());
  const hash = await hashOf(page);
  await page.reload();
  await settled(page);
  assert.equal(await hashOf(page), hash);
});

pageTest("a prefab is placed as it is typed, under any name", "#seed=5", async (page) => {
  await pick(page, "Prefabs");
  for (const name of [`it's "$HOME" & 보물 #1: 50%+`, "null", "007", "<<"]) {
    await page.getByLabel("The name of a new prefab").fill(name);
    await page.getByText("Add a prefab").click();
    await set(page, `prefab.${name}.map`, "  ##+##\n ##...#\n #..B.#\n ######");
    assert.match(await problemOf(page), /markers\.B/);
    await set(page, `prefab.${name}.markers.B`, "true");
    assert.match(await page.locator("#placed").textContent(), /^Placed in [1-9]/);
    await assertExportsAgree(page, "5");
  }
  assert.ok((await page.locator("#legend li").allTextContents()).includes("true"));
});

const tiered = "#edition=2&floors.count=2&tier.deep.floors=2..&tier.deep.rooms.count=5&seed=4";
pageTest("a tier outlasts edits, is exported, and can be removed", tiered, async (page) => {
  await set(page, "corridors.loops", "0.4");
  assert.equal(await page.getByLabel("tier.deep.rooms.count", { exact: true }).inputValue(), "5");
  await page.getByLabel("Floor", { exact: true }).selectOption("Floor 2");
  await settled(page);
  assert.match(await page.locator("#summary").textContent(), / 5 rooms/);
  await assertExportsAgree(page, "4");

  await page.getByRole("button", { name: "Remove", exact: true }).click();
  await settled(page);
  const plain = "edition=2&floors.count=2&corridors.loops=0.4";
  assert.equal(await hashOf(page), generate(["--code", plain, "--seed", "4"]).hash);
});

pageTest("a deep floor has its number, and a point can be cleared", "#edition=2", async (page) => {
  await set(page, "floors.first", "40");
  assert.equal(await page.getByLabel("Floor", { exact: true }).inputValue(), "Floor 40");
  const before = await hashOf(page);
  await set(page, "floors.entry", "20,15");
  assert.notEqual(await hashOf(page), before);
  await assertExportsAgree(page, "0");
  await set(page, "floors.entry", "");
  assert.equal(await hashOf(page), before);
});

pageTest("a preset's own rule can be removed", "#preset=temple&seed=2", async (page) => {
  const before = await hashOf(page);
  await pick(page, "Spawns");
  await page.getByLabel("The spawn rule to edit").selectOption("gem");
  await page.getByRole("button", { name: "Remove" }).click();
  await settled(page);
  assert.notEqual(await hashOf(page), before);
  await assertExportsAgree(page, "2");
});

pageTest("what is wrong or cannot fit keeps the last map", "#preset=crypt", async (page) => {
  const before = await pixels(page, "ground");
  for (const [key, value, message, mended] of [
    ["map.width", "wide", /map\.width/, "64"],
    ["Seed", "18446744073709551616", /from 0 to 18446744073709551615/, "0"],
    ["map.height", "12", /rooms\.count|prefab/, "46"],
  ]) {
    await set(page, key, value);
    assert.match(await problemOf(page), message);
    assert.equal(await pixels(page, "ground"), before);
    await set(page, key, mended);
    assert.equal(await problemOf(page), "");
  }
  await set(page, "rooms.count", "900");
  await page.getByLabel("Floor", { exact: true }).selectOption("Floor 2");
  assert.notEqual(await pixels(page, "ground"), before);
  assert.match(await problemOf(page), /rooms\.count/);
});

pageTest("markup in a link stays text", "", async (page) => {
  const markup = "<b id=intruder>bold</b><img src=x>";
  const escaped = encodeURIComponent(markup);
  const prefab = `prefab.${escaped}`;
  await follow(
    page,
    `spawn.${escaped}.count=3&${prefab}.map=${encodeURIComponent("#####\n#...#\n#...#\n#####")}&${prefab}.min=1`,
  );
  assert.ok((await page.locator("#legend li").allTextContents()).includes(markup));
  await pick(page, "Prefabs");
  await page.getByLabel(`prefab.${markup}.min`, { exact: true }).focus();
  assert.ok((await page.locator("#help").textContent()).includes(markup));
  assert.equal(await page.locator("#intruder").count(), 0);

  for (const fragment of [`${escaped}=1`, `preset=${escaped}`, `map.width=${escaped}`]) {
    await follow(page, fragment);
    assert.match(await problemOf(page), /^This link cannot be read.*<b id=intruder>/);
    assert.equal(await page.locator("#intruder").count(), 0);
  }
});

const hugeMap = "#map.width=8192&map.height=8192&floors.count=4";
pageTest("a link to a huge map is refused, and the page goes on", hugeMap, async (page) => {
  assert.match(await problemOf(page), /268,435,456 tiles.*stops at 4,194,304/);
  await follow(page, "map.width=1000&map.height=1000&spawn.dust.density=1");
  assert.match(await problemOf(page), /rooms and markers/);
  await follow(page, "map.width=2048&map.height=2048");
  assert.equal(await problemOf(page), "");
  assert.match(await page.locator("#summary").textContent(), /^2048 × 2048/);
  // This one is slow to make, and is not waited for.
  await page.getByLabel("corridors.loops", { exact: true }).fill("1");
  await page.getByRole("button", { name: "tower" }).click();
  await settled(page);
  assert.equal(await hashOf(page), generate(["--preset", "tower", "--seed", "0"]).hash);
});

pageTest("the picture is the whole floor", "#seed=3", async (page) => {
  const picture = await readFile(await saved(page, "Picture"));
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
  assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [80 * 24, 50 * 24]);
  await set(page, "Seed", "4");
  assert.ok(!picture.equals(await readFile(await saved(page, "Picture"))));
});

const keep =
  "start[key] ---|lock| hub ---|lock gold| exit\nhub ---|piece=my_piece| vault[key gold] --> start\n";
pageTest(
  "a flow with a piece is typed, shown, linked and exported",
  "#edition=2&seed=7",
  async (page) => {
    await pick(page, "Flows");
    await page.getByRole("button", { name: "Add a flow" }).click();
    await page.getByRole("button", { name: "Add a piece" }).click();
    await set(page, "flow.my_flow.map", keep);
    const legend = await page.locator("#legend li").allTextContents();
    for (const label of ["gold key", "gold lock", "small key", "small lock", "one-way door"])
      assert.ok(legend.includes(label), label);
    await assertExportsAgree(page, "7");

    const hash = await hashOf(page);
    const link = new URL(await copied(page, "Copy link"));
    await follow(page, "seed=1");
    await follow(page, link.hash);
    assert.equal(await hashOf(page), hash);
  },
);

pageTest("terrain and a mask survive in the link and the YAML", "#seed=7", async (page) => {
  await set(page, "map.mask", "._\n..");
  const bare = await pixels(page, "ground");
  await pick(page, "Terrain");
  await page.getByText("Add a terrain").click();
  const green = await pixels(page, "ground");
  await set(page, "terrain.grass.color", "#102030");
  assert.equal(new Set([bare, green, await pixels(page, "ground")]).size, 3);
  assert.ok((await page.locator("#legend li").allTextContents()).includes("grass, cost 2"));
  await assertExportsAgree(page, "7");

  const hash = await hashOf(page);
  const link = await copied(page, "Copy link");
  await follow(page, "#seed=1");
  await follow(page, new URL(link).hash);
  assert.equal(await hashOf(page), hash);
  assert.equal(await page.getByLabel("terrain.grass.color").inputValue(), "#102030");
});
