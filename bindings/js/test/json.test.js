// Dungeon JSON, read and written beside the command.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, Tile } from "migung";
import { assertRefused, command, ROOT } from "./support.js";

const { generate, presets, readDungeon, writeDungeon } = await load();

const generated = (preset) =>
  command(["generate", "--preset", preset, "--seed", "7", "--format", "json"]);
const exported = (text) => command(["export", "-", "--format", "json"], text);

/** A file of that preset after a change, without its hash unless the change gives one. */
function edited(preset, change) {
  const file = JSON.parse(writeDungeon(generate({ preset }, 7)));
  delete file.hash;
  change(file, file.floors[0]);
  return JSON.stringify(file);
}

function servicesOf(dungeon) {
  const floor = dungeon.floors.at(-1);
  return {
    floors: dungeon.floors,
    walk: dungeon.walkThrough(),
    path: floor.grid().findPath(floor.start, floor.exit),
    view: floor.sightGrid().view(floor.start).cells,
    mesh: floor.mesh(),
  };
}

for (const { name: preset } of presets) {
  test(`${preset} is written as the command writes it, and serves alike when read back`, () => {
    const dungeon = generate({ preset }, 7);
    const text = generated(preset);
    assert.equal(writeDungeon(dungeon), text);
    const read = readDungeon(text);
    assert.deepEqual(read.toJSON(), dungeon.toJSON());
    assert.deepEqual(servicesOf(read), servicesOf(dungeon));
    assert.equal(writeDungeon(read), text);
  });
}

test("the file of release 1.0.0 opens", () => {
  const bytes = readFileSync(`${ROOT}tests/fixtures/1.0.0/dungeon.json`);
  const dungeon = readDungeon(bytes);
  assert.equal(dungeon.hash, JSON.parse(bytes).hash);
  assert.deepEqual(dungeon.check(), []);
  assert.equal(writeDungeon(dungeon), exported(bytes));
});

test("a byte order mark, CRLF and the order of fields change nothing", () => {
  const dungeon = generate({ "spawn.보물.per_room": 1 }, 2n ** 64n - 1n);
  const text = writeDungeon(dungeon);
  const saved = `\uFEFF${text.replaceAll("\n", " \r\n")}`;
  const reversed = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
  for (const file of [saved, Buffer.from(saved), JSON.stringify(reversed)]) {
    assert.equal(writeDungeon(readDungeon(file)), text);
  }
});

test("an edited dungeon is saved with its edits, which outlast the core's cache", () => {
  const mine = generate({ preset: "caverns" }, 7).editableCopy();
  const { x, y } = mine.floors[0].rooms[0];
  const moss = mine.floors[0].terrainKinds.findIndex(({ name }) => name === "moss");
  mine.floors[0].setTile(x, y, Tile.Floor, moss);
  const text = writeDungeon(mine);
  const read = readDungeon(text);
  for (let seed = 0; seed < 40; seed++) generate({}, seed);
  assert.equal(read.hash, mine.hash);
  assert.equal(read.editableCopy().floors[0].terrainAt(x, y).name, "moss");
  assert.equal(writeDungeon(read), text);
  assert.equal(exported(text), text);
});

test("what a game does to its own arrays is not written", () => {
  const dungeon = generate({}, 7);
  const text = writeDungeon(dungeon);
  dungeon.floors[0].tiles.fill(Tile.Rock);
  dungeon.floors.pop().rooms.pop();
  assert.equal(writeDungeon(dungeon), text);
});

test("what a file leaves out is filled in, and a user's own fields are ignored", () => {
  const text = edited("classic", (file, floor) => {
    file.recipe = { "map.width": String(file.width), "map.height": String(file.height) };
    Object.assign(floor, { flow: 1, terrain: 2, locks: 3 });
    for (const room of floor.rooms) Object.assign(room, { on_route: null, shape: 4, flow: 5 });
    for (const door of floor.doors) Object.assign(door, { facing: 6, passage: "seven" });
    floor.markers.push({ kind: 'a "{chest}": ', x: floor.rooms[0].x, y: floor.rooms[0].y });
  });
  assert.equal(writeDungeon(readDungeon(text)), exported(text));
});

test("a file that breaks a guarantee opens, and check tells", () => {
  const dungeon = readDungeon(edited("classic", (file, floor) => (floor.markers = [])));
  assert.ok(dungeon.check().length > 0);
});

test("bad contents get the command's message and status", () => {
  const changes = [
    (file) => (file.version = 2),
    (file) => (file.excerpt = { floor: 1 }),
    (file) => (file.seed = 7),
    (file) => (file.seed = "seven"),
    (file) => (file.hash = "abc"),
    (file) => (file.hash = "0123456789abcdef"),
    (file) => (file.width += 1),
    (file) => (file.recipe["map.widht"] = "9"),
    (file) => (file.recipe["rooms.count"] = 9),
    (file) => (file.floors = []),
    (file) => (file.floors = [[]]),
    (file, floor) => floor.tiles.pop(),
    (file, floor) => (floor.tiles[2] += "벽"),
    (file, floor) => (floor.tiles[2] = "?".repeat(file.width)),
    (file, floor) => (floor.rooms[3].x = 1.5),
    (file, floor) => (floor.rooms[3].x = 5000),
    (file, floor) => delete floor.rooms[3].leaf,
    (file, floor) => (floor.rooms[3].mirrored = 1),
    (file, floor) => (floor.rooms[3].role = ""),
    (file, floor) => (floor.doors[1].kind = "gate"),
    (file, floor) => (floor.doors[1].room = 999),
    (file, floor) => (floor.markers[0].facing = "up"),
    (file, floor) => delete floor.flow.map,
    (file, floor) => (floor.locks = {}),
  ];
  const files = changes.map((change) => edited("keep", change));
  files.push(edited("caverns", (file, floor) => (floor.terrain[1] = "1".repeat(file.width))));
  for (const input of files) {
    const args = ["export", "-", "--format", "json"];
    const { stderr, status } = spawnSync(`${ROOT}build/migung`, args, { input, encoding: "utf8" });
    assert.throws(() => readDungeon(input), {
      name: "MigungError",
      message: stderr.replace(/^.*?standard input: /, "").trimEnd(),
      status: status === 1 ? "unsound" : "bad-input",
    });
  }
});

test("what is no dungeon JSON is refused, with its place", () => {
  const text = writeDungeon(generate({}, 7));
  const twice = text.replace('"seed"', '"version": 1, "seed"');
  assertRefused(() => readDungeon(twice), /^line 4, column 3: duplicate key "version"/);
  assertRefused(() => readDungeon(text.replace("1,", "1")), /^line 4, column 3: not valid JSON/);
  assertRefused(() => readDungeon(text.slice(0, 30)), /^line 2, column 29: the file is cut short/);
  assertRefused(() => readDungeon(" \n"), /the file is empty/);
  assertRefused(() => readDungeon("level.json"), /this is not JSON/);
  assertRefused(() => readDungeon("[]"), /^format is not "migung-dungeon"/);
  assertRefused(() => readDungeon(Buffer.from(`\uFEFF${text}`, "utf16le")), /not UTF-8/);
  assertRefused(() => readDungeon(JSON.parse(text)), /the file is an object, but must be its text/);
  assertRefused(() => writeDungeon(generate({}, 7).floors[0]), /must be a Dungeon/);
});
