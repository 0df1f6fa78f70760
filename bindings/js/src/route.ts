import { flag, integer, knownOptions, list, place } from "./arguments.js";
import type { Core } from "./core.js";
import { type GridCosts, readCosts } from "./costs.js";
import type { Pointer } from "./exports.js";
import { MIGUNG_ALL_KEYS, MIGUNG_NONE } from "./raw/constants.js";
import { migung_place, migung_route } from "./raw/structs.js";
import {
  BODY_OPTIONS,
  costOf,
  GOAL_OPTIONS,
  keyBit,
  prepareSearch,
  SEARCH_OPTIONS,
} from "./search.js";
import type { Place, Prop, Route, RouteOptions, WalkOptions } from "./types.js";

const WALK_OPTIONS = [...SEARCH_OPTIONS, "secrets"];
const ROUTE_OPTIONS = [
  ...WALK_OPTIONS,
  ...BODY_OPTIONS,
  ...GOAL_OPTIONS,
  "keys",
  "smallKeys",
  "props",
];

function readRoute(core: Core, pointer: Pointer): Route {
  const route = core.read(migung_route, pointer);
  return {
    found: route.found !== 0,
    cost: costOf(route.cost, route.place_count),
    places: core.readArray(migung_place, route.places, route.place_count),
    expanded: Number(route.expanded),
  };
}

function keysByFloor(floorCount: number, keys: RouteOptions["keys"] = "all"): bigint[] {
  const held = new Array<bigint>(floorCount).fill(keys === "all" ? MIGUNG_ALL_KEYS : 0n);
  for (const key of keys === "all" ? [] : list("keys", keys)) {
    held[integer("a key's floor", key?.floor, 0, floorCount - 1)] |= keyBit(key.lock!);
  }
  return held;
}

/** The dungeon's traveller, with these keys and secrets, and none from its last journey. */
function travellerWith(
  core: Core,
  dungeon: Pointer,
  { keys, secrets = false, smallKeys = [] }: RouteOptions,
): Pointer {
  const held = keysByFloor(core.c.migung_floor_count(dungeon), keys);
  const counts = list("smallKeys", smallKeys);
  integer("the length of smallKeys", counts.length, 0, held.length);
  const traveller = core.travellerOf(dungeon);
  core.c.migung_traveller_set_secrets(traveller, Number(flag("secrets", secrets)));
  for (let floor = 0; floor < held.length; floor++) {
    core.check(core.c.migung_traveller_set_keys(traveller, floor, held[floor], core.error));
    const count = integer("a count of small keys", counts[floor] ?? 0);
    core.check(core.c.migung_traveller_set_small_keys(traveller, floor, count, core.error));
  }
  return traveller;
}

/** The props stand only during `use`, so that none is left for the next journey. */
function withProps<T>(core: Core, traveller: Pointer, props: Iterable<Prop>, use: () => T): T {
  const set = ({ floor, x, y }: Place, cost: number) =>
    core.check(core.c.migung_traveller_set_prop(traveller, floor, x, y, cost, core.error));
  const placed: Place[] = [];
  try {
    for (const prop of list("props", props)) {
      const where = place("a prop", prop);
      set(where, integer("a prop's cost", prop.cost, 0, 255));
      placed.push(where);
    }
    return use();
  } finally {
    for (const where of placed) set(where, MIGUNG_NONE);
  }
}

/** One floor as a traveller with these options finds it. */
export function travellersCosts(
  core: Core,
  dungeon: Pointer,
  floor: number,
  options: RouteOptions,
): GridCosts {
  const { c, out, error } = core;
  const traveller = travellerWith(core, dungeon, options);
  return withProps(core, traveller, options.props ?? [], () => {
    const grid = core.result(c.migung_traveller_grid(traveller, floor, out, error));
    return readCosts(core, grid, c.migung_grid_width(grid), c.migung_grid_height(grid));
  });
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
  const ends = [place("from", from), place("to", to)];
  const traveller = travellerWith(core, dungeon, options);
  const search = prepareSearch(core, options);
  return withProps(core, traveller, options.props ?? [], () => {
    const status = core.withArray(migung_place, ends, (start) =>
      c.migung_find_route(traveller, search, start, start + migung_place.size, out, error),
    );
    return readRoute(core, core.result(status));
  });
}

export function walkThrough(core: Core, dungeon: Pointer, options: WalkOptions): Route {
  knownOptions(options, WALK_OPTIONS);
  const traveller = travellerWith(core, dungeon, { keys: [], secrets: options.secrets });
  const search = prepareSearch(core, options);
  const status = core.c.migung_walk_through(traveller, search, core.out, core.error);
  return readRoute(core, core.result(status));
}
