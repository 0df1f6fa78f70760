// The core's tables of what each kind of tile and of door is.
import { choice, integer } from "./arguments.js";
import type { Core } from "./core.js";
import { migung_door_traits, migung_tile_traits } from "./raw/structs.js";
import type { DoorKind, DoorTraits, Tile, TileTraits } from "./types.js";

function tileTraitsFrom(core: Core, traits: migung_tile_traits): TileTraits {
  return {
    name: core.string(traits.name),
    tile: traits.tile as Tile,
    walkable: traits.walkable !== 0,
    opaque: traits.opaque !== 0,
    built: traits.built !== 0,
    roomFloor: traits.room_floor !== 0,
    passage: traits.passage !== 0,
    floorStep: traits.floor_step,
  };
}

export function readTileKinds(core: Core): TileTraits[] {
  const kinds = core.readAll(migung_tile_traits, core.c.migung_tile_kind_at);
  return kinds.map((traits) => tileTraitsFrom(core, traits));
}

/** Reads each tile's traits only once, as a game may ask for every tile of every frame. */
export function tileTraitsReader(core: Core): (tile: number) => TileTraits {
  const known: TileTraits[] = [];
  const read = (tile: number) => core.read(migung_tile_traits, core.c.migung_tile_traits_of(tile));
  return (tile) =>
    (known[integer("the tile", tile, 0, 255)] ??= Object.freeze(tileTraitsFrom(core, read(tile))));
}

function readDoorKind(core: Core, kind: number): DoorTraits {
  const traits = core.read(migung_door_traits, core.c.migung_door_traits_of(kind));
  return Object.freeze({
    name: core.string(traits.name) as DoorKind,
    hasLeaf: traits.has_leaf !== 0,
    locked: traits.locked !== 0,
    hidden: traits.hidden !== 0,
    oneWay: traits.one_way !== 0,
  });
}

/** The same in every instance. */
let doorKinds: readonly DoorTraits[] | undefined;

/** In the order of their numbers in C. */
export function doorKindsOf(core: Core): readonly DoorTraits[] {
  return (doorKinds ??= Object.freeze(
    Array.from({ length: core.c.migung_door_kind_count() }, (_, kind) => readDoorKind(core, kind)),
  ));
}

export function doorTraitsReader(core: Core): (kind: DoorKind) => DoorTraits {
  const kinds = doorKindsOf(core);
  const names = kinds.map(({ name }) => name);
  return (kind) => kinds[choice("the door's kind", kind, names)];
}
