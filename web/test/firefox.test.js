// The main things that the page does, in a second browser.
import assert from "node:assert/strict";
import { generate } from "./command.js";
import {
  clickButton,
  field,
  saved,
  settled,
  shown,
  textOf,
  type,
  useFirefox,
  valueOf,
} from "./firefox.js";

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

firefoxTest("typing, a preset and a reload lose nothing", link, async (page) => {
  await type(page, field("map.width"), "9000\n");
  assert.match(await textOf(page, "#problem"), /map\.width/);
  assert.equal(await textOf(page, "#hash"), dungeon.hash);
  assert.equal(await page.evaluate(() => globalThis.location.hash), link);
  await page.click("#undo");
  await settled(page);
  assert.equal(await valueOf(page, field("map.width")), "40");

  await page.click('#panel [value="prefab"]');
  await clickButton(page, "Add a prefab");
  const drawing = field("prefab.my_room.map");
  const gapped = "#####\n#...#\n#....\n#####";
  await page.focus(drawing);
  await page.$eval(drawing, (area) => area.select());
  await page.keyboard.type(gapped);
  await page.click("#next-seed");
  await settled(page);
  assert.equal(await valueOf(page, drawing), gapped);

  await page.click('#presets [value="crypt"]');
  await settled(page);
  await page.click("#undo");
  await page.select("#floor", "Floor 3");
  await settled(page);
  const hash = await textOf(page, "#hash");
  await page.reload();
  await settled(page);
  assert.equal(await textOf(page, "#hash"), hash);
  assert.equal(await valueOf(page, "#floor"), "Floor 3");
  await page.click('#panel [value="prefab"]');
  assert.equal(await valueOf(page, drawing), gapped);
});

firefoxTest("a path is kept, the level is walked, and files are saved", link, async (page) => {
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

  await open(page, "play");
  await shown(page, "#play-footer", /· 0 steps/);
  await page.focus("#map");
  await page.keyboard.press("ArrowLeft");
  await shown(page, "#play-footer", /· 1 step/);

  const save = async (item, ending) => {
    await page.click("#save");
    await clickButton(page, item);
    return saved(ending);
  };
  assert.equal(generate([(await save("Recipe", ".yaml")).path, "--seed", "3"]).hash, dungeon.hash);
  assert.equal(JSON.parse((await save("Dungeon", ".json")).bytes).hash, dungeon.hash);
  assert.equal((await save("Picture", ".png")).bytes.toString("latin1", 1, 4), "PNG");
});
