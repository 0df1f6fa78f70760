// Recipes come into the page in each of their forms, and give the command's dungeons.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { hashOf, press, usePages } from "./browser.js";
import { generate } from "./command.js";

const pageTest = usePages();
const folder = mkdtempSync(join(tmpdir(), "migung open "));
after(() => rmSync(folder, { recursive: true }));

const main = join(folder, "main.yaml");
const gold = join(folder, "방", "gold.yaml");
mkdirSync(join(folder, "방"));
writeFileSync(main, "\uFEFFinclude: 방/gold.yaml\r\nmap:\r\n  width: 60\r\n");
writeFileSync(gold, "spawn:\n  gold:\n    per_room: 1\n    roles: bos\n");

const click = (page, name) => press(page, page.getByRole("button", { name, exact: true }));
const said = (page, hasText) => page.locator("#opened", { hasText }).waitFor();
const shown = (page, { hash }) =>
  page.locator("#hash", { hasText: hash }).waitFor({ state: "attached" });

async function choose(page, button, paths) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, button)]);
  await chooser.setFiles(paths);
}

function drop(page, name, text) {
  return page.evaluate(
    ([name, text]) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new globalThis.File([text], name));
      globalThis.dispatchEvent(new globalThis.DragEvent("drop", { dataTransfer }));
    },
    [name, text],
  );
}

pageTest.onBoth("YAML opens with its includes", "#seed=4", async (page) => {
  const before = await hashOf(page);
  await click(page, "Open");
  await choose(page, "Choose files", [main]);
  await said(page, /main\.yaml:1:\d+: cannot include 방\/gold\.yaml/);
  assert.equal(await hashOf(page), before);

  const expected = generate([main, "--seed", "4"]);
  await choose(page, "Choose files", [gold, main]);
  await shown(page, expected);
  assert.match(await page.locator("#warnings").textContent(), /gold\.yaml:4:\d+: .*"bos"/);
  await click(page, "Undo");
  await shown(page, { hash: before });
  await click(page, "Open");
  await choose(page, "Choose a folder", folder);
  await shown(page, expected);
});

pageTest.onBoth("dungeon JSON, a link and a code open", "#seed=4", async (page) => {
  const dungeon = generate(["--preset", "classic", "--seed", "9"]);
  await drop(page, "level.json", JSON.stringify(dungeon));
  await shown(page, dungeon);
  assert.ok(await page.locator("#opener").isHidden());

  const link = new URL("#preset=crypt&seed=3&floor=2", page.url()).href;
  await page.evaluate((text) => navigator.clipboard.writeText(text), link);
  await page.keyboard.press("ControlOrMeta+v");
  await shown(page, generate(["--preset", "crypt", "--seed", "3"]));
  assert.equal(await page.getByLabel("Floor", { exact: true }).inputValue(), "Floor 2");

  const { tiles } = dungeon.floors[0];
  const row = tiles.findIndex((each) => each.includes("..."));
  tiles[row] = tiles[row].replace("...", ".~.");
  await drop(page, "edited.json", JSON.stringify(dungeon));
  await said(page, /another level/);

  const box = page.locator("#opener textarea");
  await box.fill("map:\n  widht: 50\n");
  await click(page, "Open the text");
  await said(page, /pasted text:2:3: .*map\.width/);
  await box.fill("map.width=50&seed=2");
  await click(page, "Open the text");
  await shown(page, generate(["--set", "map.width=50", "--seed", "2"]));
});
