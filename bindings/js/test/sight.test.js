import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "migung";
import { assertRefused, cellsOf, dice } from "./support.js";

const migung = await load();
const at = (x, y) => ({ x, y });
const sorted = (cells) => [...cells].sort((a, b) => a.y - b.y || a.x - b.x);

test("a view of open ground is a disc, and nothing beside the map", () => {
  const grid = migung.grid(9, 7);
  const view = grid.view(at(1, 2), { radius: 3 });
  const disc = cellsOf(grid).filter(({ x, y }) => (x - 1) ** 2 + (y - 2) ** 2 <= 9);
  assert.deepEqual(sorted(view.cells), disc);
  assert.deepEqual([view.count, view.cells[0]], [disc.length, at(1, 2)]);
  assert.ok(!view.has(-1, 2) && !view.has(1, -1) && !view.has(5, 1) && !view.has(1, 99));
  for (const radius of [undefined, 0, Infinity])
    assert.equal(grid.view(at(0, 0), { radius }).count, 63);
});

test("views agree with lines of sight and of fire, and outlast later views and edits", () => {
  const roll = dice(3);
  for (let round = 0; round < 40; round++) {
    const [width, height] = [1 + roll(70), 1 + roll(9)];
    const terrain = Array.from({ length: width * height }, () => Math.min(roll(7), 1));
    const grid = migung.grid(width, height, terrain);
    const [eye, radius] = [at(roll(width), roll(height)), roll(2) * roll(9)];
    const view = grid.view(eye, { radius });
    const seen = cellsOf(grid).filter((cell) => grid.lineOfSight(eye, cell, { radius }));
    for (const cell of seen) assert.deepEqual(grid.lineOfFire(eye, cell).at(-1), cell);

    grid.set(roll(width), roll(height), 0);
    grid.view(at(0, 0));
    assert.deepEqual(sorted(view.cells), seen);
    assert.deepEqual(
      cellsOf(grid).filter(({ x, y }) => view.has(x, y)),
      seen,
    );
  }
});

test("a wall stops a shot, and is seen itself", () => {
  const grid = migung.grid(5, 1, [1, 1, 0, 1, 1]);
  const upToTheWall = [at(0, 0), at(1, 0), at(2, 0)];
  assert.deepEqual(grid.lineOfFire(at(0, 0), at(4, 0)), upToTheWall);
  assert.deepEqual(sorted(grid.view(at(0, 0)).cells), upToTheWall);
});

test("a floor's sight grid is blocked by what is opaque, and by the leaves of doors", () => {
  const [floor] = migung.generate({ preset: "crypt" }, 7).floors;
  const grid = floor.sightGrid();
  for (const { x, y } of cellsOf(floor)) {
    const door = floor.doorAt(x, y);
    const opaque = door ? door.kind !== "arch" : migung.tileTraits(floor.tileAt(x, y)).opaque;
    assert.equal(grid.get(x, y), opaque ? 0 : 1);
  }
});

test("bad arguments of sight are named", () => {
  const grid = migung.grid(2, 2);
  const cases = [
    [() => grid.view(at(2, 0)), /2, ?0/],
    [() => grid.view([0, 0]), /^from is an array/],
    [() => grid.view(at(0, 0), 8), /^options is 8/],
    [() => grid.view(at(0, 0), { radius: -1 }), /radius is -1/],
    [() => grid.view(at(0, 0), { radius: 1.5 }), /^radius is 1\.5/],
    [() => grid.view(at(0, 0), { range: 1 }), /"range"/],
    [() => grid.view(at(0, 0)).has(NaN, 0), /^x is NaN/],
    [() => grid.lineOfSight(at(0, 0), at(0, 2)), /0, ?2/],
    [() => grid.lineOfFire(at(0, 0), at(2 ** 31 - 1, 0)), /2147483647, ?0/],
  ];
  for (const [call, message] of cases) assertRefused(call, message);
});
