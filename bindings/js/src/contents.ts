// Copies what a floor holds into plain objects.
import { type Core, orNull } from "./core.js";
import type { Pointer } from "./exports.js";
import { MIGUNG_NONE, migung_direction_names } from "./raw/constants.js";
import {
  migung_door,
  migung_lock,
  migung_marker,
  migung_node,
  migung_passage,
  migung_room,
  migung_terrain,
} from "./raw/structs.js";
import { doorKindsOf } from "./traits.js";
import type {
  Door,
  Flow,
  Lock,
  Marker,
  PartitionNode,
  Passage,
  Room,
  TerrainKind,
} from "./types.js";

/** Gives the text of each of a dungeon's names, and decodes it only once. */
export function nameReader(core: Core, dungeon: Pointer): (name: number) => string {
  const names: string[] = [];
  return (name) => (names[name] ??= core.string(core.c.migung_name_at(dungeon, name)));
}

export function readTerrainKinds(core: Core, dungeon: Pointer): TerrainKind[] {
  const kinds = core.readAll(migung_terrain, (index) => core.c.migung_terrain_at(dungeon, index));
  return kinds.map(({ name, cost, color }) => ({
    name: core.string(name),
    cost,
    color: `#${color.toString(16).padStart(6, "0")}`,
  }));
}

function indices(count: number, nth: (nth: number) => number): number[] {
  const items: number[] = [];
  while (items.length < count) items.push(nth(items.length));
  return items;
}

export class ContentReader {
  constructor(
    private readonly core: Core,
    private readonly floor: Pointer,
    private readonly floorIndex: number,
    private readonly nameOf: (name: number) => string,
  ) {}

  terrain(length: number): Uint8Array | null {
    const kinds = this.core.c.migung_floor_terrain(this.floor);
    return kinds === 0 ? null : this.core.copy(kinds, length);
  }

  flow(): Flow | null {
    const { core, floor } = this;
    const name = core.c.migung_floor_flow_name(floor);
    if (name === 0) return null;
    return { name: core.string(name), map: core.string(core.c.migung_floor_flow_text(floor)) };
  }

  locks(): Lock[] {
    const { core, floor, nameOf } = this;
    const locks = core.readAll(migung_lock, (index) => core.c.migung_lock_at(floor, index));
    return locks.map(({ name }) => ({ name: name === MIGUNG_NONE ? null : nameOf(name) }));
  }

  nodes(): PartitionNode[] {
    const { core, floor } = this;
    const nodes = core.readAll(migung_node, (index) => core.c.migung_node_at(floor, index));
    return nodes.map((node) => ({
      x: node.x,
      y: node.y,
      w: node.w,
      h: node.h,
      parent: orNull(node.parent),
      firstChild: orNull(node.first_child),
    }));
  }

  rooms(): Room[] {
    const { core, floor, nameOf } = this;
    const rooms = core.readAll(migung_room, (index) => core.c.migung_room_at(floor, index));
    return rooms.map((room, index) => ({
      x: room.x,
      y: room.y,
      w: room.w,
      h: room.h,
      leaf: room.leaf,
      role: nameOf(room.role),
      prefab: room.prefab === MIGUNG_NONE ? null : nameOf(room.prefab),
      shape: nameOf(room.shape),
      mirrored: room.mirrored !== 0,
      turns: room.turns,
      depth: room.depth,
      onRoute: room.on_route !== 0,
      flow: room.flow === MIGUNG_NONE ? null : nameOf(room.flow),
      doors: indices(room.door_count, (nth) => core.c.migung_room_door(floor, index, nth)),
    }));
  }

  doors(): Door[] {
    const { core, floor } = this;
    const kinds = doorKindsOf(core);
    const doors = core.readAll(migung_door, (index) => core.c.migung_door_at(floor, index));
    return doors.map((door) => ({
      x: door.x,
      y: door.y,
      w: door.w,
      h: door.h,
      room: door.room,
      otherRoom: orNull(door.other_room),
      kind: kinds[door.kind].name,
      lock: orNull(door.lock),
      passage: orNull(door.passage),
      facing: migung_direction_names[door.facing],
    }));
  }

  passages(): Passage[] {
    const { core, floor } = this;
    const passages = core.readAll(migung_passage, (index) =>
      core.c.migung_passage_at(floor, index),
    );
    return passages.map((passage, index) => ({
      doors: indices(passage.door_count, (nth) => core.c.migung_passage_door(floor, index, nth)),
    }));
  }

  markers(): Marker[] {
    const { core, floor, nameOf } = this;
    const markers = core.readAll(migung_marker, (index) => core.c.migung_marker_at(floor, index));
    return markers.map((marker) => ({
      floor: this.floorIndex,
      x: marker.x,
      y: marker.y,
      kind: nameOf(marker.kind),
      room: orNull(marker.room),
      lock: orNull(marker.lock),
      facing: marker.facing === MIGUNG_NONE ? null : migung_direction_names[marker.facing],
    }));
  }
}
