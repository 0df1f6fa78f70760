// The package gives what the native command gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "migung";
import { command, commandJson } from "./support.js";

const migung = await load();
const SEEDS = [0n, 42n, 2n ** 53n + 1n, 2n ** 63n, 2n ** 64n - 1n];

const pick = (item, keys) => Object.fromEntries(keys.map((key) => [key, item[key]]));
const camelCase = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** What the JSON leaves out where it is usual. */
const UNSAID = { rooms: { shape: "plain" }, doors: { other_room: null } };

function assertSameItems(ours, theirs) {
  const renamed = theirs.map((item) =>
    Object.fromEntries(Object.entries(item).map(([key, value]) => [camelCase(key), value])),
  );
  assert.deepEqual(
    ours.map((item) => pick(item, Object.keys(renamed[0]))),
    renamed,
  );
}

test("the presets are the command's", () => {
  const names = command(["presets"]).match(/^\S+/gm);
  assert.deepEqual(
    migung.presets.map((preset) => preset.name),
    names,
  );
});

for (const { name: preset } of migung.presets) {
  test(`${preset} has the same hash and contents`, () => {
    for (const seed of SEEDS) {
      const json = commandJson(["generate", "--preset", preset, "--seed", `${seed}`]);
      const dungeon = migung.generate({ preset }, seed);
      assert.equal(dungeon.hash, json.hash);
      assert.equal(migung.generate(`preset=${preset}`, `${seed}`).hash, json.hash);
      assert.equal(`${dungeon.seed}`, json.seed);
      assert.deepEqual(Object.fromEntries(dungeon.recipe.entries("all")), json.recipe);
      assert.deepEqual(dungeon.check(), []);
      assert.equal(dungeon.floors.length, json.floors.length);
      for (const [index, floor] of dungeon.floors.entries()) {
        assert.equal(floor.toString(), json.floors[index].tiles.join("\n"));
        for (const kind of ["partition", "rooms", "doors", "markers"]) {
          const theirs = json.floors[index][kind].map((item) => ({ ...UNSAID[kind], ...item }));
          assertSameItems(floor[kind], theirs);
        }
      }
    }
  });
}

const SEARCHES = [
  [{}, []],
  [{ method: "astar" }, ["--method", "astar"]],
  [{ method: "jps", costs: [1000, 1414] }, ["--method", "jps", "--costs", "1000,1414"]],
  [{ moves: 4, heuristic: "manhattan" }, ["--moves", "4", "--heuristic", "manhattan"]],
];

function commandPath(code, seed, flags) {
  const map = command(["generate", "--code", code, "--seed", `${seed}`, "--format", "json"]);
  return commandJson(["path", "-", "--from", "start", "--to", "exit", ...flags], map);
}

test("paths are the same", () => {
  for (const seed of SEEDS) {
    const dungeon = migung.generate({ "rooms.count": 12 }, seed);
    const [floor] = dungeon.floors;
    for (const [options, flags] of SEARCHES) {
      const { found, cost, expanded, cells } = floor
        .grid()
        .findPath(floor.start, floor.exit, options);
      const ours = { found, cost, expanded, cells: cells.map(({ x, y }) => [x, y]) };
      assert.deepEqual(ours, commandPath("rooms.count=12", seed, flags));
    }
  }
});

test("routes across floors are the same", () => {
  const dungeon = migung.generate({ preset: "crypt" }, 1);
  for (const [options, flags] of SEARCHES) {
    const route = dungeon.findRoute(dungeon.floors[0].start, dungeon.floors.at(-1).exit, options);
    const theirs = commandPath("preset=crypt", 1, flags);
    assert.equal(route.cost, theirs.cost);
    const places = theirs.cells.map(([x, y], index) => ({ floor: theirs.floors[index], x, y }));
    assert.deepEqual(route.places, places);
  }
});

test("metrics are the same", () => {
  const csv = command(["sweep", "--preset", "crypt", "--seeds", "3..3"]);
  const [names, values] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const theirs = Object.fromEntries(names.map((name, index) => [name, Number(values[index])]));
  assert.deepEqual({ seed: 3, ...migung.generate({ preset: "crypt" }, 3).measure() }, theirs);
});
