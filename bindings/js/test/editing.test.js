import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tile } from "migung";
import { assertRefused, cellsOf, dice } from "./support.js";

const migung = await load();
const holds = (box, { x, y }) => x >= box.x && y >= box.y && x < box.x + box.w && y < box.y + box.h;

function emptyTheCache() {
  for (let seed = 0; seed < 40; seed++) migung.generate({}, seed);
}

test("grids and boxes follow edits, even once the cache has dropped the dungeon", () => {
  const original = migung.generate({ "floors.count": 2 }, 1);
  const copy = original.editableCopy();
  assert.equal(copy.hash, original.hash);
  const floor = copy.floors[1];
  const roll = dice(6);
  for (let round = 0; round < 3; round++) {
    for (let edit = 0; edit < 200; edit++)
      floor.setTile(roll(20), roll(20), [Tile.Floor, Tile.Wall, Tile.Water][roll(3)]);
    const { hash } = copy;
    emptyTheCache();
    assert.equal(copy.hash, hash);
    const [grid, boxes] = [floor.grid(), floor.boxes("walking")];
    for (const cell of cellsOf(floor)) {
      const open = floor.isWalkable(cell.x, cell.y);
      assert.equal(grid.get(cell.x, cell.y), Number(open));
      assert.equal(boxes.filter((box) => holds(box, cell)).length, Number(!open));
    }
  }
  assert.notEqual(copy.hash, original.hash);
  assert.notDeepEqual(floor.mesh(), original.floors[1].mesh());
});

test("a copy has the edits before it, and none after", () => {
  const first = migung.generate({}, 1).editableCopy();
  const { x, y } = first.floors[0].rooms[0];
  first.floors[0].setTile(x, y, Tile.Water);
  const copies = [first.editableCopy(), first.playersCopy(), first.playersCopy().editableCopy()];
  first.floors[0].setTile(x, y, Tile.Floor);
  emptyTheCache();
  for (const { floors } of copies) assert.equal(floors[0].grid().get(x, y), 0);
});

test("an edit sets terrain", () => {
  const recipe = { edition: 2, "terrain.mud.place": "patch", "terrain.mud.cost": 3 };
  const [floor] = migung.generate(recipe, 7).editableCopy().floors;
  floor.setTile(0, 0, Tile.Floor, 1);
  assert.deepEqual([floor.terrainAt(0, 0).name, floor.grid().get(0, 0)], ["mud", 3]);
  floor.setTile(0, 0, Tile.Floor);
  assert.deepEqual([floor.terrainAt(0, 0), floor.grid().get(0, 0)], [null, 1]);
});

test("a tile tells its room, door and marker, whatever a game does to the lists", () => {
  const [floor] = migung.generate({ "locks.count": 1 }, 3).floors;
  const [rooms, doors, markers] = [floor.rooms, floor.doors, floor.markers].map((all) =>
    all.splice(0),
  );
  for (const cell of cellsOf(floor)) {
    const { x, y } = cell;
    const door = doors.find((each) => holds(each, cell)) ?? null;
    const room = door ? rooms[door.room] : rooms.find((each) => holds(each, cell));
    assert.equal(floor.doorAt(x, y), door);
    assert.equal(floor.roomAt(x, y), room ?? null);
    assert.equal(
      floor.markerAt(x, y),
      markers.find((each) => each.x === x && each.y === y) ?? null,
    );
  }
  assert.equal(floor.roomAt(-1, 0), null);
});

test("props stand for one call alone, even one that fails", () => {
  const dungeon = migung.generate({ "locks.count": 1 }, 3);
  const [floor] = dungeon.floors;
  const { start, exit } = floor;
  const plain = dungeon.findRoute(start, exit);
  const props = [{ ...exit, cost: 5 }];
  const { cost } = dungeon.findRoute(start, exit, { props });
  assert.ok(cost > plain.cost);
  assert.equal(floor.grid("all", { props }).findPath(start, exit).cost, cost);
  assert.equal(floor.grid([], { props }).findPath(start, exit).found, false);
  const offTheMap = [...props, { floor: 0, x: -1, y: 0, cost: 0 }];
  assertRefused(() => dungeon.findRoute(start, exit, { props: offTheMap }), /-1, ?0/);
  assert.deepEqual(dungeon.findRoute(start, exit).places, plain.places);
  assert.equal(dungeon.findRoute(start, exit).cost, plain.cost);
});

test("seeds come from text, and from other seeds, with all 64 bits", () => {
  assert.equal(migung.seedFromText("18446744073709551615"), 2n ** 64n - 1n);
  assert.equal(migung.seedFromText(" Moria\n"), migung.seedFromText("moria"));
  assert.notEqual(migung.seedFromText("미궁"), migung.seedFromText("미로"));
  const derived = Array.from({ length: 64 }, (_, depth) => migung.deriveSeed(7, depth));
  assert.equal(new Set(derived).size, 64);
  assert.ok(derived.every((seed) => seed >= 0n) && derived.some((seed) => seed >= 2n ** 63n));
  assert.equal(migung.deriveSeed("7", 3n), derived[3]);
});

test("a bad edit is named, and changes nothing", () => {
  const original = migung.generate({}, 1);
  const copy = original.editableCopy();
  const [floor] = copy.floors;
  const cases = [
    [() => original.floors[0].setTile(0, 0, Tile.Floor), /editable copy/],
    [() => floor.setTile(-1, 0, Tile.Floor), /-1, ?0/],
    [() => floor.setTile(0, 0, "."), /^the tile is "\."/],
    [() => floor.setTile(0, 0, 65), /no tile/],
    [() => floor.setTile(0, 0, Tile.Floor, 1), /no terrain/],
    [() => floor.boxes("fire"), /^blocks/],
    [() => floor.roomAt(0.5, 0), /^x is 0\.5/],
    [() => floor.grid("all", { props: [floor.start] }), /^a prop's cost/],
    [() => migung.seedFromText(7), /^the text is 7/],
    [() => migung.deriveSeed(7, -1), /^the number is -1/],
  ];
  for (const [call, message] of cases) assertRefused(call, message);
  emptyTheCache();
  assert.deepEqual([copy.hash, copy.floors], [original.hash, original.floors]);
});
