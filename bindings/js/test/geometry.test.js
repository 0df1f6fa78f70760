import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tile } from "migung";

const migung = await load();
const [floor] = migung.generate({ preset: "temple" }, 7).floors;
const [cell] = migung.generate({ "rooms.count": 1 }, 1).floors;

test("the room graph and the partition point both ways", () => {
  const doorsOf = (field, index) =>
    [...floor.doors.keys()].filter((door) => floor.doors[door][field] === index);
  floor.rooms.forEach((room, index) => assert.deepEqual(room.doors, doorsOf("room", index)));
  floor.passages.forEach(({ doors }, index) => assert.deepEqual(doors, doorsOf("passage", index)));
  for (const { leaf } of floor.rooms) {
    const { firstChild, parent } = floor.partition[leaf];
    assert.equal(firstChild, null);
    assert.ok([0, 1].includes(leaf - floor.partition[parent].firstChild));
  }
});

test("autotiles describe a room's corner", () => {
  const { x, y } = cell.rooms[0];
  const corner = (y - 1) * cell.width + x - 1;
  assert.equal(cell.autotiles("sides")[corner], 2 + 4);
  assert.equal(cell.autotiles("neighbours", ".<>")[corner], 8);
  assert.equal(migung.blobMasks[cell.autotiles("blob")[corner]], 4 + 16);
});

test("outlines enclose exactly the open tiles", () => {
  const area = ({ points }) =>
    points.reduce((sum, { x, y }, index) => sum + x * (y - points.at(index - 1).y), 0);
  const enclosed = (blocks) => floor.outlines(blocks).reduce((sum, loop) => sum + area(loop), 0);
  const walkable = floor.tiles.filter((_, index) =>
    floor.isWalkable(index % floor.width, Math.floor(index / floor.width)),
  ).length;
  const water = floor.tiles.filter((tile) => tile === Tile.Water).length;
  assert.ok(water > 0);
  assert.equal(enclosed("walking"), walkable);
  assert.equal(enclosed("sight"), walkable + water);
  for (const loop of floor.outlines()) assert.equal(loop.island, area(loop) < 0);
});

test("a mesh has whole arrays", () => {
  const { parts, floorSpacing } = floor.mesh();
  assert.equal(floorSpacing, 3.75);
  assert.ok(parts.some((part) => part.surface === "water" && part.room !== null));
  assert.ok(parts.some((part) => part.surface === "floor" && part.passage !== null));
  for (const { positions, normals, uvs, indices } of parts) {
    const vertices = Math.max(...indices) + 1;
    assert.deepEqual(
      [positions.length, normals.length, uvs.length],
      [3 * vertices, 3 * vertices, 2 * vertices],
    );
    assert.ok(Math.abs(Math.hypot(...normals.slice(-3)) - 1) < 1e-6);
  }
});

test("each mesh option has its own effect", () => {
  const part = (surface, options) => cell.mesh(options).parts.find((it) => it.surface === surface);
  const axis = ({ positions }, index) => positions.filter((_, at) => at % 3 === index);
  assert.equal(part("ceiling", {}), undefined);
  assert.equal(axis(part("ceiling", { ceilings: true, wallHeight: 5 }), 1)[0], 5);
  assert.equal(Math.min(...axis(part("floor", { tileLength: 3 }), 0)), 3 * cell.rooms[0].x);
  assert.ok(axis(part("floor", { leftHanded: true }), 2).every((z) => z < 0));
  assert.notDeepEqual(part("floor", { clockwise: true }).indices, part("floor", {}).indices);
});
