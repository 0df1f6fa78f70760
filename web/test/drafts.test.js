// No way of typing, clicking or leaving loses work.
import assert from "node:assert/strict";
import { hashOf, pick, press, problemOf, set, settled, type, usePages } from "./browser.js";
import { generate } from "./command.js";

const pageTest = usePages();
const field = (page, label) => page.getByLabel(label, { exact: true });
const valueOf = (page, label) => field(page, label).inputValue();
const addressed = (page, fragment) => page.waitForURL(({ hash }) => hash === fragment);

async function click(page, name) {
  await press(page, page.getByRole("button", { name, exact: true }));
  await settled(page);
}

async function reload(page) {
  await page.reload();
  await settled(page);
}

/** By a finger on a phone, which leaves the focus where it was. */
async function drag(page, label, isPhone) {
  await field(page, label).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await field(page, label).boundingBox();
  const [first, ...rest] = [0.4, 0.5, 0.6].map((part) => ({
    x: x + width * part,
    y: y + height / 2,
  }));
  if (isPhone) {
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", first);
    for (const point of rest) await touch("touchMove", point);
    await touch("touchEnd");
  } else {
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const point of rest) await page.mouse.move(point.x, point.y);
    await page.mouse.up();
  }
  await settled(page);
}

async function assertUncovered(page, label) {
  const box = await field(page, label).boundingBox();
  for (const message of await page.locator(".fault:visible").all()) {
    const { y, height } = await message.boundingBox();
    assert.ok(y >= box.y + box.height || y + height <= box.y, `a message covers ${label}`);
  }
  const isOnTop = await field(page, label).evaluate((node) => {
    const { left, bottom } = node.getBoundingClientRect();
    return node.ownerDocument.elementFromPoint(left + 8, bottom - 8) === node;
  });
  assert.ok(isOnTop, `${label} is hidden`);
}

const crypt = "#preset=crypt&seed=7";
pageTest.onBoth("wrong numbers leave the map and the link as they were", crypt, async (page) => {
  const hash = await hashOf(page);
  await type(page, "rooms.count", "30");
  assert.match(await problemOf(page), /rooms\.count is 30/);
  assert.equal(await hashOf(page), hash);
  await assertUncovered(page, "rooms.count");
  await click(page, "Undo");
  assert.equal(await problemOf(page), "");

  // A slow hand: the prefix is applied in the pause, and then taken back.
  await field(page, "map.width").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("90");
  await settled(page);
  assert.notEqual(await hashOf(page), hash);
  await page.keyboard.type("00\n");
  await type(page, "rooms.count", "30");
  await reload(page);
  assert.match(await problemOf(page), /map\.width is "9000".*rooms\.count is 30/);
  assert.equal(await valueOf(page, "map.width"), "9000");
  assert.equal(await hashOf(page), hash);
  await addressed(page, crypt);
  await click(page, "Copy link");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
});

pageTest.onBoth("a wrong drawing outlasts other edits and a preset", "#seed=5", async (page) => {
  await pick(page, "Prefabs");
  await page.getByRole("button", { name: "Add a prefab" }).dblclick();
  await settled(page);
  assert.equal(await field(page, "The prefab to edit").locator("option").count(), 1);
  const key = "prefab.my_room.map";
  for (const [drawing, place] of [
    ["##+#\n#...\n#..#\n####", /row 2, column 4/],
    ["##+#\n#.?#\n#..#\n####", /row 2, column 3/],
  ]) {
    await set(page, key, drawing);
    await assertUncovered(page, key);
    await click(page, "Next seed");
    assert.equal(await valueOf(page, key), drawing);
    assert.match(await problemOf(page), place);
  }
  const [hash, drawing] = [await hashOf(page), await valueOf(page, key)];
  for (const goBack of [() => click(page, "Undo"), () => page.goBack()]) {
    await click(page, "tower");
    assert.equal(await problemOf(page), "");
    await goBack();
    await page.locator("#hash", { hasText: hash }).waitFor({ state: "attached" });
    assert.equal(await valueOf(page, key), drawing);
  }
});

const gold = "#spawn.gold.count=8..10&seed=1";
pageTest.onBoth("a drag is one step, and keeps a range", gold, async (page, { isPhone }) => {
  await pick(page, "Spawns");
  const key = "spawn.gold.count";
  await field(page, key).focus();
  await drag(page, `${key} slider`, isPhone);
  const low = Number(await valueOf(page, `${key} slider`));
  assert.ok(low > 10);
  assert.equal(await valueOf(page, key), `${low}..${low + 2}`);
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await valueOf(page, key), "8..10");
  assert.ok(await field(page, "Undo").isDisabled());
  await page.keyboard.press("ControlOrMeta+Shift+z");
  assert.equal(await valueOf(page, key), `${low}..${low + 2}`);
});

pageTest.onBoth("a reload keeps the floor and the last edit", crypt, async (page) => {
  await field(page, "Floor").selectOption("Floor 3");
  await addressed(page, `${crypt}&floor=3`);
  await field(page, "Seed").fill("8");
  await reload(page);
  assert.equal(await valueOf(page, "Floor"), "Floor 3");
  assert.equal(await hashOf(page), generate(["--preset", "crypt", "--seed", "8"]).hash);

  await pick(page, "Prefabs");
  const prefabs = field(page, "The prefab to edit");
  await prefabs.selectOption("lich_sanctum");
  assert.match(await page.locator("#placed").textContent(), /floors is 5 and this is floor 3/);
  const count = await prefabs.locator("option").count();
  await page.locator("#prefab-panel").getByRole("button", { name: "Remove" }).dblclick();
  assert.equal(await prefabs.locator("option").count(), count - 1);
});

pageTest("a flow is undone a word at a time", "#edition=2&seed=7", async (page) => {
  await pick(page, "Flows");
  await click(page, "Add a flow");
  await type(page, "flow.my_flow.map", "start --- exit");
  for (const text of ["start ---", "start"]) {
    await page.keyboard.press("ControlOrMeta+z");
    assert.equal(await valueOf(page, "flow.my_flow.map"), text);
  }
});
