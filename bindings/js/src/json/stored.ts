// A floor as files hold it. It comes from the core, since a game may have changed its own copies.
import { ContentReader, nameReader } from "../contents.js";
import type { Core } from "../core.js";
import type { Pointer } from "../exports.js";
import { MIGUNG_NONE, migung_direction_names } from "../raw/constants.js";
import { doorKindsOf } from "../traits.js";
import type { Direction, DoorKind, Flow, Lock, Rectangle } from "../types.js";
import { type Attribute, DOOR, LOCK, MARKER, NODE, type PartKind, ROOM } from "./attributes.js";

export type StoredValue = string | number | boolean | null;
export type StoredPart = Record<string, StoredValue>;
export type StoredDoor = StoredPart &
  Rectangle & { kind: DoorKind; lock: number | null; facing: Direction };
export type StoredMarker = StoredPart & { kind: string; x: number; y: number; lock: number | null };

export class StoredFloor {
  readonly #floor: Pointer;
  readonly #area: number;
  readonly #contents: ContentReader;
  readonly #nameOf: (name: number) => string;

  /** It holds pointers, so it is of use only until another dungeon is. */
  constructor(
    private readonly core: Core,
    dungeon: Pointer,
    index: number,
  ) {
    const { c } = core;
    this.#floor = c.migung_floor_at(dungeon, index);
    this.#area = c.migung_dungeon_width(dungeon) * c.migung_dungeon_height(dungeon);
    this.#nameOf = nameReader(core, dungeon);
    this.#contents = new ContentReader(core, this.#floor, index, this.#nameOf);
  }

  tiles(): Uint8Array {
    return this.core.copy(this.core.c.migung_tiles(this.#floor), this.#area);
  }

  terrain(): Uint8Array | null {
    return this.#contents.terrain(this.#area);
  }

  flow(): Flow | null {
    return this.#contents.flow();
  }

  partition(): StoredPart[] {
    return this.#parts(NODE, this.core.c.migung_node_at);
  }

  rooms(): (StoredPart & Rectangle)[] {
    return this.#parts(ROOM, this.core.c.migung_room_at);
  }

  doors(): StoredDoor[] {
    return this.#parts(DOOR, this.core.c.migung_door_at);
  }

  markers(): StoredMarker[] {
    return this.#parts(MARKER, this.core.c.migung_marker_at);
  }

  locks(): (StoredPart & Lock)[] {
    return this.#parts(LOCK, this.core.c.migung_lock_at);
  }

  #parts<Part>(kind: PartKind, at: (floor: Pointer, index: number) => Pointer): Part[] {
    const hasFlow = this.flow() !== null;
    const structs = this.core.readAll(kind.layout, (index) => at(this.#floor, index));
    return structs.map((struct) => {
      const part: StoredPart = {};
      for (const { name, type, otherwise, of } of kind.attributes) {
        if (of === "flow" && !hasFlow) continue;
        if (of === "places" && struct[name] === otherwise) continue;
        part[name] = this.#value(type, struct[name]);
      }
      return part as Part;
    });
  }

  #value(type: Attribute["type"], number: number): StoredValue {
    if (type === "flag") return number !== 0;
    if (number === MIGUNG_NONE) return null;
    if (type === "name") return this.#nameOf(number);
    if (type === "direction") return migung_direction_names[number];
    return type === "door kind" ? doorKindsOf(this.core)[number].name : number;
  }
}
