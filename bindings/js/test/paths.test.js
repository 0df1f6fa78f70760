import assert from "node:assert/strict";
import { test } from "node:test";
import { load, Tile, UNREACHED } from "migung";
import { assertRefused } from "./support.js";

const migung = await load();
const at = (x, y) => ({ x, y });

test("a grid follows its edits, and not the array that it came from", () => {
  const terrain = Buffer.from([1, 1, 1]);
  const grid = migung.grid(3, 1, terrain);
  terrain[1] = 0;
  assert.equal(grid.get(1, 0), 1);
  grid.set(1, 0, 5);
  assert.equal(grid.findPath(at(0, 0), at(2, 0)).cost, 60);
  grid.set(1, 0, 0);
  const { found, cost, cells } = grid.findPath(at(0, 0), at(2, 0));
  assert.deepEqual({ found, cost, cells }, { found: false, cost: Infinity, cells: [] });
  assert.deepEqual(grid.findPath(at(0, 0), at(0, 0)).cells, [at(0, 0)]);
  assert.equal(grid.get(3, 0), 0);
});

test("a cost may pass 32 bits", () => {
  const grid = migung.grid(100, 1, new Array(100).fill(255));
  assert.equal(grid.findPath(at(0, 0), at(99, 0), { costs: [1e6, 1e6] }).cost, 99 * 255e6);
});

test("a trace tells what the search did, and options do not linger", () => {
  const [floor] = migung.generate({}, 1).floors;
  const grid = floor.grid();
  const plain = grid.findPath(floor.start, floor.exit);
  for (const method of ["jps", "astar"]) {
    const { trace, expanded, cost } = grid.findPath(floor.start, floor.exit, {
      method,
      trace: true,
    });
    assert.equal(trace.filter((event) => event.closed).length, expanded);
    assert.ok(trace.every(({ g, h, f }) => g + h === f));
    const { x, y } = floor.exit;
    assert.deepEqual(trace.at(-1), { x, y, closed: true, g: cost, h: 0, f: cost });
  }
  assert.deepEqual(grid.findPath(floor.start, floor.exit), plain);
  assert.deepEqual(plain.trace, []);
});

test("a distance field agrees with paths, and leads to its goal", () => {
  const [floor] = migung.generate({}, 2).floors;
  const grid = floor.grid();
  const field = grid.distanceField([floor.exit], { moves: 4 });
  const { cost } = grid.findPath(floor.start, floor.exit, { moves: 4 });
  assert.equal(field.get(floor.start.x, floor.start.y), cost);
  const trail = [];
  for (let cell = floor.start; (cell = field.step(cell));) trail.push(cell);
  assert.equal(10 * trail.length, cost);
  assert.deepEqual(trail.at(-1), at(floor.exit.x, floor.exit.y));
  assert.equal(field.costs[0], UNREACHED);
  assert.equal(field.get(-1, 0), Infinity);
  const near = migung.grid(4, 1).distanceField([at(0, 0)], { reach: 20 });
  assert.deepEqual([...near.costs], [0, 10, 20, UNREACHED]);
});

test("locks hold until their keys are held", () => {
  const dungeon = migung.generate({ "locks.count": 2, "floors.count": 2 }, 3);
  const [top, bottom] = dungeon.floors;
  const keys = dungeon.floors.flatMap((floor) =>
    floor.markers.filter(({ kind }) => kind === "key"),
  );
  assert.equal(top.grid([]).findPath(top.start, top.exit).found, false);
  assert.equal(top.grid(new Set([0, 1])).findPath(top.start, top.exit).found, true);
  assert.equal(dungeon.findRoute(top.start, bottom.exit, { keys: keys.slice(0, 2) }).found, false);
  assert.equal(dungeon.findRoute(top.start, bottom.exit, { keys }).found, true);
  const { places } = dungeon.walkThrough();
  for (const key of keys) {
    assert.ok(places.some(({ floor, x, y }) => floor === key.floor && x === key.x && y === key.y));
  }
  assert.equal(top.tileAt(top.exit.x, top.exit.y), Tile.StairsDown);
});

test("bad arguments are named", () => {
  const grid = migung.grid(2, 2);
  const dungeon = migung.generate({}, 1);
  const [floor] = dungeon.floors;
  const find = (options) => () => grid.findPath(at(0, 0), at(1, 1), options);
  const cases = [
    [() => migung.grid(0, 2), /8192/],
    [() => migung.grid(2 ** 32 + 2, 2), /^width is 4294967298/],
    [() => migung.grid(2, 2, [1, 1, 1]), /^terrain\.length is 3/],
    [() => migung.grid(2, 1, [1, 256]), /^terrain\[1\] is 256/],
    [() => grid.set(0, 0, -1), /^the cost is -1/],
    [() => grid.set(2, 0, 1), /2, ?0/],
    [() => grid.get(NaN, 0), /^x is NaN/],
    [() => grid.findPath(at(0.5, 0), at(1, 1)), /^from\.x is 0\.5/],
    [() => grid.findPath(at(0, 0), [1, 1]), /^to is an array/],
    [() => grid.findPath(at(0, 0), at(2, 1)), /2, ?1/],
    [find({ moves: 6 }), /4 or 8/],
    [find({ costs: [10] }), /^costs/],
    [find({ method: "dijkstra" }), /auto, astar, jps/],
    [find({ diagonal: false }), /"diagonal"/],
    [() => grid.distanceField(at(0, 0)), /^goals/],
    [() => grid.distanceField([at(0, 0)], { reach: -1 }), /^reach/],
    [() => floor.grid([64]), /^a lock is 64/],
    [() => dungeon.findRoute(at(1, 1), floor.exit), /^from\.floor is undefined/],
    [() => dungeon.findRoute(floor.start, floor.exit, { keys: [0] }), /^a key's floor/],
    [() => floor.mesh({ wallHeight: NaN }), /^wallHeight is NaN/],
    [() => floor.autotiles("wang"), /^scheme/],
  ];
  for (const [call, message] of cases) assertRefused(call, message);
  assert.equal(find({})().cost, 14);
});
