// The stage's labels, its picks, its layout, and how it recovers.
import assert from "node:assert/strict";
import {
  caption,
  follow,
  hashOf,
  PHONE,
  pick,
  pixels,
  placeOf,
  pressTile,
  settled,
  usePages,
} from "./browser.js";
import { generate } from "./command.js";

const pageTest = usePages();
const CODE = "map.width=40&map.height=30&floors.count=6";
const dungeon = generate(["--code", CODE, "--seed", "3"]);
const [floor] = dungeon.floors;
const link = `#${CODE}&seed=3`;

const labelOf = (page) => page.locator("#pointed").textContent();

function firstTile({ tiles }, character) {
  const y = tiles.findIndex((row) => row.includes(character));
  return { x: tiles[y].indexOf(character), y };
}

pageTest.onBoth(
  "labels follow a tap and a pan, and picks last",
  link,
  async (page, { isPhone }) => {
    const [wall, stairs] = [firstTile(floor, "#"), firstTile(floor, ">")];
    await pressTile(page, wall, dungeon);
    assert.equal(await labelOf(page), `${wall.x}, ${wall.y} · wall`);
    await pressTile(page, stairs, dungeon);
    assert.match(await labelOf(page), /stairs down/);

    // A resting mouse names what comes under it, and without one the keys aim at the middle.
    const [x, y] = await placeOf(page, isPhone ? { x: 19.5, y: 15 } : stairs, dungeon);
    await page.locator("#map").press("ArrowRight");
    const afterPan = await labelOf(page);
    await page.mouse.move(x + 0.1, y + 0.1);
    assert.doesNotMatch(afterPan, /stairs down/);
    assert.equal(afterPan, await labelOf(page));
    await page.locator("#map").press("0");

    await pick(page, "Path");
    await caption(page, /to find a path/);
    for (const [from, to, message] of [
      [wall, stairs, `^No path: the start \\(${wall.x}, ${wall.y}\\) is blocked by wall\\.`],
      [stairs, wall, `^No path: the goal \\(${wall.x}, ${wall.y}\\) is blocked by wall\\.`],
      [floor.doors[0], floor.doors[1], "to find a path"],
    ]) {
      await pressTile(page, from, dungeon);
      await caption(page, /pick the goal/);
      await pressTile(page, to, dungeon);
      await caption(page, new RegExp(message));
    }
    const [path] = await caption(page, /.*to find a path.*/);
    await pick(page, "Map");
    await pick(page, "Path");
    assert.equal((await caption(page, /.*to find a path.*/))[0], path);

    await pick(page, "Map");
    await page.getByLabel("Floor", { exact: true }).focus();
    for (let presses = 0; presses < 5; presses++) await page.keyboard.press("ArrowDown");
    await settled(page);
    assert.equal(await page.getByLabel("Floor", { exact: true }).inputValue(), "Floor 6");
  },
);

const POND = encodeURIComponent("#######\n#.....#\n#.~~~.#\n#.....#\n#######");
const WET = `map.width=40&map.height=30&prefab.pond.map=${POND}&prefab.pond.min=1&terrain.mud.place=patch&terrain.mud.count=9&terrain.mud.cost=2`;

pageTest.onBoth("water, costly ground and many kinds of marker", `#${WET}`, async (page) => {
  const wet = generate(["--code", WET, "--seed", "0"]);
  await pressTile(page, firstTile(wet.floors[0], "~"), wet);
  assert.match(await labelOf(page), /water/);
  await pick(page, "Path");
  await pick(page, "Jump points");
  await caption(page, /^Jump points need .* A\* closed \d+ cells to find a path/);

  await pick(page, "Map");
  const kinds = ["고블린", "용", "goblin", "orc", "monster", ..."abcdefghijklmnopqrstuvwxyz"];
  await follow(page, kinds.map((kind) => `spawn.${encodeURIComponent(kind)}.count=1`).join("&"));
  const icons = await page
    .locator("#legend canvas")
    .evaluateAll((swatches) => swatches.map((swatch) => swatch.toDataURL()));
  assert.ok(icons.length > kinds.length);
  assert.equal(new Set(icons).size, icons.length);
});

pageTest.onBoth("3D outlives its context, and the worker the network", link, async (page) => {
  await pick(page, "3D");
  await caption(page, /triangles/);
  const model = page.locator("#model");
  const picture = () => settled(page).then(() => model.screenshot());
  const before = await picture();
  await model.evaluate(async (canvas) => {
    const control = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    const event = (name) => new Promise((done) => canvas.addEventListener(name, done));
    control.loseContext();
    await event("webglcontextlost");
    // The context can be restored only once that event is over.
    setTimeout(() => control.restoreContext());
    await event("webglcontextrestored");
  });
  assert.ok(before.equals(await picture()));

  await pick(page, "Map");
  const ground = await pixels(page, "ground");
  await page.context().route("**/*.js", (route) => route.abort("internetdisconnected"));
  // The first worker never answers again, as if its job were endless.
  await page.workers()[0].evaluate(() => (globalThis.onmessage = null));
  await page.getByLabel("Next seed").click();
  await page.getByLabel("Next seed").click();
  assert.notEqual(await pixels(page, "ground"), ground);
  assert.equal(await hashOf(page), generate(["--code", CODE, "--seed", "5"]).hash);
});

/** The controls of the bars that are cut off, or lie on one another. */
function crowdedControls(body) {
  const boxes = [...body.querySelectorAll(":is(#tools, .bar, .player) :is(button, select, label)")]
    .filter((control) => control.checkVisibility())
    .map((control) => [control.textContent, control.getBoundingClientRect()]);
  const overlap = (a, b) =>
    a !== b &&
    a.left + 1 < b.right &&
    b.left + 1 < a.right &&
    a.top + 1 < b.bottom &&
    b.top + 1 < a.bottom;
  const isOut = ({ left, right, bottom }) =>
    left < 0 || right > body.clientWidth || bottom > globalThis.innerHeight;
  return boxes
    .filter(([, box]) => isOut(box) || boxes.some(([, other]) => overlap(box, other)))
    .map(([name]) => name);
}

async function checkLayouts(page, sizes) {
  for (const view of await page.locator("#mode label").allTextContents()) {
    await pick(page, view);
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      const where = `${view} at ${width} × ${height}`;
      const screen = await page.locator(".screen").boundingBox();
      assert.ok(screen.height >= 170 && screen.y + screen.height <= height, where);
      assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth), width, where);
      assert.deepEqual(await page.locator("body").evaluate(crowdedControls), [], where);
    }
  }
}

pageTest("every view has a map in a narrow window", link, (page) =>
  checkLayouts(page, [
    [821, 700],
    [940, 700],
  ]),
);

pageTest(
  "every view has a map on a phone, either way up",
  link,
  (page) =>
    checkLayouts(page, [
      [844, 390],
      [390, 844],
    ]),
  PHONE,
);
