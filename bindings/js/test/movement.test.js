import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "migung";
import { assertRefused, cellsOf, dice } from "./support.js";

const migung = await load();
const at = (x, y) => ({ x, y });

function drawn(...rows) {
  const terrain = [...rows.join("")].map((tile) => (tile === "#" ? 0 : 1));
  return migung.grid(rows[0].length, rows.length, terrain);
}

function randomGrid(roll) {
  const [width, height] = [2 + roll(12), 2 + roll(12)];
  const terrain = Array.from({ length: width * height }, () => Math.min(roll(9), 1));
  return migung.grid(width, height, terrain);
}

test("a large body goes as a small one does over the cells where it fits", () => {
  const roll = dice(4);
  for (let round = 0; round < 50; round++) {
    const grid = randomGrid(roll);
    const fits = ({ x, y }) =>
      grid.get(x, y) & grid.get(x + 1, y) & grid.get(x, y + 1) & grid.get(x + 1, y + 1);
    const model = migung.grid(grid.width, grid.height, cellsOf(grid).map(fits));
    const [from, to] = [0, 1].map(() => at(roll(grid.width - 1), roll(grid.height - 1)));
    assert.equal(grid.findPath(from, to, { size: 2 }).cost, model.findPath(from, to).cost);
    assert.deepEqual(grid.distanceField([to], { size: 2 }).costs, model.distanceField([to]).costs);
  }
});

test("each rule of a path holds for its own query alone", () => {
  const cases = [
    [drawn(".#", "#."), at(1, 1), { cutCorners: true }, [true, 14, 2]],
    [drawn("#.#"), at(2, 0), { blockedEnds: true }, [true, 20, 3]],
    [drawn("..#."), at(3, 0), { nearest: true }, [false, 10, 2]],
    [drawn("...."), at(3, 0), { reach: 29 }, [false, Infinity, 0]],
    [drawn("...."), at(3, 0), { reach: 29, nearest: true }, [false, 20, 3]],
  ];
  for (const [grid, goal, options, expected] of cases) {
    const plain = grid.findPath(at(0, 0), goal);
    const { found, cost, cells } = grid.findPath(at(0, 0), goal, options);
    assert.deepEqual([found, cost, cells.length], expected);
    assert.notEqual(plain.cost, cost);
    assert.deepEqual(grid.findPath(at(0, 0), goal), plain);
  }
});

test("a route obeys them too", () => {
  const dungeon = migung.generate({}, 1);
  const [{ start, exit }] = dungeon.floors;
  const { found, cost, places } = dungeon.findRoute(start, exit, { reach: 50, nearest: true });
  assert.ok(!found && cost <= 50 && places.length > 0);
  assert.equal(dungeon.findRoute(start, exit, { size: 30 }).found, false);
});

test("smoothing keeps the ends, and the corners that a body must go round", () => {
  const open = migung.grid(9, 4);
  const ends = [at(0, 0), at(8, 3)];
  assert.deepEqual(open.smoothPath(open.findPath(...ends).cells), ends);
  assert.deepEqual(open.smoothPath([]), []);
  const bend = drawn("...", "##.", "##.");
  const { cells } = bend.findPath(at(0, 0), at(2, 2));
  assert.deepEqual(bend.smoothPath(cells, { radius: 0.5 }), [at(0, 0), at(2, 0), at(2, 2)]);
});

test("a goal's starting cost adds to the way there", () => {
  const roll = dice(5);
  for (let round = 0; round < 30; round++) {
    const grid = randomGrid(roll);
    const goals = [0, 1, 2].map(() => at(roll(grid.width), roll(grid.height)));
    const startingCosts = [roll(60), roll(60), roll(2) ? Infinity : 0];
    const field = grid.distanceField(goals, { startingCosts });
    for (const cell of cellsOf(grid)) {
      const ways = goals.map((goal, i) => grid.findPath(cell, goal).cost + startingCosts[i]);
      assert.equal(field.get(cell.x, cell.y), Math.min(...ways));
    }
  }
  const field = migung.grid(2, 1).distanceField([at(0, 0)], { startingCosts: [7] });
  assert.deepEqual([field.step(at(1, 0)), field.step(at(0, 0))], [at(0, 0), null]);
});

test("a flee field leads out of a dead end, past the threat", () => {
  const hall = drawn(".".repeat(30), ".".repeat(30));
  const refuge = (options) => {
    const field = hall.fleeField([at(4, 0)], options);
    assert.equal(field.get(4, 0), Infinity);
    let cell = at(2, 0);
    for (let next; (next = field.step(cell));) cell = next;
    return cell.x;
  };
  assert.deepEqual([refuge({}), refuge({ reach: 44 })], [29, 0]);
  assert.ok(refuge({ daring: 101 }) < 4, "the timid stay");
  assert.equal(hall.fleeField([]).step(at(2, 0)), null);
});

test("bad arguments of movement are named", () => {
  const grid = migung.grid(2, 2);
  const here = [at(0, 0)];
  const find = (options) => () => grid.findPath(at(0, 0), at(1, 1), options);
  const cases = [
    [find({ size: 0 }), /1 to 64/],
    [find({ reach: -1 }), /^reach is -1/],
    [find({ nearest: 1 }), /^nearest is 1/],
    [() => grid.distanceField(here, { nearest: true }), /"nearest"/],
    [() => grid.distanceField(here, { startingCosts: [] }), /one for each goal/],
    [() => grid.distanceField(here, { startingCosts: [-1] }), /^a starting cost is -1/],
    [() => grid.fleeField(here, { daring: 100 }), /101 to 1000/],
    [() => grid.fleeField(at(0, 0)), /^threats/],
    [() => grid.smoothPath(here, { radius: 0.6 }), /^radius is 0\.6/],
    [() => grid.smoothPath([at(0, 0), at(5, 5)]), /5, ?5/],
    [() => migung.generate({}, 1).walkThrough({ size: 2 }), /"size"/],
  ];
  for (const [call, message] of cases) assertRefused(call, message);
});
