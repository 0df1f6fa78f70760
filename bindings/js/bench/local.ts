// Times short queries on a large map, beside the same ones in native C (local.c).
//
// The sides take turns, and the time is CPU time, which includes garbage collection.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { load, type Place } from "migung";

type Query = (at: Place) => number;

const RECIPE = "map.width=1000&map.height=1000";
const BATCH = 1000;
const ROUNDS = 5;
const ROUND_MICROSECONDS = 100_000;

const nativeProgram = process.argv[2];
const dungeon = (await load()).generate(RECIPE, 1);
const grid = dungeon.floors[0].grid();
const corners = dungeon.floors[0].rooms.slice(0, BATCH).map(({ x, y }) => ({ floor: 0, x, y }));

const eastOf = ({ floor, x, y }: Place): Place => ({ floor, x: x + 1, y });
const fieldAround = (at: Place, reach: number) =>
  grid.distanceField([at], { reach }).get(at.x + 1, at.y);

const queries: Record<string, Query> = {
  "findPath, one step": (at) => grid.findPath(at, eastOf(at)).cost,
  "findRoute, one step": (at) => dungeon.findRoute(at, eastOf(at)).cost,
  "distanceField, reach 50": (at) => fieldAround(at, 50),
  "distanceField, reach 300": (at) => fieldAround(at, 300),
};

function cpuMicroseconds(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

const runBatch = (ask: Query) => corners.reduce((sum, at) => sum + ask(at), 0);

function timeHere(ask: Query): number {
  const start = cpuMicroseconds();
  let count = 0;
  for (; cpuMicroseconds() - start < ROUND_MICROSECONDS; count += BATCH) runBatch(ask);
  return (cpuMicroseconds() - start) / count;
}

function timeInC(name: string): number {
  const output = execFileSync(nativeProgram, [RECIPE, name], { encoding: "utf8" });
  const [time, sum] = output.split(" ").map(Number);
  assert.equal(runBatch(queries[name]), sum, `the two sides disagree on ${name}`);
  return time;
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];
const column = (value: number, digits: number) => value.toFixed(digits).padStart(7);

console.log(`${dungeon.width} x ${dungeon.height}, the median of ${ROUNDS} rounds`);
for (const [name, ask] of Object.entries(queries)) {
  timeHere(ask); // lets the compilers warm up
  const rounds = Array.from({ length: ROUNDS }, () => ({ js: timeHere(ask), c: timeInC(name) }));
  const js = median(rounds.map((round) => round.js));
  const c = median(rounds.map((round) => round.c));
  console.log(
    `${name.padEnd(26)} ${column(js, 2)} us, in C ${column(c, 2)} us ${column(js / c, 1)} x`,
  );
}
