// Local queries reuse C objects and copy out only what they reach. Neither may show in a result.
import assert from "node:assert/strict";
import { test } from "node:test";
import { load, UNREACHED } from "migung";
import { dice } from "./support.js";

const migung = await load();
const at = (x, y) => ({ x, y });

function assertAgreesWithPaths(grid, field, goals, { reach, moves }) {
  const costOf = (from, to) => grid.findPath(from, to, { moves }).cost;
  const expected = [];
  for (let y = -1; y <= grid.height; y++) {
    for (let x = -1; x <= grid.width; x++) {
      const inside = x >= 0 && y >= 0 && x < grid.width && y < grid.height;
      const least = inside ? Math.min(...goals.map((goal) => costOf(at(x, y), goal))) : Infinity;
      const cost = least <= reach ? least : Infinity;
      if (inside) expected.push(Math.min(cost, UNREACHED));
      assert.equal(field.get(x, y), cost);
      const next = field.step(at(x, y));
      assert.equal(next === null, cost === 0 || cost === Infinity);
      if (next === null) continue;
      assert.equal(Math.max(Math.abs(next.x - x), Math.abs(next.y - y)), 1);
      assert.equal(costOf(at(x, y), next) + field.get(next.x, next.y), cost);
    }
  }
  assert.deepEqual([...field.costs], expected);
}

test("fields of any goals and reach agree with paths, whatever their grid makes next", () => {
  const roll = dice(1);
  for (let round = 0; round < 60; round++) {
    const [width, height] = [1 + roll(16), 1 + roll(16)];
    const terrain = Array.from({ length: width * height }, () => [0, 1, 1, 1, 3][roll(5)]);
    const grid = migung.grid(width, height, terrain);
    const made = [0, 35, 80, Infinity, 20].map((reach) => {
      const goals = Array.from({ length: roll(4) }, () => at(roll(width), roll(height)));
      const options = { reach, moves: roll(2) ? 4 : 8 };
      return [grid.distanceField(goals, options), goals, options];
    });
    for (const each of made) assertAgreesWithPaths(grid, ...each);
  }
});

test("a field's costs are one array, which goes with a copy of the field", () => {
  const field = migung.grid(3, 1).distanceField([at(2, 0)], { reach: 10 });
  const costs = Uint32Array.of(UNREACHED, 10, 0);
  assert.deepEqual(structuredClone(field), { width: 3, height: 1, costs });
  assert.equal(field.costs, field.costs);
});

test("a field's cost may pass 31 bits", () => {
  const grid = migung.grid(11, 1, new Array(11).fill(255));
  const field = grid.distanceField([at(0, 0)], { costs: [1e6, 1e6] });
  assert.deepEqual([field.get(10, 0), field.costs[10]], [2550e6, 2550e6]);
});

test("a short reach on a large map holds little memory", () => {
  const grid = migung.grid(1000, 1000);
  const near = (x) => grid.distanceField([at(x, 500)], { reach: 50 });
  near(0);
  const before = process.memoryUsage().arrayBuffers;
  const fields = Array.from({ length: 100 }, (_, x) => near(x));
  assert.ok(process.memoryUsage().arrayBuffers - before < 1_000_000);
  assert.equal(fields[99].get(104, 500), 50);
});

test("a route owes nothing to the journeys before it", () => {
  const make = () => migung.generate({ "locks.count": 2, "floors.count": 2 }, 3);
  const kept = make();
  const [top, bottom] = kept.floors;
  const keys = kept.floors.flatMap(({ markers }) => markers.filter(({ kind }) => kind === "key"));
  const roll = dice(2);
  for (let round = 0; round < 200; round++) {
    const options = { keys: roll(4) ? keys.filter(() => roll(4)) : "all" };
    const goal = [...keys, bottom.exit][roll(keys.length + 1)];
    const journey = roll(5)
      ? (dungeon) => dungeon.findRoute(top.start, goal, options)
      : (dungeon) => dungeon.walkThrough();
    assert.deepEqual(journey(kept), journey(make()));
  }
});
