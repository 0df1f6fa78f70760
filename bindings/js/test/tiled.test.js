// migung/tiled beside the command's TMJ. Its pictures are tested in browser/phaser.test.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tile } from "migung";
import { terrainUrl, toTiled } from "migung/tiled";
import { assertRefused, command } from "./support.js";

const { generate, presets, writeDungeon } = await load();

function assertLikeCommand(dungeon, { options, flags = [] } = {}) {
  const file = writeDungeon(dungeon);
  for (const floor of new Set([dungeon.floors[0], dungeon.floors.at(-1)])) {
    const args = ["export", "-", "--format", "tmj", "--floor", String(floor.index + 1), ...flags];
    assert.deepEqual(toTiled(floor, options), JSON.parse(command(args, file)));
  }
}

for (const { name: preset } of presets) {
  test(`${preset} gives the command's map`, () => assertLikeCommand(generate({ preset }, 7)));
}

test("so do wide secret doors, a lock called small, edits and a players' copy", () => {
  const secrets = { edition: 2, "corridors.width": 2, "doors.secret_share": 0.4 };
  assertLikeCommand(generate(secrets, 3));
  assertLikeCommand(generate(secrets, 3).playersCopy());
  assertLikeCommand(generate({ "flow.a.map": "start[key small] ---|lock small| exit" }, 3));
  const mine = generate({ preset: "ruin" }, 3).editableCopy();
  mine.floors[0].setTile(0, 0, Tile.Floor, 1);
  assertLikeCommand(mine, { options: { tileSize: 32 }, flags: ["--tile-size", "32"] });
});

test("kinds of marker get the command's icons, even once those run out", async () => {
  const { readDungeon } = await load();
  const file = { ...JSON.parse(writeDungeon(generate({}, 7))), hash: null };
  const { markers } = file.floors[0];
  const kinds = ["Chests", "gold_chest", "chest-2-orc", "보물상자", "쥐", "𠀀", "ｚ", "boss", "s"];
  for (let i = 0; i < 110; i++) kinds.push(i < 14 ? `orc${i}` : `thing${i}`);
  markers.push(...kinds.map((kind) => ({ ...markers[0], kind })));
  assertLikeCommand(readDungeon(JSON.stringify(file)));
});

test("the images take the given name, and only a recipe with terrain has the second", () => {
  const [cave] = generate({ preset: "caverns" }, 7).floors;
  const images = toTiled(cave, { name: "동굴 1" }).tilesets.map(({ image }) => image);
  assert.deepEqual(images, ["동굴 1.tiles.png", "동굴 1.terrain.png"]);
  assert.equal(terrainUrl(generate({}, 7).floors[0]), null);
});

test("wrong arguments are refused", () => {
  const dungeon = generate({}, 7);
  const [floor] = dungeon.floors;
  assertRefused(() => toTiled(dungeon), /must be one of a dungeon's floors/);
  assertRefused(() => toTiled(undefined), /the floor is undefined/);
  assertRefused(() => toTiled(floor, { tileSize: 0 }), /tileSize is 0, but must be from 1 to 256/);
  assertRefused(() => terrainUrl(floor, { size: 8 }), /must be one of tileSize, name/);
});
