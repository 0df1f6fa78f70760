// A floor's rooms, doors and markers as Tiled's objects, by the rules of io/tiled/document.c.
import type { Core } from "../core.js";
import { internal } from "../index.js";
import type { StoredFloor, StoredPart } from "../json/stored.js";
import type { Lock, Rectangle } from "../types.js";
import { propertiesOf } from "./properties.js";
import type { TiledObject } from "./types.js";

/** Without these, the importers of Godot and Unity make a rectangle solid. */
const NOT_SOLID = { godot_node_type: "area", "unity:IsTrigger": true };
/** Without this, Godot's importer takes a marker's kind for a class of node, and warns of it. */
const PLAIN_SPRITE = { godot_node_type: "" };
/** The object itself says these, or they would mean nothing. */
const NO_PROPERTIES = { x: null, y: null, w: null, h: null, leaf: null, kind: null };

const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };

/** Tiled shows an object's name on the map, so a key and its locks have theirs in it. */
function nameWithLock(kind: string, lock: Lock | undefined): string {
  if (!lock) return kind;
  if (lock.name === null) return `small ${kind}`;
  return lock.name === "small" ? `"small" ${kind}` : `${lock.name} ${kind}`;
}

function lockProperties(lock: Lock | undefined): StoredPart {
  return lock ? { lock_name: lock.name, small_lock: lock.name === null } : {};
}

/** It numbers the objects in the order that they are asked for. */
export class ObjectLayers {
  nextId = 1;
  readonly #locks: Lock[];

  constructor(
    private readonly core: Core,
    private readonly floor: StoredFloor,
    private readonly tileSize: number,
  ) {
    this.#locks = floor.locks();
  }

  rooms(): TiledObject[] {
    return this.floor
      .rooms()
      .map((room, index) =>
        this.#object(`room ${index}`, "room", room, { index, ...room, ...NOT_SOLID }),
      );
  }

  doors(): TiledObject[] {
    const traitsOf = internal.doorTraitsReader(this.core);
    return this.floor.doors().map((door) => {
      const lock = this.#lock(door.lock);
      const leads = traitsOf(door.kind).oneWay ? (OPPOSITE[door.facing] ?? null) : null;
      const name = leads ? `${door.kind} ${leads}` : nameWithLock(door.kind, lock);
      const values = { ...door, ...lockProperties(lock), leads, ...NOT_SOLID };
      return this.#object(name, door.kind, door, values);
    });
  }

  markers(tiles: Map<string, number>): TiledObject[] {
    return this.floor.markers().map((marker) => {
      const { kind } = marker;
      const lock = this.#lock(marker.lock);
      // Tiled places an object that shows a tile by its bottom edge.
      const area = { x: marker.x, y: marker.y + 1, w: 1, h: 1 };
      const values = { ...marker, ...lockProperties(lock), ...PLAIN_SPRITE };
      return {
        ...this.#object(nameWithLock(kind, lock), kind, area, values),
        gid: tiles.get(kind),
      };
    });
  }

  #lock(number: number | null): Lock | undefined {
    return number === null ? undefined : this.#locks[number];
  }

  #object(name: string, type: string, area: Rectangle, values: StoredPart): TiledObject {
    const { tileSize } = this;
    return {
      id: this.nextId++,
      name,
      type,
      x: area.x * tileSize,
      y: area.y * tileSize,
      width: area.w * tileSize,
      height: area.h * tileSize,
      rotation: 0,
      visible: true,
      properties: propertiesOf({ ...values, ...NO_PROPERTIES }),
    };
  }
}
