// What paths, fields and routes share.
import { choice, flag, integer, refuse } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { MIGUNG_NONE, migung_heuristic_names, migung_method_names } from "./raw/constants.js";
import type { PathOptions } from "./types.js";

const NO_LIMIT = BigInt(MIGUNG_NONE);

export const MOVEMENT_OPTIONS = ["moves", "costs"];
export const SEARCH_OPTIONS = [...MOVEMENT_OPTIONS, "method", "heuristic"];
export const BODY_OPTIONS = ["size", "cutCorners"];
export const GOAL_OPTIONS = ["reach", "nearest", "blockedEnds"];

function setBodyAndGoal(core: Core, options: PathOptions): void {
  const { size = 1, cutCorners = false } = options;
  const { reach = Infinity, nearest = false, blockedEnds = false } = options;
  const { c, search, error } = core;
  const limit = reach === Infinity ? NO_LIMIT : BigInt(integer("reach", reach, 0, 2 ** 53 - 1));
  core.check(c.migung_search_set_size(search, integer("size", size), error));
  core.check(c.migung_search_set_reach(search, limit, error));
  c.migung_search_set_cut_corners(search, Number(flag("cutCorners", cutCorners)));
  c.migung_search_set_nearest(search, Number(flag("nearest", nearest)));
  c.migung_search_set_blocked_ends(search, Number(flag("blockedEnds", blockedEnds)));
}

/** The one search of the instance, with every rule set, so that none lingers from the last use. */
export function prepareSearch(core: Core, options: PathOptions): Pointer {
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
  setBodyAndGoal(core, options);
  c.js_search_set_trace(search, Number(flag("trace", options.trace ?? false)));
  return search;
}

/** Of a path or a route with that many cells. */
export function costOf(cost: bigint, cellCount: number): number {
  return cellCount > 0 ? Number(cost) : Infinity;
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
