// The flow editor, the brush, tiers and folds.
import assert from "node:assert/strict";
import {
  follow,
  hashOf,
  pick,
  pixels,
  press,
  pressTile,
  problemOf,
  set,
  settled,
  type,
  usePages,
} from "./browser.js";
import { generate } from "./command.js";

const pageTest = usePages();
const codeOf = (keys) => new URLSearchParams(keys).toString().replaceAll("+", "%20");
const fieldOf = (page, key) => page.getByLabel(key, { exact: true });
const textOf = (page, key) => fieldOf(page, key).inputValue();
const button = (page, name) => page.getByRole("button", { name, exact: true });
const labelsOf = (figures) => figures.evaluateAll((all) => all.map((each) => each.ariaLabel));

async function assertMakes(page, keys) {
  await settled(page);
  assert.equal(await problemOf(page), "");
  assert.equal(await hashOf(page), generate(["--code", codeOf(keys), "--seed", "0"]).hash);
}

/** The row and, in a drawing, the column of the error's mark in a key's text. */
function markIn(page, key) {
  return fieldOf(page, key).evaluate(({ previousElementSibling: copy }) => {
    const mark = copy.querySelector(".error-mark");
    const row = [...copy.children].findIndex((line) => line.contains(mark));
    return [row + 1, mark.previousSibling?.length + 1];
  });
}

const FLOW = [
  "start ---|1| 광장 ---|lock gold| exit[boss]",
  "광장 ---|piece=way| constructor[key gold] --> start",
  "광장 -.- vault",
].join("\n");
const flowKeys = {
  edition: 2,
  "map.width": 64,
  "map.height": 48,
  "flow.idle.map": "start --- exit",
  "flow.idle.weight": 0,
  "flow.main.map": FLOW,
  "piece.way.map": "in --- den --- out",
};

pageTest.onBoth(
  "a flow has a diagram, whose rooms are lit with the map's",
  `#${codeOf(flowKeys)}`,
  async (page, { requests, isPhone }) => {
    const isFetched = () => requests.some((url) => url.includes("diagram"));
    assert.ok(!isFetched());
    await pick(page, "Flows");
    const room = (id) => page.locator(`#diagram [data-id="${id}"]`);
    const lit = () => labelsOf(page.locator("#diagram .lit"));
    await room("광장").waitFor();
    assert.ok(isFetched());
    assert.deepEqual(await labelsOf(page.locator("#diagram [role=img]")), [
      ...["start", "광장", "exit, boss", "constructor, gold key", "vault"],
      "start to 광장, 1 room",
      "광장 to exit, gold lock",
      "광장 to constructor, piece way",
      "constructor one way to start",
      "광장 to vault, secret",
    ]);

    const [floor] = generate(["--code", codeOf(flowKeys), "--seed", "0"]).floors;
    const size = { width: 64, height: 48 };
    async function pressRoom(id) {
      const { x, y, w, h } = floor.rooms.find(({ flow }) => (flow ?? null) === id);
      await pressTile(page, { x: x + (w >> 1), y: y + (h >> 1) }, size);
    }
    const plain = await pixels(page, "overlay");
    await press(page, room("vault"));
    assert.deepEqual(await lit(), ["vault"]);
    const withVault = await pixels(page, "overlay");
    await room("exit").focus();
    assert.deepEqual(await lit(), ["exit, boss"]);
    assert.equal(new Set([plain, withVault, await pixels(page, "overlay")]).size, 3);
    if (!isPhone) {
      await room("start").hover();
      await room("vault").hover();
      assert.equal(await pixels(page, "overlay"), withVault);
    }
    for (const [id, label] of [
      ["광장", "광장"],
      [null, "start to 광장, 1 room"],
      ["den_1", "광장 to constructor, piece way"],
    ]) {
      await pressRoom(id);
      assert.deepEqual(await lit(), [label]);
    }
    for (const [subject, label] of [
      ["Piece", "den"],
      ["This floor", "den_1, den"],
    ]) {
      await pick(page, subject);
      await pressRoom("vault");
      await pressRoom("den_1");
      assert.deepEqual(await lit(), [label]);
    }

    const hash = await hashOf(page);
    await fieldOf(page, "flow.main.map").focus();
    await page.keyboard.press("ControlOrMeta+End");
    await page.keyboard.type("\n\nvault --> 굴");
    await settled(page);
    assert.match(await problemOf(page), /line 5, .* stranded/);
    assert.equal((await markIn(page, "flow.main.map"))[0], 5);
    assert.deepEqual(await labelsOf(page.locator("#diagram .wrong")), ["vault one way to 굴"]);
    await set(page, "flow.main.map", `\n${FLOW.replace("way", "lost")}`);
    assert.match(await problemOf(page), /line 3, .*lost/);
    assert.equal((await markIn(page, "flow.main.map"))[0], 3);
    await set(page, "flow.main.map", FLOW);
    assert.equal(await hashOf(page), hash);
  },
);

