import { cell, integer, knownOptions, list } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { ALL_KEYS, keyBit, prepareSearch, readOutcome, SEARCH_OPTIONS } from "./search.js";
import type { Place, Route, RouteOptions, SearchOptions } from "./types.js";

const ROUTE_OPTIONS = [...SEARCH_OPTIONS, "keys"];
const PLACE_BYTES = 12;

function readRoute(core: Core, route: Pointer): Route {
  const { found, cost, expanded, steps, count } = readOutcome(core, route);
  const { words } = core;
  const places: Place[] = [];
  for (let at = steps >>> 2; places.length < count; at += 3) {
    places.push({ floor: words[at], x: words[at + 1], y: words[at + 2] });
  }
  return { found, cost, places, expanded };
}

function placeFields(name: string, place: Place): number[] {
  const { x, y } = cell(name, place);
  return [integer(`${name}.floor`, place.floor), x, y];
}

function keysByFloor(floorCount: number, keys: RouteOptions["keys"] = "all"): bigint[] {
  const held = new Array<bigint>(floorCount).fill(keys === "all" ? ALL_KEYS : 0n);
  for (const key of keys === "all" ? [] : list("keys", keys)) {
    held[integer("a key's floor", key?.floor, 0, floorCount - 1)] |= keyBit(key.lock!);
  }
  return held;
}

/** The dungeon's traveller, with these keys and none from its last journey. */
function travellerWith(core: Core, dungeon: Pointer, keys: RouteOptions["keys"]): Pointer {
  const held = keysByFloor(core.c.migung_floor_count(dungeon), keys);
  const traveller = core.travellerOf(dungeon);
  for (let floor = 0; floor < held.length; floor++) {
    core.check(core.c.migung_traveller_set_keys(traveller, floor, held[floor], core.error));
  }
  return traveller;
}

export function findRoute(
  core: Core,
  dungeon: Pointer,
  from: Place,
  to: Place,
  options: RouteOptions,
): Route {
  knownOptions(options, ROUTE_OPTIONS);
  const { c, out, error } = core;
  const ends = [...placeFields("from", from), ...placeFields("to", to)];
  const traveller = travellerWith(core, dungeon, options.keys);
  const search = prepareSearch(core, options);
  const status = core.withWords(ends, (start) =>
    c.migung_find_route(traveller, search, start, start + PLACE_BYTES, out, error),
  );
  return readRoute(core, core.result(status));
}

export function walkThrough(core: Core, dungeon: Pointer, options: SearchOptions): Route {
  knownOptions(options, SEARCH_OPTIONS);
  const traveller = travellerWith(core, dungeon, []);
  const search = prepareSearch(core, options);
  const status = core.c.migung_walk_through(traveller, search, core.out, core.error);
  return readRoute(core, core.result(status));
}
