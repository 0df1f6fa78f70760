// The fields of a floor's nodes, rooms, doors, markers and locks, as files name them. These are the
// tables of io/json/attributes.c.
import type { Layout } from "../core.js";
import { MIGUNG_NAME_PLAIN, MIGUNG_NONE } from "../raw/constants.js";
import {
  migung_door,
  migung_lock,
  migung_marker,
  migung_node,
  migung_room,
} from "../raw/structs.js";

export const FORMAT = "migung-dungeon";
export const VERSION = 1;
/** A row of terrain spells each kind by its index here. */
export const TERRAIN_LETTERS = ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

export type Struct = Record<string, number>;

export interface Attribute {
  /** The same in files as in its struct. */
  name: string;
  type: "number" | "flag" | "name" | "direction" | "door kind";
  /** Where a file leaves it out. Without this, such a file is refused. */
  otherwise?: number;
  /** The builder works it out, so it is not read. */
  derived?: true;
  /** Only on a floor with a flow, or for a recipe with shapes or a mask; elsewhere a field of this
   * name is the user's own. One of places is written only where it is not `otherwise`. */
  of?: "flow" | "places";
}

export interface PartKind {
  layout: Layout<Struct>;
  /** In the order that they are written. */
  attributes: Attribute[];
}

const numbers = (...names: string[]) => names.map((name): Attribute => ({ name, type: "number" }));

function partKind<Part>(layout: Layout<Part>, attributes: Attribute[]): PartKind {
  return { layout: layout as Layout<Struct>, attributes };
}

export const NODE = partKind(migung_node, [
  ...numbers("x", "y", "w", "h"),
  { name: "parent", type: "number", otherwise: MIGUNG_NONE },
]);

export const ROOM = partKind(migung_room, [
  ...numbers("x", "y", "w", "h", "leaf"),
  { name: "role", type: "name", otherwise: MIGUNG_NAME_PLAIN },
  { name: "prefab", type: "name", otherwise: MIGUNG_NONE },
  { name: "turns", type: "number", otherwise: 0 },
  { name: "mirrored", type: "flag", otherwise: 0 },
  { name: "depth", type: "number", otherwise: MIGUNG_NONE },
  { name: "on_route", type: "flag", otherwise: 0 },
  { name: "flow", type: "name", otherwise: MIGUNG_NONE, of: "flow" },
  { name: "shape", type: "name", otherwise: MIGUNG_NAME_PLAIN, of: "places" },
]);

export const DOOR = partKind(migung_door, [
  ...numbers("x", "y", "w", "h", "room"),
  { name: "kind", type: "door kind" },
  { name: "lock", type: "number", otherwise: MIGUNG_NONE },
  { name: "passage", type: "number", derived: true },
  { name: "facing", type: "direction", derived: true },
  { name: "other_room", type: "number", otherwise: MIGUNG_NONE, derived: true, of: "places" },
]);

export const MARKER = partKind(migung_marker, [
  { name: "kind", type: "name" },
  ...numbers("x", "y"),
  { name: "room", type: "number", otherwise: MIGUNG_NONE },
  { name: "lock", type: "number", otherwise: MIGUNG_NONE },
  { name: "facing", type: "direction", otherwise: MIGUNG_NONE },
]);

export const LOCK = partKind(migung_lock, [{ name: "name", type: "name", otherwise: MIGUNG_NONE }]);