/** Drags a finger or the mouse over tiles of the board, which has `columns` of them in a row. */
async function stroke(page, isPhone, columns, ...tiles) {
  const board = page.locator(".board canvas:visible");
  await board.scrollIntoViewIfNeeded();
  const box = await board.boundingBox();
  const side = box.width / columns;
  const points = tiles.map(([x, y]) => ({
    x: box.x + (x + 0.5) * side,
    y: box.y + (y + 0.5) * side,
  }));
  if (isPhone) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", points[0]);
    for (const point of points.slice(1)) await touch("touchMove", point);
    await touch("touchEnd");
  } else {
    await page.mouse.move(points[0].x, points[0].y);
    await page.mouse.down();
    for (const { x, y } of points.slice(1)) await page.mouse.move(x, y);
    await page.mouse.up();
  }
  await settled(page);
}

const MAP = "prefab.a.map";
const HALL = "#####\n#...#\n#...#\n#...#\n#####";
const hallKeys = { edition: 2, [MAP]: HALL, "prefab.a.min": 1 };

pageTest.onBoth(
  "a prefab is typed and painted",
  `#${codeOf(hallKeys)}`,
  async (page, { isPhone }) => {
    await pick(page, "Prefabs");
    for (const text of ["", "###"]) {
      await type(page, MAP, text);
      assert.match(await problemOf(page), /is empty|one row/);
      assert.doesNotMatch(await problemOf(page), /YAML|map: \|/);
    }
    await set(page, MAP, "\n  #####\n  #....\n  #####");
    assert.match(await problemOf(page), /row 3, column 7: the room is open/);
    assert.deepEqual(await markIn(page, MAP), [3, 7]);
    assert.equal(await page.locator("#prefab-panel .column-numbers").textContent(), "1234567");

    await set(page, MAP, "#".repeat(5000));
    await pick(page, "Paint");
    await page.locator(".palette").waitFor({ state: "attached" });
    assert.ok(!(await page.locator(".board").isVisible()));
    await pick(page, "Type");
    await set(page, MAP, HALL);
    await pick(page, "Paint");
    await pick(page, "water");
    await stroke(page, isPhone, 7, [2, 2], [3, 2], [4, 2]);
    assert.equal(await textOf(page, MAP), HALL.replace("...", "~~~"));
    await page.keyboard.press("ControlOrMeta+z");
    await assertMakes(page, hallKeys);

    const before = await pixels(page, "ground");
    await pick(page, "floor");
    await stroke(page, isPhone, 7, [1, 3], [0, 3]);
    const gapped = "_#####\n_#...#\n.....#\n_#...#\n_#####";
    assert.match(await problemOf(page), /row 3, column 1: the room is open/);
    assert.ok(await page.locator(".board .error-mark").isVisible());
    assert.equal(await pixels(page, "ground"), before);
    await set(page, "prefab.a.weight", "2");
    assert.equal(await textOf(page, MAP), gapped);
    await fieldOf(page, "prefab.a.walled").check();

    await page.locator(".board canvas").focus();
    const toMiddle = [...Array(8).fill("ArrowUp"), ...Array(8).fill("ArrowLeft")];
    toMiddle.push(...Array(3).fill("ArrowDown"), ...Array(4).fill("ArrowRight"));
    for (const key of [...toMiddle, "p", "Shift+ArrowUp"]) await page.keyboard.press(key);
    await set(page, "prefab.a.legend.p", "floor, floor with rat");
    await assertMakes(page, {
      ...hallKeys,
      [MAP]: "_#####\n_#.p.#\n...p.#\n_#...#\n_#####",
      "prefab.a.weight": 2,
      "prefab.a.walled": true,
      "prefab.a.legend.p": "floor, floor with rat",
    });
  },
);

