// What paths, fields and routes share.
import { choice, integer, refuse } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import type { Cell, SearchOptions } from "./types.js";

export const MOVEMENT_OPTIONS = ["moves", "costs"];
export const SEARCH_OPTIONS = [...MOVEMENT_OPTIONS, "method", "heuristic"];

const METHODS = ["auto", "astar", "jps"];
const HEURISTICS = ["octile", "manhattan"];

/** The one search of the instance, with every rule set, so that none lingers from the last use. */
export function prepareSearch(core: Core, options: SearchOptions, trace = false): Pointer {
  const { moves = 8, costs = [10, 14], method = "auto", heuristic = "octile" } = options;
  if (costs?.length !== 2) refuse("costs", costs, "a pair such as [10, 14]");
  const straight = integer("costs[0]", costs[0]);
  const diagonal = integer("costs[1]", costs[1]);
  const { c, search, error } = core;
  core.check(c.migung_search_set_moves(search, integer("moves", moves), error));
  core.check(c.migung_search_set_costs(search, straight, diagonal, error));
  core.check(c.migung_search_set_method(search, choice("method", method, METHODS), error));
  const guess = choice("heuristic", heuristic, HEURISTICS);
  core.check(c.migung_search_set_heuristic(search, guess, error));
  c.js_search_set_trace(search, Number(trace));
  return search;
}

/** The fields that migung_path and migung_route both start with. */
export function readOutcome(core: Core, struct: Pointer) {
  const found = core.word(struct, 4) !== 0;
  return {
    found,
    cost: found ? core.wide(struct, 0) : Infinity,
    expanded: core.wide(struct, 2),
    count: core.word(struct, 5),
    steps: core.word(struct, 6),
  };
}

export function readCells(core: Core, array: Pointer, count: number): Cell[] {
  const { words } = core;
  const cells: Cell[] = [];
  for (let at = array >>> 2; cells.length < count; at += 2) {
    cells.push({ x: words[at], y: words[at + 1] });
  }
  return cells;
}

/** Where a cell is in an array of rows, or -1 off the map. */
export function indexOf(size: { width: number; height: number }, x: number, y: number): number {
  integer("x", x);
  integer("y", y);
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? y * size.width + x : -1;
}

/** A lock's bit in the set of keys that the core takes. */
export function keyBit(lock: number): bigint {
  return 1n << BigInt(integer("a lock", lock, 0, 63));
}

export const ALL_KEYS = 2n ** 64n - 1n;
