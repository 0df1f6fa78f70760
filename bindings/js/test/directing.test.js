// The keys that direct a floor: points, tiers, secret doors, and one floor at a time.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tile } from "migung";
import { assertRefused, commandJson } from "./support.js";

const migung = await load();

const descent = migung.recipe({
  edition: 2,
  "floors.continues": true,
  "locks.count": 1,
  "tier.deep.floors": "10..",
  "tier.deep.locks.count": 2,
});

/** One dungeon of one floor for each depth, each entered by the stairs of the one before. */
function* descend(seed, first, count) {
  let entry = "none";
  for (let depth = first; depth < first + count; depth++) {
    const keys = { "floors.first": depth, "floors.entry": entry };
    const dungeon = migung.generate(descent.with(keys), seed);
    yield { depth, dungeon, entry };
    entry = dungeon.floors[0].exit;
  }
}

test("a point is a cell, a pair or text", () => {
  for (const key of ["floors.entry", "prefab.arena.at"]) {
    for (const point of [{ x: 3, y: 4, kind: "exit" }, [3, 4], "3,4"]) {
      assert.equal(migung.recipe({ [key]: point }).get(key), "3,4");
    }
  }
  assertRefused(() => migung.recipe({ "floors.entry": { x: 3 } }), /floors\.entry\.y is undefined/);
  assertRefused(() => migung.recipe({ "rooms.count": { x: 3, y: 4 } }), /"rooms\.count\.x"/);
});

test("a descent goes on one floor at a time, with its stairs lined up", () => {
  const hashes = new Set();
  for (const { depth, dungeon, entry } of [...descend(7, 1, 300), ...descend(7, 999_990, 11)]) {
    const [floor] = dungeon.floors;
    const { start, exit } = floor;
    if (entry !== "none") assert.deepEqual([start.x, start.y], [entry.x, entry.y]);
    assert.equal(floor.tileAt(start.x, start.y), depth > 1 ? Tile.StairsUp : Tile.Floor);
    assert.equal(floor.tileAt(exit.x, exit.y), Tile.StairsDown);
    assert.equal(floor.markers.filter(({ kind }) => kind === "key").length, depth < 10 ? 1 : 2);
    assert.deepEqual(dungeon.check(), [], `floor ${depth}`);
    assert.ok(dungeon.walkThrough().found, `floor ${depth}`);
    hashes.add(dungeon.hash);
  }
  assert.equal(hashes.size, 311);
});

test("a saved floor of a descent opens without those above, in the command too", () => {
  const saved = [...descend(7, 1, 12)].at(-1).dungeon.toJSON();
  assert.equal(migung.generate(saved.recipe, saved.seed).hash, saved.hash);
  const { hash } = commandJson(["generate", "--code", saved.recipe, "--seed", saved.seed]);
  assert.equal(hash, saved.hash);
});

test("grids and routes take secret doors only when asked", () => {
  const recipe = { edition: 2, "corridors.loops": 1, "doors.secret_share": 1 };
  const dungeon = migung.generate(recipe, 7);
  const [floor] = dungeon.floors;
  const doors = floor.doors.filter(({ kind }) => kind === "secret");
  assert.ok(doors.length > 0 && migung.doorTraits("secret").hidden);
  for (const options of [{}, { secrets: true }, { secrets: false }]) {
    const isOpen = options.secrets === true;
    const grid = floor.grid("all", options);
    for (const { x, y } of doors) {
      assert.equal(grid.get(x, y), Number(isOpen));
      assert.equal(dungeon.findRoute(floor.start, { floor: 0, x, y }, options).found, isOpen);
    }
    assert.equal(dungeon.walkThrough(options).cost, grid.findPath(floor.start, floor.exit).cost);
  }
  assertRefused(() => dungeon.walkThrough({ secrets: "yes" }), /^secrets is "yes"/);
  assertRefused(() => floor.grid("all", { secret: true }), /"secret"/);
});
