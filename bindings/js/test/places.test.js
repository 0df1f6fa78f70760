// Terrain, shapes, masks and doors in shared walls.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tile } from "migung";
import { commandJson } from "./support.js";

const migung = await load();
const MARSH = {
  edition: 2,
  "shapes.cave": 1,
  "terrain.lava.place": "lake",
  "terrain.lava.cost": 0,
  "terrain.lava.color": "#e2561f",
  "terrain.mud.place": "patch",
  "terrain.mud.count": 8,
  "terrain.mud.cost": 3,
  "terrain.mud.color": "#00500a",
};

const jsonOf = ({ recipe, seed }) =>
  commandJson(["generate", "--code", recipe.code, "--seed", `${seed}`]);

function cellsOf({ width, height }) {
  return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
}

test("each tile has the command's terrain", () => {
  const dungeon = migung.generate(MARSH, 7);
  const [floor] = dungeon.floors;
  const json = jsonOf(dungeon);
  const kinds = new Map(json.terrains.map(({ letter, ...kind }) => [letter, kind]));
  assert.deepEqual(floor.terrainKinds.slice(1), [...kinds.values()]);
  assert.deepEqual(new Set(floor.terrain), new Set([0, 1, 2]));
  for (const [x, y] of cellsOf(floor))
    assert.deepEqual(floor.terrainAt(x, y), kinds.get(json.floors[0].terrain[y][x]) ?? null);
  assert.equal(floor.terrainAt(-1, 0), null);
});

test("a grid costs what the terrain does", () => {
  const [floor] = migung.generate(MARSH, 7).floors;
  const grid = floor.grid();
  for (const [x, y] of cellsOf(floor)) {
    const kind = floor.terrainAt(x, y);
    assert.equal(grid.get(x, y), kind?.cost ?? Number(floor.isWalkable(x, y)));
    if (kind?.name === "lava") assert.equal(floor.tileAt(x, y), Tile.Water);
  }
});

test("the mesh has parts for each kind of terrain", () => {
  const { parts } = migung.generate(MARSH, 7).floors[0].mesh();
  const covered = parts.filter(({ terrain }) => terrain !== 0);
  const pairs = covered.map(({ surface, terrain }) => `${surface} ${terrain}`);
  assert.deepEqual(new Set(pairs), new Set(["water 1", "floor 2"]));
});

test("a plain floor has no terrain, shape or shared wall", () => {
  const [floor] = migung.generate({}, 7).floors;
  assert.deepEqual([floor.terrain, floor.terrainAt(floor.start.x, floor.start.y)], [null, null]);
  assert.ok(floor.rooms.every(({ shape }) => shape === "plain"));
  assert.ok(floor.doors.every(({ otherRoom }) => otherRoom === null));
});

test("rooms name their shapes", () => {
  const [{ rooms }] = migung.generate({ edition: 2, "shapes.cave": 1 }, 7).floors;
  assert.deepEqual(new Set(rooms.map(({ shape }) => shape)), new Set(["plain", "cave"]));
});

test("both rooms list a door in a shared wall", () => {
  const [{ rooms, doors }] = migung.generate({ edition: 2, "map.layout": "building" }, 7).floors;
  const shared = [...doors.entries()].filter(([, door]) => door.otherRoom !== null);
  assert.ok(shared.length > 0);
  for (const [index, { room, otherRoom }] of shared) {
    assert.notEqual(room, otherRoom);
    assert.ok(rooms[room].doors.includes(index) && rooms[otherRoom].doors.includes(index));
  }
});

test("a mask may be a list of lines", () => {
  const [floor] = migung.generate({ edition: 2, "map.mask": ["._", ".."] }, 7).floors;
  const masked = cellsOf(floor).filter(([x, y]) => x >= floor.width / 2 && y < floor.height / 2);
  assert.ok(masked.every(([x, y]) => floor.tileAt(x, y) === Tile.Rock));
});
