// Flows, one-way doors, small keys, blocked directions and the players' copy.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "migung";
import { assertRefused, commandJson } from "./support.js";

const migung = await load();
const KEEP = {
  edition: 2,
  "flow.keep.map": [
    "start[key] ---|lock| hub ---|lock gold| exit",
    "hub --- vault[key gold] --> start",
  ],
};

/** Makes enough other grids and dungeons that earlier ones must be made again. */
function crowdOut() {
  for (let seed = 0; seed < 100; seed++) migung.generate({}, seed).floors[0].grid();
}

test("a floor has the command's flow, locks and ids", () => {
  const dungeon = migung.generate(KEEP, 7);
  const [floor] = dungeon.floors;
  const [expected] = commandJson(["generate", "--code", dungeon.recipe.code, "--seed", "7"]).floors;
  const idsOf = ({ rooms }) => rooms.map((room) => room.flow);
  assert.deepEqual([floor.flow, floor.locks], [expected.flow, expected.locks]);
  assert.deepEqual(floor.locks, [{ name: null }, { name: "gold" }]);
  assert.deepEqual(idsOf(floor), idsOf(expected));
  assert.equal(floor.doors.filter(({ kind }) => migung.doorTraits(kind).oneWay).length, 1);
});

test("a floor with no flow lists no lock and no id", () => {
  const [floor] = migung.generate({ "locks.count": 1 }, 7).floors;
  assert.deepEqual([floor.flow, floor.locks, floor.rooms[0].flow], [null, [], null]);
});

test("a small key opens a small lock, for one route only", () => {
  const dungeon = migung.generate(KEEP, 7);
  const [{ start, markers }] = dungeon.floors;
  const goldKey = markers.find(({ lock }) => lock === 1);
  const reaches = (options) => dungeon.findRoute(start, goldKey, { keys: [], ...options }).found;
  assert.deepEqual([reaches({ smallKeys: [1] }), reaches({})], [true, false]);
  assertRefused(() => reaches({ smallKeys: [1, 1] }), /length of smallKeys is 2/);
});

test("a floor's grid keeps its one-way door", () => {
  const [floor] = migung.generate(KEEP, 7).floors;
  const door = floor.doors.find(({ kind }) => kind === "one_way");
  const goldKey = floor.markers.find(({ lock }) => lock === 1);
  const grid = floor.grid([]);
  crowdOut();
  assert.deepEqual(grid.getBlockedDirections(door.x, door.y), [door.facing]);
  assert.ok(grid.findPath(goldKey, floor.start).found);
  assert.ok(!grid.findPath(floor.start, goldKey).found);
});

test("a ledge is passed one way until it is cleared", () => {
  const grid = migung.grid(3, 1);
  const [west, east] = [0, 2].map((x) => ({ x, y: 0 }));
  grid.setBlockedDirections(1, 0, ["west"]);
  crowdOut();
  assert.ok(grid.findPath(west, east).found && !grid.findPath(east, west).found);
  grid.setBlockedDirections(1, 0, []);
  assert.ok(grid.findPath(east, west).found);
  assertRefused(() => grid.setBlockedDirections(1, 0, ["up"]), /one of north/);
});

test("the players' copy hides secrets and locks", () => {
  const whole = migung.generate({ edition: 2, "doors.secret_share": 0.3, "locks.count": 1 }, 7);
  const copy = whole.playersCopy();
  const secretsOf = ({ floors }) =>
    floors[0].doors.filter(({ kind }) => /secret|locked/.test(kind));
  assert.ok(secretsOf(whole).length > 1);
  assert.deepEqual(secretsOf(copy), []);
  crowdOut();
  const [floor] = copy.floors;
  assert.ok(floor.grid([]).findPath(floor.start, floor.exit).found);
});
