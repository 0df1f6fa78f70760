// Copies what a floor holds into plain objects. Fields are read in the order of migung.h's structs.
// Nothing here allocates in the module, so one view serves throughout.
import { type Core, orNull } from "./core.js";
import type { Exports, Pointer } from "./exports.js";
import type { Direction, Door, Marker, PartitionNode, Passage, Room } from "./types.js";

const DIRECTIONS: Direction[] = ["north", "east", "south", "west"];
const DOOR_KINDS: Door["kind"][] = ["door", "arch", "locked"];

/** Gives the text of each of a dungeon's names, and decodes it only once. */
export function nameReader(core: Core, dungeon: Pointer): (name: number) => string {
  const names: string[] = [];
  return (name) => (names[name] ??= core.string(core.c.migung_name_at(dungeon, name)));
}

export class ContentReader {
  private readonly c: Exports;
  private readonly words: Int32Array;

  constructor(
    core: Core,
    private readonly floor: Pointer,
    private readonly floorIndex: number,
    private readonly nameOf: (name: number) => string,
  ) {
    this.c = core.c;
    this.words = core.words;
  }

  nodes(): PartitionNode[] {
    const { c, words, floor } = this;
    const nodes: PartitionNode[] = [];
    for (let at; (at = c.migung_node_at(floor, nodes.length) >>> 2);) {
      nodes.push({
        x: words[at],
        y: words[at + 1],
        w: words[at + 2],
        h: words[at + 3],
        parent: orNull(words[at + 4]),
        firstChild: orNull(words[at + 5]),
      });
    }
    return nodes;
  }

  rooms(): Room[] {
    const { c, words, floor, nameOf } = this;
    const rooms: Room[] = [];
    for (let at; (at = c.migung_room_at(floor, rooms.length) >>> 2);) {
      const doors = new Array<number>(words[at + 11]);
      for (let nth = 0; nth < doors.length; nth++) {
        doors[nth] = c.migung_room_door(floor, rooms.length, nth);
      }
      rooms.push({
        x: words[at],
        y: words[at + 1],
        w: words[at + 2],
        h: words[at + 3],
        leaf: words[at + 4],
        role: nameOf(words[at + 5]),
        prefab: words[at + 6] < 0 ? null : nameOf(words[at + 6]),
        mirrored: words[at + 7] !== 0,
        turns: words[at + 8],
        depth: words[at + 9],
        onRoute: words[at + 10] !== 0,
        doors,
      });
    }
    return rooms;
  }

  doors(): Door[] {
    const { c, words, floor } = this;
    const doors: Door[] = [];
    for (let at; (at = c.migung_door_at(floor, doors.length) >>> 2);) {
      doors.push({
        x: words[at],
        y: words[at + 1],
        w: words[at + 2],
        h: words[at + 3],
        room: words[at + 4],
        kind: DOOR_KINDS[words[at + 5]],
        lock: orNull(words[at + 6]),
        passage: orNull(words[at + 7]),
        facing: DIRECTIONS[words[at + 8]],
      });
    }
    return doors;
  }

  passages(): Passage[] {
    const { c, words, floor } = this;
    const passages: Passage[] = [];
    for (let at; (at = c.migung_passage_at(floor, passages.length) >>> 2);) {
      const doors = new Array<number>(words[at]);
      for (let nth = 0; nth < doors.length; nth++) {
        doors[nth] = c.migung_passage_door(floor, passages.length, nth);
      }
      passages.push({ doors });
    }
    return passages;
  }

  markers(): Marker[] {
    const { c, words, floor, nameOf } = this;
    const markers: Marker[] = [];
    for (let at; (at = c.migung_marker_at(floor, markers.length) >>> 2);) {
      markers.push({
        floor: this.floorIndex,
        x: words[at],
        y: words[at + 1],
        kind: nameOf(words[at + 2]),
        room: orNull(words[at + 3]),
        lock: orNull(words[at + 4]),
        facing: words[at + 5] < 0 ? null : DIRECTIONS[words[at + 5]],
      });
    }
    return markers;
  }
}
