// The four views, by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { caption, hashOf, pick, pixels, set, settled, usePages } from "./browser.js";
import { generate, runLine } from "./command.js";

const pageTest = usePages();
const link = "#preset=halls&seed=7";
const halls = generate(["--preset", "halls", "--seed", "7"]);
const [floor] = halls.floors;
const DEFAULT_SIZE = { width: 80, height: 50 };

function commandPath(from, to, method) {
  const dungeon = "migung generate --preset halls --seed 7 --format json";
  const query = `--from ${from.x},${from.y} --to ${to.x},${to.y} --method ${method}`;
  const { expanded, cost } = runLine(`${dungeon} | migung path - ${query}`);
  return new RegExp(`closed ${expanded.toLocaleString("en")} cells .* costs ${cost}\\.`);
}

async function pointedTile(page) {
  const [x, y] = (await page.locator("#pointed").textContent()).match(/\d+/g).map(Number);
  return { x, y };
}

/** Where a tile is on the screen while the whole map is in view. */
async function placeOf(page, { x, y }, { width, height } = halls) {
  await settled(page);
  const box = await page.locator("#map").boundingBox();
  const tile = Math.min((box.width - 24) / width, (box.height - 24) / height);
  return [
    box.x + box.width / 2 + (x + 0.5 - width / 2) * tile,
    box.y + box.height / 2 + (y + 0.5 - height / 2) * tile,
  ];
}

pageTest("the wheel zooms about the pointer, and dragging pans", link, async (page) => {
  const whole = await pixels(page, "ground");
  const tile = { x: 20, y: 15 };
  const [x, y] = await placeOf(page, tile);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -300);
  await page.mouse.move(x + 1, y);
  assert.notEqual(await pixels(page, "ground"), whole);
  assert.deepEqual(await pointedTile(page), tile);

  await page.mouse.down();
  await page.mouse.move(x + 150, y + 90, { steps: 3 });
  await page.mouse.up();
  await page.mouse.move(x + 149, y + 90);
  assert.deepEqual(await pointedTile(page), tile);
  await page.getByText("Fit").click();
  assert.equal(await pixels(page, "ground"), whole);
});

pageTest("steps go cut by cut, and end in the finished floor", link, async (page) => {
  await pick(page, "Steps");
  await page.getByLabel("Step", { exact: true }).fill("0");
  await caption(page, /one leaf/);
  await page.getByLabel("Step forward").click();
  const [, first, second] = floor.partition;
  const halves = `${first.w} × ${first.h} and ${second.w} × ${second.h}`;
  await caption(page, new RegExp(`Cut 1 of ${(floor.partition.length - 1) / 2} .* ${halves}`));

  const seen = new Set();
  for (const [stage, pattern] of [
    ["Cuts", /^Cut (\d+) of \1 /],
    ["Rooms", new RegExp(`^Room ${floor.rooms.length} of ${floor.rooms.length} `)],
    ["Corridors", /^Corridor (\d+) of \1 /],
    ["Walls", /^Walls/],
  ]) {
    await page.getByRole("button", { name: stage }).click();
    await caption(page, pattern);
    seen.add(await pixels(page, "ground"));
  }
  assert.equal(seen.size, 4);
});

pageTest(
  "two clicks give the command's path, which spreads by itself",
  link,
  async (page) => {
    await pick(page, "Path");
    await caption(page, /A\* (opens|closes)/);
    const [from, to] = [floor.doors[0], floor.doors.at(-1)];
    await page.mouse.click(...(await placeOf(page, from)));
    await caption(page, /pick the goal/);
    await page.mouse.click(...(await placeOf(page, to)));
    await caption(page, commandPath(from, to, "astar"));
    await pick(page, "Jump points");
    await caption(page, commandPath(from, to, "jps"));
    await page.mouse.click(...(await placeOf(page, from)));
    await page.mouse.click(...(await placeOf(page, { x: 0, y: 0 })));
    await caption(page, /^No path/);
  },
  { reducedMotion: "no-preference" },
);