pageTest.onBoth(
  "masks, tiers and folded keys",
  "#edition=2&floors.count=2",
  async (page, { isPhone }) => {
    const keys = { edition: 2, "floors.count": 2 };
    assert.ok(!(await fieldOf(page, "map.mask").isVisible()));
    await press(page, page.getByText("More: mask"));
    await pick(page, "Paint");
    for (const side of ["columns", "rows"]) {
      await type(page, side, "3");
      await page.keyboard.press("Enter");
    }
    await stroke(page, isPhone, 3, [0, 0], [1, 0]);
    await assertMakes(page, { ...keys, "map.mask": "__.\n...\n..." });
    await press(page, button(page, "Clear"));

    const tierNames = page.getByLabel("The tier to edit").locator("option");
    await button(page, "Add a tier").dblclick();
    assert.deepEqual(await tierNames.allTextContents(), ["deep"]);
    for (const key of ["rooms.count", "rooms.count_per_floor"]) {
      await page.getByLabel("A key for the tier").selectOption(key);
      await button(page, "Add the key").dblclick();
      await type(page, `tier.deep.${key}`, "5");
    }
    await button(page, "Remove tier.deep.rooms.count").dblclick();
    assert.deepEqual(await labelsOf(page.locator("#tiers .unset")), [
      "Remove tier.deep.rooms.count_per_floor",
    ]);
    await page.getByLabel("A key for the tier").selectOption("shapes.round");
    await press(page, button(page, "Add the key"));
    await type(page, "tier.deep.shapes.round", "4");
    const tier = { floors: "2..", "rooms.count_per_floor": 5, "shapes.round": 4 };
    const tierKeys = Object.entries(tier).map(([key, value]) => [`tier.deep.${key}`, value]);
    await assertMakes(page, { ...keys, ...Object.fromEntries(tierKeys) });
    await press(page, button(page, "Add a tier"));
    await button(page, "Remove").dblclick();
    assert.deepEqual(await tierNames.allTextContents(), ["deep"]);

    await type(page, "title", "용의 굴");
    await pick(page, "Prefabs");
    await press(page, button(page, "Add a prefab"));
    await type(page, "prefab.my_room.title", "Shrine");
    await type(page, "prefab.my_room.note", "a\nb");
    await pick(page, "Flows");
    await press(page, button(page, "Add a flow"));
    await type(page, "flow.my_flow.note.vault", "Dark");
    const notes = {
      title: "용의 굴",
      "prefab.my_room.title": "Shrine",
      "prefab.my_room.note": "a\nb",
      "flow.my_flow.note.vault": "Dark",
    };
    await page.waitForURL(({ hash }) => {
      const linked = new URLSearchParams(hash.slice(1));
      return Object.entries(notes).every(([key, text]) => linked.get(key) === text);
    });

    await pick(page, "Layout");
    assert.ok(!(await fieldOf(page, "floors.entry").isVisible()));
    await follow(page, "#edition=2&floors.entry=500,500");
    assert.ok(await fieldOf(page, "floors.entry").isVisible());
  },
);
