// The main things that the page does, in a second browser.
import assert from "node:assert/strict";
import { generate } from "./command.js";
import { saved, settled, shown, textOf, type, useFirefox, valueOf } from "./firefox.js";

const firefoxTest = useFirefox();
const CODE = "map.width=40&map.height=30&floors.count=3";
const link = `#${CODE}&seed=3`;
const dungeon = generate(["--code", CODE, "--seed", "3"]);

const open = (page, view) => page.click(`#mode [value="${view}"]`);

async function clickTile(page, { x, y }) {
  const box = await (await page.$("#map")).boundingBox();
  const tile = Math.min((box.width - 24) / dungeon.width, (box.height - 24) / dungeon.height);
  await page.mouse.click(
    box.x + box.width / 2 + (x + 0.5 - dungeon.width / 2) * tile,
    box.y + box.height / 2 + (y + 0.5 - dungeon.height / 2) * tile,
  );
}

firefoxTest("a picked path outlasts a look at the map", link, async (page) => {
  assert.equal(await textOf(page, "#hash"), dungeon.hash);
  await open(page, "path");
  await shown(page, "#caption", /to find a path/);
  const [from, to] = dungeon.floors[0].doors;
  await clickTile(page, from);
  await shown(page, "#caption", /pick the goal/);
  await clickTile(page, to);
  await shown(page, "#caption", /to find a path/);
  const path = await textOf(page, "#caption");
  await open(page, "map");
  await open(page, "path");
  await shown(page, "#caption", /to find a path/);
  assert.equal(await textOf(page, "#caption"), path);
});