pageTest("the keyboard reaches the map, moves it and picks a path", link, async (page) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const whole = await pixels(page, "ground");
  await press("Tab", "Enter", "+");
  const zoomed = await pixels(page, "ground");
  await press("ArrowLeft");
  assert.equal(new Set([whole, zoomed, await pixels(page, "ground")]).size, 3);
  await press("0");
  assert.equal(await pixels(page, "ground"), whole);
  assert.equal(await hashOf(page), halls.hash);

  await press(...Array(4).fill("Shift+Tab"), "ArrowRight", "ArrowRight", ...Array(4).fill("Tab"));
  await press("ArrowRight");
  const [from, to] = [floor.doors[2], floor.doors[9]];
  for (const end of [from, to]) {
    const { x, y } = await pointedTile(page);
    await press(...Array(Math.abs(end.x - x)).fill(end.x > x ? "ArrowRight" : "ArrowLeft"));
    await press(...Array(Math.abs(end.y - y)).fill(end.y > y ? "ArrowDown" : "ArrowUp"), "Enter");
  }
  await caption(page, commandPath(from, to, "astar"));
});

const secrets = "edition=2&corridors.loops=1&doors.secret_share=1";
pageTest("secret doors are named, and paths take them when asked", `#${secrets}`, async (page) => {
  assert.ok((await page.locator("#legend li").allTextContents()).includes("secret door"));
  const [level] = generate(["--code", secrets, "--seed", "0"]).floors;
  const door = level.doors.find(({ kind }) => kind === "secret");
  await pick(page, "Path");
  await caption(page, /to find a path/);
  await page.mouse.click(
    ...(await placeOf(
      page,
      level.rooms.find(({ role }) => role === "start"),
      DEFAULT_SIZE,
    )),
  );
  await caption(page, /pick the goal/);
  await page.mouse.click(...(await placeOf(page, door, DEFAULT_SIZE)));
  await caption(page, /^No path.*secret door/);
  assert.match(await page.locator("#pointed").textContent(), /secret door/);
  await page.getByLabel("Use secret doors").check();
  await caption(page, /to find a path/);

  await set(page, "doors.secret_share", "0");
  assert.ok(await page.getByLabel("Use secret doors").isHidden());
});

pageTest("three.js is fetched only for the 3D view, which draws", link, async (page, requests) => {
  const fetchedThree = () => requests.some((url) => url.includes("model-view"));
  assert.ok(!fetchedThree());
  await pick(page, "3D");
  await caption(page, /triangles/);
  assert.ok(fetchedThree());
  const before = await page.locator("#model").screenshot();
  await page.locator("#model").press("ArrowLeft");
  await page.locator("#model").blur();
  await settled(page);
  assert.ok(!before.equals(await page.locator("#model").screenshot()));
  await set(page, "map.width", "5000");
  await caption(page, /tiles in 3D/);
});

pageTest(
  "a phone scrolls only downwards, keeps the map in view, and pinches",
  "#preset=crypt&seed=1",
  async (page) => {
    for (const view of ["Steps", "Path", "Map"]) {
      await pick(page, view);
      assert.equal(await page.locator("html").evaluate((root) => root.scrollWidth), 360);
    }
    await set(page, "locks.count", "1");
    const { x, y, width, height } = await page.locator("#map").boundingBox();
    assert.ok(y >= 0 && y + height < 720 / 2);

    const whole = await pixels(page, "ground");
    const screen = await page.context().newCDPSession(page);
    for (const [type, spread] of [
      ["touchStart", 20],
      ["touchMove", 60],
      ["touchMove", 90],
    ]) {
      const touchPoints = [-spread, spread].map((dx) => ({ x: x + width / 2 + dx, y: y + 99 }));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    assert.notEqual(await pixels(page, "ground"), whole);
  },
  { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true },
);

const CAVES = "#shapes.rectangle=0&shapes.cave=1&doors.arch_share=1";
const MUD = "terrain.mud.place=patch&terrain.mud.count=60&terrain.mud.cost=2";

pageTest("muddy caves show in every view", `${CAVES}&${MUD}&seed=7`, async (page) => {
  const legend = await page.locator("#legend li").allTextContents();
  assert.deepEqual(legend, ["start", "exit", "mud, cost 2"]);
  await pick(page, "Steps");
  await page.locator("#stages").getByText("Walls").click();
  const bare = await pixels(page, "ground");
  await page.locator("#stages").getByText("Terrain").click();
  assert.notEqual(await pixels(page, "ground"), bare);
  await pick(page, "Path");
  await caption(page, /It crosses \d+ tiles? of mud at 2 times the cost/);
  await pick(page, "3D");
  await settled(page);
});
