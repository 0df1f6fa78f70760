import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { load } from "migung";

/** An instance, and a way to see the size of its memory, which the package keeps to itself. */
async function loadWatched() {
  const spy = mock.method(WebAssembly, "instantiate");
  const migung = await load();
  const { exports } = await spy.mock.calls[0].result;
  spy.mock.restore();
  return { migung, memory: exports.memory, size: () => exports.memory.buffer.byteLength };
}

function useEverything(dungeon) {
  const [floor] = dungeon.floors;
  const grid = floor.grid();
  return [
    dungeon.recipe.with({ "map.width": 99 }).entries(),
    dungeon.recipe.with("spawn.rat.count=1&spawn.rat.roles=tresure").warnings(),
    dungeon.walkThrough(),
    dungeon.findRoute(floor.start, floor.exit),
    dungeon.measure(),
    dungeon.check(),
    floor.mesh(),
    floor.outlines(),
    floor.autotiles("blob"),
    grid.findPath(floor.start, floor.exit, { trace: true }),
    grid.distanceField([floor.exit]).step(floor.start),
    grid.fleeField([floor.exit], { reach: 60 }).step(floor.start),
    grid.view(floor.start, { radius: 5 }).cells,
    grid.lineOfFire(floor.start, floor.exit),
    floor.boxes(),
  ];
}

test("100,000 dungeons in one synchronous loop do not grow memory", async () => {
  const { migung, size } = await loadWatched();
  for (let seed = 0; seed < 1000; seed++) migung.generate({}, seed);
  const before = size();
  for (let seed = 0; seed < 100_000; seed++) migung.generate({}, seed);
  assert.equal(size(), before);
});

test("nor does any other call, whether it succeeds or fails", async () => {
  const { migung, size } = await loadWatched();
  const rounds = (count) => {
    for (let round = 0; round < count; round++) {
      const dungeon = migung.generate({ "rooms.count": 4 + (round % 2) }, 1);
      useEverything(dungeon);
      assert.throws(() => migung.recipe({ preset: "crypt", "map.width": 0 }));
      assert.throws(() => migung.generate({ "rooms.count": 999 }, 1));
      assert.throws(() => dungeon.floors[0].mesh({ wallHeight: 0 }));
      assert.throws(() => migung.grid(9, 9).distanceField([{ x: 9, y: 9 }]));
    }
  };
  rounds(1000);
  const before = size();
  rounds(2000);
  assert.equal(size(), before);
});

test("everything that is kept outlasts growth, and being dropped from the cache", async () => {
  const { migung, size } = await loadWatched();
  const dungeon = migung.generate({ preset: "crypt" }, 5);
  const results = useEverything(dungeon);
  const copies = structuredClone({ results, tiles: dungeon.floors[0].tiles });
  const grid = migung.grid(3, 1);
  const goals = [{ x: 0, y: 0 }];
  const field = grid.distanceField(goals);
  grid.set(1, 0, 0);
  goals[0].x = 2;

  const before = size();
  migung.generate({ "map.width": 2000, "map.height": 2000 }, 1);
  for (let index = 1; index <= 300; index++) {
    migung.generate({ "map.width": 30 + index }, 1);
    migung.grid(2, 2).distanceField([]);
  }
  assert.ok(size() > before);

  assert.deepEqual({ results, tiles: dungeon.floors[0].tiles }, copies);
  assert.deepEqual(useEverything(dungeon), copies.results);
  assert.equal(grid.findPath({ x: 0, y: 0 }, { x: 2, y: 0 }).found, false);
  assert.deepEqual(field.step({ x: 2, y: 0 }), { x: 1, y: 0 });
});

test("running out of memory is an error that can be recovered from", async () => {
  const { migung, memory } = await loadWatched();
  const { hash } = migung.generate({}, 1);
  // Pages that the host adds are not the allocator's, so this leaves it almost none. They are
  // never touched, and so cost nothing.
  memory.grow(65500 - memory.buffer.byteLength / 65536);
  const huge = { "map.width": 4096, "map.height": 4096 };
  assert.throws(() => migung.generate(huge, 1), { status: "no-memory" });
  assert.equal(migung.generate({}, 1).hash, hash);
  // This one lies above 2 GiB, where a pointer is a negative number.
  const large = { "map.width": 300, "map.height": 300 };
  assert.deepEqual(migung.generate(large, 1).floors, (await load()).generate(large, 1).floors);
});
