import assert from "node:assert/strict";
import { test } from "node:test";
import { load, MigungError, Tile } from "migung";

const migung = await load();
const dungeon = migung.generate({ preset: "temple", "floors.count": 2, "locks.count": 1 }, 7);

test("the traits describe every tile and every door", () => {
  assert.deepEqual(new Set(migung.tileKinds.map(({ tile }) => tile)), new Set(Object.values(Tile)));
  for (const kind of migung.tileKinds) assert.deepEqual(migung.tileTraits(kind.tile), kind);
  const { walkable, opaque, built } = migung.tileTraits(Tile.Water);
  assert.deepEqual([walkable, opaque, built], [false, false, true]);
  assert.equal(migung.tileTraits(Tile.StairsUp).floorStep, -1);
  assert.equal(migung.tileTraits(0).name, "unknown");
  assert.equal(migung.doorTraits("arch").hasLeaf, false);
  for (const { kind, lock } of dungeon.floors[0].doors) {
    assert.equal(migung.doorTraits(kind).locked, lock !== null);
  }
  assert.throws(() => migung.doorTraits("gate"), /one of door, arch/);
  assert.throws(() => migung.tileTraits(256), MigungError);
});

for (const leftHanded of [false, true]) {
  test(`things stand on their tiles, with leftHanded ${leftHanded}`, () => {
    const world = dungeon.world({ tileLength: 4, wallHeight: 8, leftHanded });
    const south = leftHanded ? -1 : 1;
    assert.deepEqual(world.pointAt(1, 2, 3), { x: 8, y: -10, z: 12 * south });
    const floor = dungeon.floors[1];
    const { rooms, doors, markers } = world.placements(1);
    assert.deepEqual(
      markers.map(({ position }) => world.locate(position)),
      floor.markers.map(({ x, y }) => ({ floor: 1, x, y })),
    );
    assert.deepEqual(
      rooms.map(({ scale }) => scale.x < 0),
      floor.rooms.map(({ mirrored }) => mirrored),
    );
    floor.doors.forEach(({ x, y, w, h, facing }, index) => {
      const turns = ["north", "east", "south", "west"].indexOf(facing);
      assert.deepEqual(doors[index].position, world.pointAt(1, x + w / 2, y + h / 2));
      assert.ok(doors[index].yawDegrees === -south * 90 * turns);
    });
  });
}

test("a world has no tile beside the map, and refuses what is not a point or a floor", () => {
  const world = dungeon.world();
  assert.equal(world.locate({ x: -1, y: 0, z: 0 }), null);
  assert.throws(() => world.locate({ x: 1, y: 2 }), /the point.z is undefined/);
  assert.throws(() => world.placements(2), /from 0 to 1/);
  assert.throws(() => dungeon.world({ tileLength: 0 }), MigungError);
});
