// Play, by keys and by touch. The library's own routes say where to go.
import assert from "node:assert/strict";
import { load } from "migung";
import { caption, follow, pick, pixels, press, settled, usePages } from "./browser.js";

const pageTest = usePages();
const migung = await load();

const small = migung.recipe({
  edition: 2,
  map: { width: 44, height: 30 },
  "floors.count": 2,
  "flow.trial.map": ["start[key] ---|lock| hall --> exit", "start -.- vault"].join("\n"),
});
const SEED = 1;
const smallLink = `#${small.code}&seed=${SEED}`;
const dungeon = migung.generate(small, SEED);
const [top, bottom] = dungeon.floors;
const doorOf = (kind) => top.doors.find((door) => door.kind === kind);
const outwards = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const keysByStep = [
  ["q", "ArrowUp", "e"],
  ["a", undefined, "ArrowRight"],
  ["End", "s", "PageDown"],
];

/** The tile of its room that a door opens on. */
function inside({ x, y, facing }) {
  return { x: x - outwards[facing][0], y: y - outwards[facing][1], floor: 0 };
}

async function walkByKeys(page, places) {
  for (const [index, to] of places.slice(1).entries()) {
    const from = places[index];
    if (to.floor === from.floor)
      await page.keyboard.press(keysByStep[to.y - from.y + 1][to.x - from.x + 1]);
  }
}

/** Moves the player by pressing tiles, and knows where they stand. */
class Walker {
  at = top.start;

  constructor(page, isPhone) {
    Object.assign(this, { page, isPhone });
  }

  async press({ x, y }) {
    const box = await this.page.locator("#map").boundingBox();
    const tile = this.isPhone ? 22 : 30;
    const place = [
      box.x + box.width / 2 + (x - this.at.x) * tile,
      box.y + box.height / 2 + (y - this.at.y) * tile,
    ];
    await (this.isPhone ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
  }

  /** By the farthest tile of the route that is in sight, time after time. */
  async goTo(goal, options = {}) {
    const { places, found } = dungeon.findRoute(this.at, goal, options);
    assert.ok(found);
    while (places.length > 1) {
      const sight = dungeon.floors[this.at.floor].sightGrid();
      sight.set(this.at.x, this.at.y, 1);
      const isSeen = (place) =>
        place.floor === this.at.floor && sight.lineOfSight(this.at, place, { radius: 4 });
      const next = places.findLastIndex(isSeen);
      if (next > 0) await this.press(places[next]);
      places.splice(0, Math.max(1, next));
      [this.at] = places;
    }
  }
}

async function start(page) {
  await pick(page, "Play");
  await caption(page, /Find the exit/);
  await settled(page);
}

const held = (page) => page.locator("#held li").allTextContents();
const whereabouts = (page) => page.locator("#whereabouts").textContent();
const button = (page, name) => page.getByRole("button", { name, exact: true });

pageTest(
  "a flow preset is played to its exit by keys",
  "#preset=hub&seed=7",
  async (page, requests) => {
    const { places } = migung.generate({ preset: "hub" }, 7).walkThrough();
    assert.ok(!requests.some((url) => url.includes("play-view")));
    await start(page);
    await walkByKeys(page, places);
    await caption(page, /You reach the exit/);
    assert.deepEqual(await held(page), ["gold key"]);
    const figures = await page.locator("#ending").textContent();
    assert.match(figures, new RegExp(`Walked${places.length - 1} steps.*Keys1 of 1`));

    await button(page, "Play again").click();
    assert.equal(await whereabouts(page), "0 steps");
    assert.deepEqual(await held(page), []);
  },
);

pageTest.onBoth(
  "locks, one-way doors and stairs obey their rules",
  smallLink,
  async (page, { isPhone }) => {
    const walker = new Walker(page, isPhone);
    const key = top.markers.find(({ kind }) => kind === "key");
    const [lock, oneWay] = [doorOf("locked"), doorOf("one_way")];
    await start(page);
    const props = [{ ...key, cost: 0 }];
    const { places } = dungeon.findRoute(top.start, { ...lock, floor: 0 }, { props });
    await walker.goTo(places.at(-2), { props });
    await walker.press(lock);
    await caption(page, /It is locked. You need a small key/);

    await walker.goTo(key);
    assert.deepEqual(await held(page), ["small key"]);
    await walker.goTo({ ...lock, floor: 0 });
    await caption(page, /You unlock the door with a small key/);
    assert.deepEqual(await held(page), []);

    await walker.goTo(inside(oneWay));
    await walker.press(oneWay);
    await caption(page, /You know no way there/);
    await walkByKeys(page, [walker.at, { ...oneWay, floor: 0 }]);
    await caption(page, /only the other way/);

    await walker.goTo(bottom.start);
    await caption(page, /You go down to floor 2/);
    await walker.press(bottom.start);
    await caption(page, /You go up to floor 1/);

    const before = await whereabouts(page);
    await pick(page, "Map");
    await pick(page, "Play");
    await caption(page, /You go up to floor 1/);
    assert.equal(await whereabouts(page), before);
    await follow(page, `#${small.code}&seed=${SEED + 1}`);
    await caption(page, /Find the exit/);
  },
);

pageTest.onBoth(
  "a secret door is a wall until it is searched for",
  smallLink,
  async (page, { isPhone }) => {
    const walker = new Walker(page, isPhone);
    const secret = top.doors.find(({ kind, room }) => kind === "secret" && room === top.start.room);
    const label = () => page.locator("#pointed").textContent();
    await start(page);
    await walker.goTo(inside(secret));
    await walker.press(secret);
    await caption(page, /You know no way there/);
    assert.equal(await label(), `${secret.x}, ${secret.y} · wall`);
    assert.doesNotMatch(await page.locator("main").innerText(), /secret/i);
    const before = await whereabouts(page);
    await walkByKeys(page, [walker.at, { ...secret, floor: 0 }]);
    assert.equal(await whereabouts(page), before);

    const walled = await pixels(page, "ground");
    await (isPhone ? press(page, button(page, "Search")) : page.keyboard.press("f"));
    await caption(page, /You find a secret door/);
    assert.notEqual(await pixels(page, "ground"), walled);
    await walker.press(secret);
    assert.notEqual(await whereabouts(page), before);
    await press(page, button(page, "Search"));
    await caption(page, /find nothing/);
  },
);
