// Hands a file's floors to the core's builder. This judges types; the builder, ranges and indices.
import type { Core } from "../core.js";
import type { Pointer } from "../exports.js";
import { MIGUNG_NONE, migung_direction_names } from "../raw/constants.js";
import { doorKindsOf } from "../traits.js";
import { DOOR, LOCK, MARKER, NODE, ROOM, TERRAIN_LETTERS } from "./attributes.js";
import type { Attribute, PartKind, Struct } from "./attributes.js";
import type { Field } from "./field.js";

/** What the top of the file says. Fields that its recipe has no key for are the user's own. */
export interface Head {
  width: number;
  height: number;
  hasFlow: boolean;
  hasPlaces: boolean;
  hasTerrain: boolean;
}

type Adder = (builder: Pointer, data: Pointer, size: number, error: Pointer) => number;

function tilesOf(row: Field, width: number): Uint8Array {
  const bytes = new TextEncoder().encode(row.text());
  if (bytes.length === width) return bytes;
  row.refuse(`is ${bytes.length} bytes long, but width is ${width}; a tile is one ASCII character`);
}

function terrainOf(row: Field, width: number): Uint8Array {
  return tilesOf(row, width).map((letter, x) => {
    const kind = TERRAIN_LETTERS.indexOf(String.fromCharCode(letter));
    if (kind < 0) row.refuse(`must have a letter at x = ${x}, or a dot for no terrain`);
    return kind;
  });
}

export class FloorReader {
  #floorHasFlow = false;

  constructor(
    private readonly core: Core,
    private readonly builder: Pointer,
    private readonly head: Head,
  ) {}

  add(floor: Field): void {
    const { c } = this.core;
    this.#addLayer(floor.member("tiles"), tilesOf, c.migung_builder_add_floor);
    const terrain = floor.member("terrain");
    if (this.head.hasTerrain && terrain.isGiven) {
      this.#addLayer(terrain, terrainOf, c.migung_builder_set_terrain);
    }
    this.#floorHasFlow = this.head.hasFlow && floor.member("flow").isGiven;
    if (this.#floorHasFlow) this.#addFlow(floor.member("flow").object(), floor.member("locks"));
    this.#addParts(floor.member("partition"), NODE, c.migung_builder_add_node);
    this.#addParts(floor.member("rooms"), ROOM, c.migung_builder_add_room);
    this.#addParts(floor.member("doors"), DOOR, c.migung_builder_add_door);
    this.#addParts(floor.member("markers"), MARKER, c.migung_builder_add_marker);
  }

  #addLayer(list: Field, bytesOf: typeof tilesOf, add: Adder): void {
    const { core, builder } = this;
    const { width, height } = this.head;
    const rows = list.items();
    if (rows.length !== height) list.refuse(`has ${rows.length} rows, but height is ${height}`);
    const bytes = new Uint8Array(width * height);
    rows.forEach((row, y) => bytes.set(bytesOf(row, width), y * width));
    core.check(core.withCopy(bytes, (copy) => add(builder, copy, bytes.length, core.error)));
  }

  #addFlow(flow: Field, locks: Field): void {
    const { core, builder } = this;
    const set = (name: Pointer) =>
      core.withString(flow.member("map").text(), (map) =>
        core.c.migung_builder_set_flow(builder, name, map, core.error),
      );
    core.check(core.withString(flow.member("name").text(), set));
    if (locks.isGiven) this.#addParts(locks, LOCK, core.c.migung_builder_add_lock);
  }

  #addParts(list: Field, kind: PartKind, add: Adder): void {
    const { core, builder } = this;
    const { layout } = kind;
    for (const part of list.items()) {
      const struct = this.#structOf(part.object(), kind);
      core.check(
        core.withArray(layout, [struct], (at) => add(builder, at, layout.size, core.error)),
      );
    }
  }

  /** A member that it leaves out is written to memory as 0. */
  #structOf(part: Field, kind: PartKind): Struct {
    const applies = { flow: this.#floorHasFlow, places: this.head.hasPlaces };
    const struct: Struct = {};
    for (const { name, type, otherwise, derived, of } of kind.attributes) {
      if (derived || (of && !applies[of])) continue;
      const field = part.member(name);
      struct[name] =
        field.isGiven || otherwise === undefined ? this.#value(field, type) : otherwise;
    }
    // Without a depth, the builder works out both.
    if (kind === ROOM && !part.member("on_route").isGiven) struct.depth = MIGUNG_NONE;
    return struct;
  }

  #value(field: Field, type: Attribute["type"]): number {
    if (type === "number") return field.number();
    if (type === "flag") return Number(field.flag());
    if (type === "name") return this.#name(field);
    if (type === "direction") return field.word(migung_direction_names);
    return field.word(doorKindsOf(this.core).map(({ name }) => name));
  }

  #name(field: Field): number {
    const { core, builder } = this;
    const status = core.withString(field.text(), (text) =>
      core.c.migung_builder_name(builder, text, core.out, core.error),
    );
    return field.blame(() => core.result(status));
  }
}
