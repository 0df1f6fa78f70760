// Times migung beside rot-js's Digger, on maps of the same size.
//
// Each side goes from a seed to what a game needs: the tiles in a Uint8Array, and the rooms and
// doors as objects. They take turns, so that both meet the same load, and the time is CPU time,
// which includes garbage collection.
import { load, Tile } from "migung";
import ROT from "rot-js";

const WIDTH = 80;
const HEIGHT = 50;
const ROUNDS = 7;
const ROUND_MICROSECONDS = 400_000;

const migung = await load();

function byMigung(seed) {
  const [floor] = migung.generate({ "map.width": WIDTH, "map.height": HEIGHT }, seed).floors;
  return { tiles: floor.tiles, rooms: floor.rooms, doors: floor.doors };
}

function byDigger(seed, options) {
  ROT.RNG.setSeed(seed);
  const tiles = new Uint8Array(WIDTH * HEIGHT);
  const digger = new ROT.Map.Digger(WIDTH, HEIGHT, options);
  digger.create((x, y, solid) => (tiles[y * WIDTH + x] = solid ? Tile.Wall : Tile.Floor));
  const rooms = digger.getRooms();
  const doors = [];
  for (const room of rooms) room.getDoors((x, y) => doors.push({ x, y }));
  return { tiles, rooms, doors };
}

function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function timeRound(make) {
  const start = cpuMicroseconds();
  let seed = 0;
  while (cpuMicroseconds() - start < ROUND_MICROSECONDS) {
    for (let batch = 0; batch < 50; batch++) make(++seed);
  }
  return (cpuMicroseconds() - start) / seed;
}

/** The mean number of rooms, and share of open tiles, to show that the maps are comparable. */
function describeMaps(make) {
  const maps = Array.from({ length: 100 }, (_, index) => make(index + 1));
  const mean = (measure) => maps.reduce((sum, map) => sum + measure(map), 0) / maps.length;
  const isOpen = (tile) => tile !== Tile.Wall && tile !== Tile.Rock;
  return {
    rooms: mean((map) => map.rooms.length),
    open: mean((map) => map.tiles.filter(isOpen).length) / (WIDTH * HEIGHT),
  };
}

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const contenders = [
  { name: "migung, defaults", make: byMigung },
  { name: "Digger, defaults", make: (seed) => byDigger(seed, {}) },
  { name: "Digger, 30% dug", make: (seed) => byDigger(seed, { dugPercentage: 0.3 }) },
].map((contender) => ({ ...contender, times: [] }));

for (const { make } of contenders) timeRound(make); // lets the compilers warm up
for (let round = 0; round < ROUNDS; round++) {
  for (const { make, times } of contenders) times.push(timeRound(make));
}

console.log(`${WIDTH} x ${HEIGHT} in Node ${process.version}, the median of ${ROUNDS} rounds`);
const ours = median(contenders[0].times);
for (const { name, make, times } of contenders) {
  const { rooms, open } = describeMaps(make);
  const time = median(times);
  console.log(
    `${name.padEnd(20)} ${time.toFixed(1).padStart(8)} us ${(time / ours).toFixed(1).padStart(6)} x` +
      `   ${rooms.toFixed(1)} rooms, ${(100 * open).toFixed(0)}% open`,
  );
}
