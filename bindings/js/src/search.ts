// What paths, fields and routes share.
import { choice, integer, refuse } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { migung_heuristic_names, migung_method_names } from "./raw/constants.js";
import type { SearchOptions } from "./types.js";

export const MOVEMENT_OPTIONS = ["moves", "costs"];
export const SEARCH_OPTIONS = [...MOVEMENT_OPTIONS, "method", "heuristic"];

/** The one search of the instance, with every rule set, so that none lingers from the last use. */
export function prepareSearch(core: Core, options: SearchOptions, trace = false): Pointer {
  const { moves = 8, costs = [10, 14], method = "auto", heuristic = "octile" } = options;
  if (costs?.length !== 2) refuse("costs", costs, "a pair such as [10, 14]");
  const straight = integer("costs[0]", costs[0]);
  const diagonal = integer("costs[1]", costs[1]);
  const { c, search, error } = core;
  core.check(c.migung_search_set_moves(search, integer("moves", moves), error));
  core.check(c.migung_search_set_costs(search, straight, diagonal, error));
  core.check(
    c.migung_search_set_method(search, choice("method", method, migung_method_names), error),
  );
  const guess = choice("heuristic", heuristic, migung_heuristic_names);
  core.check(c.migung_search_set_heuristic(search, guess, error));
  c.js_search_set_trace(search, Number(trace));
  return search;
}

/** Of a path or a route. */
export function costOf({ found, cost }: { found: number; cost: bigint }): number {
  return found ? Number(cost) : Infinity;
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
