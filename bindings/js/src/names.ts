// Generated from the core's tables by `make bindings`. Do not edit.
import type { RecipePoint } from "./types.js";

/** @internal */
export const POINT_KEYS = /^(floors\.entry|prefab\.[^.]+\.at)$/;

export type PresetName =
  | "caverns"
  | "classic"
  | "crypt"
  | "cycles"
  | "halls"
  | "hub"
  | "keep"
  | "manor"
  | "mines"
  | "ruin"
  | "tabletop"
  | "temple"
  | "tower"
  | "warren";

/** Recipe keys with their values. A key that is left out, or undefined, keeps its value. */
export interface RecipeValues {
  /** A built-in recipe, which is applied before the other keys. */
  preset?: PresetName;
  /** Which rules make the dungeon. 2 has the better ones; 1 keeps the dungeons of recipes that
   * name none. From 1 to 2. Default: 1. */
  edition?: number;
  /** The dungeon's name, which heads its printed pages. */
  title?: string;
  /** The width of each floor, in tiles. From 1 to 8192. Default: 80. */
  "map.width"?: number;
  /** The height of each floor, in tiles. From 1 to 8192. Default: 50. */
  "map.height"?: number;
  /** Whether rooms stand apart, joined by corridors, or share walls along hallways. Default:
   * rooms. */
  "map.layout"?: "rooms" | "building";
  /** The map's outline: lines of . and _, stretched over the map. All under a _ stays rock. */
  "map.mask"?: string | readonly string[];
  /** The width of the narrowest leaf. The map is cut into leaves, and each room has one to itself.
   * From 3 to 8192. Default: 10. */
  "split.min_width"?: number;
  /** The height of the shortest leaf. From 3 to 8192. Default: 10. */
  "split.min_height"?: number;
  /** Cut only nodes with a side above this. 0 cuts for as long as the minimums allow. From 0 to
   * 8192. Default: 0. */
  "split.max_size"?: number;
  /** How many nodes are taken from the queue, cut or not. 0 is no limit. From 0 to 100000000.
   * Default: 0. */
  "split.iterations"?: number;
  /** Whether a node's shape picks the axis of its cut, and cuts stay near the middle. Default:
   * true. */
  "split.balanced"?: boolean;
  /** A balanced cut divides the width when width / height is at least this. From 0 to 100.
   * Default: 1.25. */
  "split.wide_ratio"?: number;
  /** A balanced cut divides the height when width / height is under this. From 0 to 100. Default:
   * 0.6. */
  "split.tall_ratio"?: number;
  /** How far a balanced cut may stray: 0 cuts at the middle, 1 anywhere legal. Above 1, a cut that
   * strays too far returns to the middle. From 0 to 10. Default: 1. */
  "split.range"?: number;
  /** The chance that a small node stays whole, which mixes in larger rooms. From 0 to 1. Default:
   * 0. */
  "split.stop_chance"?: number;
  /** The fewest tiles from a leaf's left and right edges to its room's floor, the wall included.
   * From 1 to 4095. Default: 2. */
  "rooms.margin_x"?: number;
  /** The fewest tiles from a leaf's top and bottom edges to its room's floor, the wall included.
   * From 1 to 4095. Default: 2. */
  "rooms.margin_y"?: number;
  /** How far in a room may start, as a share of the space within the margins. From 0 to 1.
   * Default: 0.3. */
  "rooms.start_weight"?: number;
  /** The least share of the space within the margins that a room spans. From 0 to 1. Default:
   * 0.75. */
  "rooms.size_weight"?: number;
  /** The shortest side of a plain room's floor. Walls are extra. From 1 to 8190. Default: 3. */
  "rooms.min_size"?: number;
  /** Exactly this many rooms, or a list by floor such as 8,10,3. 0 is one room a leaf. From 0 to
   * 10000000. Default: 0. */
  "rooms.count"?: number | readonly number[];
  /** Rooms added on each floor past the last one in rooms.count, unless that is 0. From -1000000
   * to 1000000. Default: 0. */
  "rooms.count_per_floor"?: number;
  /** The share of rooms that take a prefab, where one fits. From 0 to 1. Default: 0.5. */
  "rooms.prefab_share"?: number;
  /** The edge of the map that the leaf of the first floor's start room touches. Default: any. */
  "rooms.start_edge"?: "any" | "north" | "east" | "south" | "west";
  /** The weight of rectangles among the rooms that take no prefab. From 0 to 1000. Default: 1. */
  "shapes.rectangle"?: number;
  /** The weight of round rooms. From 0 to 1000. Default: 0. */
  "shapes.round"?: number;
  /** The weight of rooms in the shape of a cross. From 0 to 1000. Default: 0. */
  "shapes.cross"?: number;
  /** The weight of rooms in the shape of an L. From 0 to 1000. Default: 0. */
  "shapes.l"?: number;
  /** The weight of rooms in the shape of a T. From 0 to 1000. Default: 0. */
  "shapes.t"?: number;
  /** The weight of halls with rows of pillars. From 0 to 1000. Default: 0. */
  "shapes.pillared"?: number;
  /** The weight of caves, which fill their leaves and run into each other. From 0 to 1000.
   * Default: 0. */
  "shapes.cave"?: number;
  /** The width of corridors and doorways, in tiles. From 1 to 4. Default: 1. */
  "corridors.width"?: number;
  /** Loops per room. 0 leaves exactly one way between any two rooms. From 0 to 1. Default: 0.2. */
  "corridors.loops"?: number;
  /** The most corridor tiles in one passage, divided by its width. 0 is no limit. From 0 to
   * 1000000. Default: 0. */
  "corridors.max_length"?: number;
  /** The share of passages that wander and swell, like tunnels. From 0 to 1. Default: 0. */
  "corridors.winding"?: number;
  /** Whether a square as wide as the corridors must reach every room. Narrow sockets are then
   * widened, and ways are knocked through prefabs and shapes. Default: false. */
  "corridors.clearance"?: boolean;
  /** The share of doorways that are open arches rather than doors. From 0 to 1. Default: 0.2. */
  "doors.arch_share"?: number;
  /** The share of doorways that are secret, as far as the floor can be won without finding any.
   * From 0 to 1. Default: 0. */
  "doors.secret_share"?: number;
  /** The number of floors, joined by stairs. From 1 to 256. Default: 1. */
  "floors.count"?: number;
  /** The number of the first floor, for every rule that counts floors. Above 1, its start is
   * stairs up. From 1 to 1000000. Default: 1. */
  "floors.first"?: number;
  /** The tile of the first floor's start. Default: none. */
  "floors.entry"?: RecipePoint;
  /** Whether the last floor's exit is stairs down. Default: false. */
  "floors.continues"?: boolean;
  /** Locks on each floor, each with its key. From 0 to 64. Default: 0. */
  "locks.count"?: number;
  /** The room, drawn a row a line: # wall, . floor, ~ water, _ or space outside, + a socket on the
   * outline or a door inside it, < the start, > the exit, and a letter a marker or what the
   * legend says. */
  [key: `prefab.${string}.map`]: string | readonly string[] | undefined;
  /** Its chance, relative to other prefabs that fit. 0 places it only for its min. From 0 to
   * 1000000. Default: 1. */
  [key: `prefab.${string}.weight`]: number | undefined;
  /** The fewest on each floor where it is allowed. From 0 to 1024. Default: 0. */
  [key: `prefab.${string}.min`]: number | undefined;
  /** The most on each floor. From 0 to 10000000. Default: 10000000. */
  [key: `prefab.${string}.max`]: number | undefined;
  /** The floors where it is allowed, counted from 1. Default: all. */
  [key: `prefab.${string}.floors`]: number | string | readonly number[] | undefined;
  /** Whether it may be given quarter turns. Default: true. */
  [key: `prefab.${string}.rotate`]: boolean | undefined;
  /** Whether it may be mirrored. Default: true. */
  [key: `prefab.${string}.mirror`]: boolean | undefined;
  /** Its room's role: start, exit, boss or treasure, which steer where it goes, or a name of your
   * own. */
  [key: `prefab.${string}.role`]: string | undefined;
  /** The kind of marker that a letter of the map stands for. */
  [key: `prefab.${string}.markers.${string}`]: string | undefined;
  /** The tile of its drawing's top left corner. It then stands there, once and unturned, on each
   * floor where it is allowed. Default: none. */
  [key: `prefab.${string}.at`]: RecipePoint | undefined;
  /** Whether wall is added wherever its map is open to the outside. Default: false. */
  [key: `prefab.${string}.walled`]: boolean | undefined;
  /** What a letter of the map stands for: choices, of which each tile picks one by weight. Each is
   * floor, wall, water, door or secret, as in 3 floor grass, water lava, floor with chest. */
  [key: `prefab.${string}.legend.${string}`]: string | readonly string[] | undefined;
  /** With at: another prefab, towards whose min and max it counts. */
  [key: `prefab.${string}.counts_as`]: string | undefined;
  /** What a printed key calls its room, in place of its name. */
  [key: `prefab.${string}.title`]: string | undefined;
  /** What a printed key says of its room. */
  [key: `prefab.${string}.note`]: string | undefined;
  /** How many markers of this kind each floor gets, beside those of per_room and density. From 0
   * to 1000000. Default: 0. */
  [key: `spawn.${string}.count`]: number | `${number}..${number}` | undefined;
  /** Added to count on each floor of the rule after its first. From 0 to 1000000. Default: 0. */
  [key: `spawn.${string}.count_per_floor`]: number | undefined;
  /** How many each room gets, among the rooms that the rule allows. From 0 to 1000000. Default: 0. */
  [key: `spawn.${string}.per_room`]: number | `${number}..${number}` | undefined;
  /** The share that gets one, among the tiles that the rule allows. From 0 to 1. Default: 0. */
  [key: `spawn.${string}.density`]: number | undefined;
  /** Where one may stand: anywhere, by a wall, in a corner, in the open with floor all round, or
   * in a room with one way in. Default: anywhere. */
  [key: `spawn.${string}.place`]: "anywhere" | "wall" | "corner" | "open" | "dead_end" | undefined;
  /** The floors where the rule holds, counted from 1. Default: all. */
  [key: `spawn.${string}.floors`]: number | string | readonly number[] | undefined;
  /** The roles of the rooms that the rule allows. If empty, all but the start room. */
  [key: `spawn.${string}.roles`]: string | readonly string[] | undefined;
  /** Whether its markers block the way. The rest of the floor stays in one piece, and one can
   * stand beside each. Default: false. */
  [key: `spawn.${string}.solid`]: boolean | undefined;
  /** The fewest straight steps from the floor's start to one of its markers. From 0 to 1000000.
   * Default: 0. */
  [key: `spawn.${string}.min_distance`]: number | undefined;
  /** The terrain that its markers stand on, or beside if that blocks walking. If empty, any or
   * none. */
  [key: `spawn.${string}.terrain`]: string | undefined;
  /** The floors where the tier's keys hold, counted from 1. Default: all. */
  [key: `tier.${string}.floors`]: number | string | readonly number[] | undefined;
  /** Whether rooms stand apart, joined by corridors, or share walls along hallways. */
  [key: `tier.${string}.map.layout`]: "rooms" | "building" | undefined;
  /** The map's outline: lines of . and _, stretched over the map. All under a _ stays rock. */
  [key: `tier.${string}.map.mask`]: string | readonly string[] | undefined;
  /** The width of the narrowest leaf. The map is cut into leaves, and each room has one to itself.
   * From 3 to 8192. */
  [key: `tier.${string}.split.min_width`]: number | undefined;
  /** The height of the shortest leaf. From 3 to 8192. */
  [key: `tier.${string}.split.min_height`]: number | undefined;
  /** Cut only nodes with a side above this. 0 cuts for as long as the minimums allow. From 0 to
   * 8192. */
  [key: `tier.${string}.split.max_size`]: number | undefined;
  /** How many nodes are taken from the queue, cut or not. 0 is no limit. From 0 to 100000000. */
  [key: `tier.${string}.split.iterations`]: number | undefined;
  /** Whether a node's shape picks the axis of its cut, and cuts stay near the middle. */
  [key: `tier.${string}.split.balanced`]: boolean | undefined;
  /** A balanced cut divides the width when width / height is at least this. From 0 to 100. */
  [key: `tier.${string}.split.wide_ratio`]: number | undefined;
  /** A balanced cut divides the height when width / height is under this. From 0 to 100. */
  [key: `tier.${string}.split.tall_ratio`]: number | undefined;
  /** How far a balanced cut may stray: 0 cuts at the middle, 1 anywhere legal. Above 1, a cut that
   * strays too far returns to the middle. From 0 to 10. */
  [key: `tier.${string}.split.range`]: number | undefined;
  /** The chance that a small node stays whole, which mixes in larger rooms. From 0 to 1. */
  [key: `tier.${string}.split.stop_chance`]: number | undefined;
  /** The fewest tiles from a leaf's left and right edges to its room's floor, the wall included.
   * From 1 to 4095. */
  [key: `tier.${string}.rooms.margin_x`]: number | undefined;
  /** The fewest tiles from a leaf's top and bottom edges to its room's floor, the wall included.
   * From 1 to 4095. */
  [key: `tier.${string}.rooms.margin_y`]: number | undefined;
  /** How far in a room may start, as a share of the space within the margins. From 0 to 1. */
  [key: `tier.${string}.rooms.start_weight`]: number | undefined;
  /** The least share of the space within the margins that a room spans. From 0 to 1. */
  [key: `tier.${string}.rooms.size_weight`]: number | undefined;
  /** The shortest side of a plain room's floor. Walls are extra. From 1 to 8190. */
  [key: `tier.${string}.rooms.min_size`]: number | undefined;
  /** Exactly this many rooms, or a list by floor such as 8,10,3. 0 is one room a leaf. From 0 to
   * 10000000. */
  [key: `tier.${string}.rooms.count`]: number | readonly number[] | undefined;
  /** Rooms added on each floor past the last one in rooms.count, unless that is 0. From -1000000
   * to 1000000. */
  [key: `tier.${string}.rooms.count_per_floor`]: number | undefined;
  /** The share of rooms that take a prefab, where one fits. From 0 to 1. */
  [key: `tier.${string}.rooms.prefab_share`]: number | undefined;
  /** The edge of the map that the leaf of the first floor's start room touches. */
  [key: `tier.${string}.rooms.start_edge`]: "any" | "north" | "east" | "south" | "west" | undefined;
  /** The weight of rectangles among the rooms that take no prefab. From 0 to 1000. */
  [key: `tier.${string}.shapes.rectangle`]: number | undefined;
  /** The weight of round rooms. From 0 to 1000. */
  [key: `tier.${string}.shapes.round`]: number | undefined;
  /** The weight of rooms in the shape of a cross. From 0 to 1000. */
  [key: `tier.${string}.shapes.cross`]: number | undefined;
  /** The weight of rooms in the shape of an L. From 0 to 1000. */
  [key: `tier.${string}.shapes.l`]: number | undefined;
  /** The weight of rooms in the shape of a T. From 0 to 1000. */
  [key: `tier.${string}.shapes.t`]: number | undefined;
  /** The weight of halls with rows of pillars. From 0 to 1000. */
  [key: `tier.${string}.shapes.pillared`]: number | undefined;
  /** The weight of caves, which fill their leaves and run into each other. From 0 to 1000. */
  [key: `tier.${string}.shapes.cave`]: number | undefined;
  /** The width of corridors and doorways, in tiles. From 1 to 4. */
  [key: `tier.${string}.corridors.width`]: number | undefined;
  /** Loops per room. 0 leaves exactly one way between any two rooms. From 0 to 1. */
  [key: `tier.${string}.corridors.loops`]: number | undefined;
  /** The most corridor tiles in one passage, divided by its width. 0 is no limit. From 0 to
   * 1000000. */
  [key: `tier.${string}.corridors.max_length`]: number | undefined;
  /** The share of passages that wander and swell, like tunnels. From 0 to 1. */
  [key: `tier.${string}.corridors.winding`]: number | undefined;
  /** Whether a square as wide as the corridors must reach every room. Narrow sockets are then
   * widened, and ways are knocked through prefabs and shapes. */
  [key: `tier.${string}.corridors.clearance`]: boolean | undefined;
  /** The share of doorways that are open arches rather than doors. From 0 to 1. */
  [key: `tier.${string}.doors.arch_share`]: number | undefined;
  /** The share of doorways that are secret, as far as the floor can be won without finding any.
   * From 0 to 1. */
  [key: `tier.${string}.doors.secret_share`]: number | undefined;
  /** Locks on each floor, each with its key. From 0 to 64. */
  [key: `tier.${string}.locks.count`]: number | undefined;
  /** The floor's rooms and links, from start to exit, as a Mermaid flowchart: --- is open, --> one
   * way and -.- secret, and labels hold roles, keys, locks and pieces. */
  [key: `flow.${string}.map`]: string | readonly string[] | undefined;
  /** Its chance, relative to other flows that the floor allows. 0 switches it off. From 0 to
   * 1000000. Default: 1. */
  [key: `flow.${string}.weight`]: number | undefined;
  /** The floors where it is allowed, counted from 1. Default: all. */
  [key: `flow.${string}.floors`]: number | string | readonly number[] | undefined;
  /** What a printed key says of the room with that id. */
  [key: `flow.${string}.note.${string}`]: string | undefined;
  /** A small flow that fills in a label's piece=NAME. For a link, it runs from the room in to the
   * room out. For a room, it hangs on in and has no out. */
  [key: `piece.${string}.map`]: string | readonly string[] | undefined;
  /** Its chance, relative to other pieces of its group. 0 switches it off. From 0 to 1000000.
   * Default: 1. */
  [key: `piece.${string}.weight`]: number | undefined;
  /** A second name that it answers to, and may share with other pieces. */
  [key: `piece.${string}.group`]: string | undefined;
  /** What a step onto it is multiplied by. 0 blocks walking, and makes the tile ~. From 0 to 255.
   * Default: 1. */
  [key: `terrain.${string}.cost`]: number | undefined;
  /** Its colour in pictures and exports. Default: #4f8fba. */
  [key: `terrain.${string}.color`]: string | undefined;
  /** Where it lies: only where a prefab draws it, in patches on open ground, in lakes that eat
   * through walls, in a river across the map, or wherever a way crosses terrain that blocks
   * walking. Default: none. */
  [key: `terrain.${string}.place`]: "none" | "patch" | "lake" | "river" | "bridge" | undefined;
  /** The tiles of a patch or a lake, or the width of a river. 0 is 12..40 for a patch, a sixteenth
   * of the map for a lake, and 2..4 for a river. From 0 to 67108864. Default: 0. */
  [key: `terrain.${string}.size`]: number | `${number}..${number}` | undefined;
  /** How many patches, lakes or rivers each floor gets. From 0 to 100000. Default: 1. */
  [key: `terrain.${string}.count`]: number | `${number}..${number}` | undefined;
  /** The floors where it is placed, counted from 1. Default: all. */
  [key: `terrain.${string}.floors`]: number | string | readonly number[] | undefined;
}

/** The same keys, either dotted or in groups: `{ map: { width: 60 } }` sets "map.width". */
export interface NestedRecipeValues extends RecipeValues {
  map?: {
    /** The width of each floor, in tiles. From 1 to 8192. Default: 80. */
    width?: number;
    /** The height of each floor, in tiles. From 1 to 8192. Default: 50. */
    height?: number;
    /** Whether rooms stand apart, joined by corridors, or share walls along hallways. Default:
     * rooms. */
    layout?: "rooms" | "building";
    /** The map's outline: lines of . and _, stretched over the map. All under a _ stays rock. */
    mask?: string | readonly string[];
  };
  split?: {
    /** The width of the narrowest leaf. The map is cut into leaves, and each room has one to itself.
     * From 3 to 8192. Default: 10. */
    min_width?: number;
    /** The height of the shortest leaf. From 3 to 8192. Default: 10. */
    min_height?: number;
    /** Cut only nodes with a side above this. 0 cuts for as long as the minimums allow. From 0 to
     * 8192. Default: 0. */
    max_size?: number;
    /** How many nodes are taken from the queue, cut or not. 0 is no limit. From 0 to 100000000.
     * Default: 0. */
    iterations?: number;
    /** Whether a node's shape picks the axis of its cut, and cuts stay near the middle. Default:
     * true. */
    balanced?: boolean;
    /** A balanced cut divides the width when width / height is at least this. From 0 to 100.
     * Default: 1.25. */
    wide_ratio?: number;
    /** A balanced cut divides the height when width / height is under this. From 0 to 100. Default:
     * 0.6. */
    tall_ratio?: number;
    /** How far a balanced cut may stray: 0 cuts at the middle, 1 anywhere legal. Above 1, a cut that
     * strays too far returns to the middle. From 0 to 10. Default: 1. */
    range?: number;
    /** The chance that a small node stays whole, which mixes in larger rooms. From 0 to 1. Default:
     * 0. */
    stop_chance?: number;
  };
  rooms?: {
    /** The fewest tiles from a leaf's left and right edges to its room's floor, the wall included.
     * From 1 to 4095. Default: 2. */
    margin_x?: number;
    /** The fewest tiles from a leaf's top and bottom edges to its room's floor, the wall included.
     * From 1 to 4095. Default: 2. */
    margin_y?: number;
    /** How far in a room may start, as a share of the space within the margins. From 0 to 1.
     * Default: 0.3. */
    start_weight?: number;
    /** The least share of the space within the margins that a room spans. From 0 to 1. Default:
     * 0.75. */
    size_weight?: number;
    /** The shortest side of a plain room's floor. Walls are extra. From 1 to 8190. Default: 3. */
    min_size?: number;
    /** Exactly this many rooms, or a list by floor such as 8,10,3. 0 is one room a leaf. From 0 to
     * 10000000. Default: 0. */
    count?: number | readonly number[];
    /** Rooms added on each floor past the last one in rooms.count, unless that is 0. From -1000000
     * to 1000000. Default: 0. */
    count_per_floor?: number;
    /** The share of rooms that take a prefab, where one fits. From 0 to 1. Default: 0.5. */
    prefab_share?: number;
    /** The edge of the map that the leaf of the first floor's start room touches. Default: any. */
    start_edge?: "any" | "north" | "east" | "south" | "west";
  };
  shapes?: {
    /** The weight of rectangles among the rooms that take no prefab. From 0 to 1000. Default: 1. */
    rectangle?: number;
    /** The weight of round rooms. From 0 to 1000. Default: 0. */
    round?: number;
    /** The weight of rooms in the shape of a cross. From 0 to 1000. Default: 0. */
    cross?: number;
    /** The weight of rooms in the shape of an L. From 0 to 1000. Default: 0. */
    l?: number;
    /** The weight of rooms in the shape of a T. From 0 to 1000. Default: 0. */
    t?: number;
    /** The weight of halls with rows of pillars. From 0 to 1000. Default: 0. */
    pillared?: number;
    /** The weight of caves, which fill their leaves and run into each other. From 0 to 1000.
     * Default: 0. */
    cave?: number;
  };
  corridors?: {
    /** The width of corridors and doorways, in tiles. From 1 to 4. Default: 1. */
    width?: number;
    /** Loops per room. 0 leaves exactly one way between any two rooms. From 0 to 1. Default: 0.2. */
    loops?: number;
    /** The most corridor tiles in one passage, divided by its width. 0 is no limit. From 0 to
     * 1000000. Default: 0. */
    max_length?: number;
    /** The share of passages that wander and swell, like tunnels. From 0 to 1. Default: 0. */
    winding?: number;
    /** Whether a square as wide as the corridors must reach every room. Narrow sockets are then
     * widened, and ways are knocked through prefabs and shapes. Default: false. */
    clearance?: boolean;
  };
  doors?: {
    /** The share of doorways that are open arches rather than doors. From 0 to 1. Default: 0.2. */
    arch_share?: number;
    /** The share of doorways that are secret, as far as the floor can be won without finding any.
     * From 0 to 1. Default: 0. */
    secret_share?: number;
  };
  floors?: {
    /** The number of floors, joined by stairs. From 1 to 256. Default: 1. */
    count?: number;
    /** The number of the first floor, for every rule that counts floors. Above 1, its start is
     * stairs up. From 1 to 1000000. Default: 1. */
    first?: number;
    /** The tile of the first floor's start. Default: none. */
    entry?: RecipePoint;
    /** Whether the last floor's exit is stairs down. Default: false. */
    continues?: boolean;
  };
  locks?: {
    /** Locks on each floor, each with its key. From 0 to 64. Default: 0. */
    count?: number;
  };
  prefab?: {
    [name: string]: {
      /** The room, drawn a row a line: # wall, . floor, ~ water, _ or space outside, + a socket on the
       * outline or a door inside it, < the start, > the exit, and a letter a marker or what the
       * legend says. */
      map?: string | readonly string[];
      /** Its chance, relative to other prefabs that fit. 0 places it only for its min. From 0 to
       * 1000000. Default: 1. */
      weight?: number;
      /** The fewest on each floor where it is allowed. From 0 to 1024. Default: 0. */
      min?: number;
      /** The most on each floor. From 0 to 10000000. Default: 10000000. */
      max?: number;
      /** The floors where it is allowed, counted from 1. Default: all. */
      floors?: number | string | readonly number[];
      /** Whether it may be given quarter turns. Default: true. */
      rotate?: boolean;
      /** Whether it may be mirrored. Default: true. */
      mirror?: boolean;
      /** Its room's role: start, exit, boss or treasure, which steer where it goes, or a name of your
       * own. */
      role?: string;
      markers?: {
        /** The kind of marker that a letter of the map stands for. */
        [letter: string]: string;
      };
      /** The tile of its drawing's top left corner. It then stands there, once and unturned, on each
       * floor where it is allowed. Default: none. */
      at?: RecipePoint;
      /** Whether wall is added wherever its map is open to the outside. Default: false. */
      walled?: boolean;
      legend?: {
        /** What a letter of the map stands for: choices, of which each tile picks one by weight. Each is
         * floor, wall, water, door or secret, as in 3 floor grass, water lava, floor with chest. */
        [letter: string]: string | readonly string[];
      };
      /** With at: another prefab, towards whose min and max it counts. */
      counts_as?: string;
      /** What a printed key calls its room, in place of its name. */
      title?: string;
      /** What a printed key says of its room. */
      note?: string;
    };
  };
  spawn?: {
    [kind: string]: {
      /** How many markers of this kind each floor gets, beside those of per_room and density. From 0
       * to 1000000. Default: 0. */
      count?: number | `${number}..${number}`;
      /** Added to count on each floor of the rule after its first. From 0 to 1000000. Default: 0. */
      count_per_floor?: number;
      /** How many each room gets, among the rooms that the rule allows. From 0 to 1000000. Default: 0. */
      per_room?: number | `${number}..${number}`;
      /** The share that gets one, among the tiles that the rule allows. From 0 to 1. Default: 0. */
      density?: number;
      /** Where one may stand: anywhere, by a wall, in a corner, in the open with floor all round, or
       * in a room with one way in. Default: anywhere. */
      place?: "anywhere" | "wall" | "corner" | "open" | "dead_end";
      /** The floors where the rule holds, counted from 1. Default: all. */
      floors?: number | string | readonly number[];
      /** The roles of the rooms that the rule allows. If empty, all but the start room. */
      roles?: string | readonly string[];
      /** Whether its markers block the way. The rest of the floor stays in one piece, and one can
       * stand beside each. Default: false. */
      solid?: boolean;
      /** The fewest straight steps from the floor's start to one of its markers. From 0 to 1000000.
       * Default: 0. */
      min_distance?: number;
      /** The terrain that its markers stand on, or beside if that blocks walking. If empty, any or
       * none. */
      terrain?: string;
    };
  };
  tier?: {
    [name: string]: {
      /** The floors where the tier's keys hold, counted from 1. Default: all. */
      floors?: number | string | readonly number[];
      map?: {
        /** Whether rooms stand apart, joined by corridors, or share walls along hallways. */
        layout?: "rooms" | "building";
        /** The map's outline: lines of . and _, stretched over the map. All under a _ stays rock. */
        mask?: string | readonly string[];
      };
      split?: {
        /** The width of the narrowest leaf. The map is cut into leaves, and each room has one to itself.
         * From 3 to 8192. */
        min_width?: number;
        /** The height of the shortest leaf. From 3 to 8192. */
        min_height?: number;
        /** Cut only nodes with a side above this. 0 cuts for as long as the minimums allow. From 0 to
         * 8192. */
        max_size?: number;
        /** How many nodes are taken from the queue, cut or not. 0 is no limit. From 0 to 100000000. */
        iterations?: number;
        /** Whether a node's shape picks the axis of its cut, and cuts stay near the middle. */
        balanced?: boolean;
        /** A balanced cut divides the width when width / height is at least this. From 0 to 100. */
        wide_ratio?: number;
        /** A balanced cut divides the height when width / height is under this. From 0 to 100. */
        tall_ratio?: number;
        /** How far a balanced cut may stray: 0 cuts at the middle, 1 anywhere legal. Above 1, a cut that
         * strays too far returns to the middle. From 0 to 10. */
        range?: number;
        /** The chance that a small node stays whole, which mixes in larger rooms. From 0 to 1. */
        stop_chance?: number;
      };
      rooms?: {
        /** The fewest tiles from a leaf's left and right edges to its room's floor, the wall included.
         * From 1 to 4095. */
        margin_x?: number;
        /** The fewest tiles from a leaf's top and bottom edges to its room's floor, the wall included.
         * From 1 to 4095. */
        margin_y?: number;
        /** How far in a room may start, as a share of the space within the margins. From 0 to 1. */
        start_weight?: number;
        /** The least share of the space within the margins that a room spans. From 0 to 1. */
        size_weight?: number;
        /** The shortest side of a plain room's floor. Walls are extra. From 1 to 8190. */
        min_size?: number;
        /** Exactly this many rooms, or a list by floor such as 8,10,3. 0 is one room a leaf. From 0 to
         * 10000000. */
        count?: number | readonly number[];
        /** Rooms added on each floor past the last one in rooms.count, unless that is 0. From -1000000
         * to 1000000. */
        count_per_floor?: number;
        /** The share of rooms that take a prefab, where one fits. From 0 to 1. */
        prefab_share?: number;
        /** The edge of the map that the leaf of the first floor's start room touches. */
        start_edge?: "any" | "north" | "east" | "south" | "west";
      };
      shapes?: {
        /** The weight of rectangles among the rooms that take no prefab. From 0 to 1000. */
        rectangle?: number;
        /** The weight of round rooms. From 0 to 1000. */
        round?: number;
        /** The weight of rooms in the shape of a cross. From 0 to 1000. */
        cross?: number;
        /** The weight of rooms in the shape of an L. From 0 to 1000. */
        l?: number;
        /** The weight of rooms in the shape of a T. From 0 to 1000. */
        t?: number;
        /** The weight of halls with rows of pillars. From 0 to 1000. */
        pillared?: number;
        /** The weight of caves, which fill their leaves and run into each other. From 0 to 1000. */
        cave?: number;
      };
      corridors?: {
        /** The width of corridors and doorways, in tiles. From 1 to 4. */
        width?: number;
        /** Loops per room. 0 leaves exactly one way between any two rooms. From 0 to 1. */
        loops?: number;
        /** The most corridor tiles in one passage, divided by its width. 0 is no limit. From 0 to
         * 1000000. */
        max_length?: number;
        /** The share of passages that wander and swell, like tunnels. From 0 to 1. */
        winding?: number;
        /** Whether a square as wide as the corridors must reach every room. Narrow sockets are then
         * widened, and ways are knocked through prefabs and shapes. */
        clearance?: boolean;
      };
      doors?: {
        /** The share of doorways that are open arches rather than doors. From 0 to 1. */
        arch_share?: number;
        /** The share of doorways that are secret, as far as the floor can be won without finding any.
         * From 0 to 1. */
        secret_share?: number;
      };
      locks?: {
        /** Locks on each floor, each with its key. From 0 to 64. */
        count?: number;
      };
    };
  };
  flow?: {
    [name: string]: {
      /** The floor's rooms and links, from start to exit, as a Mermaid flowchart: --- is open, --> one
       * way and -.- secret, and labels hold roles, keys, locks and pieces. */
      map?: string | readonly string[];
      /** Its chance, relative to other flows that the floor allows. 0 switches it off. From 0 to
       * 1000000. Default: 1. */
      weight?: number;
      /** The floors where it is allowed, counted from 1. Default: all. */
      floors?: number | string | readonly number[];
      note?: {
        /** What a printed key says of the room with that id. */
        [id: string]: string;
      };
    };
  };
  piece?: {
    [name: string]: {
      /** A small flow that fills in a label's piece=NAME. For a link, it runs from the room in to the
       * room out. For a room, it hangs on in and has no out. */
      map?: string | readonly string[];
      /** Its chance, relative to other pieces of its group. 0 switches it off. From 0 to 1000000.
       * Default: 1. */
      weight?: number;
      /** A second name that it answers to, and may share with other pieces. */
      group?: string;
    };
  };
  terrain?: {
    [name: string]: {
      /** What a step onto it is multiplied by. 0 blocks walking, and makes the tile ~. From 0 to 255.
       * Default: 1. */
      cost?: number;
      /** Its colour in pictures and exports. Default: #4f8fba. */
      color?: string;
      /** Where it lies: only where a prefab draws it, in patches on open ground, in lakes that eat
       * through walls, in a river across the map, or wherever a way crosses terrain that blocks
       * walking. Default: none. */
      place?: "none" | "patch" | "lake" | "river" | "bridge";
      /** The tiles of a patch or a lake, or the width of a river. 0 is 12..40 for a patch, a sixteenth
       * of the map for a lake, and 2..4 for a river. From 0 to 67108864. Default: 0. */
      size?: number | `${number}..${number}`;
      /** How many patches, lakes or rivers each floor gets. From 0 to 100000. Default: 1. */
      count?: number | `${number}..${number}`;
      /** The floors where it is placed, counted from 1. Default: all. */
      floors?: number | string | readonly number[];
    };
  };
}

/** The numbers by which dungeons can be compared. */
export interface Measures {
  /** rooms, on all floors */
  rooms: number;
  /** the share of tiles that are walkable */
  floor_share: number;
  /** islands of rock or wall that one can walk round */
  loops: number;
  /** rooms with only one way in */
  dead_ends: number;
  /** tiles along the corridors, however wide */
  corridor_length: number;
  /** corners that corridors turn */
  corridor_bends: number;
  /** steps from the start, by every key, to the last exit */
  route_length: number;
  /** the share of those steps that cover ground a second time */
  backtrack_share: number;
  /** floors whose boss can be walked round */
  skippable_bosses: number;
  /** secret doors, on all floors */
  secret_doors: number;
  /** the most corridor tiles in one passage, over its width */
  longest_corridor: number;
  /** pairs of joined rooms that have the same prefab */
  repeated_prefabs: number;
  /** distinct shapes of chamber, other than rectangles */
  room_shapes: number;
  /** the share of chambers that are rectangles */
  rectangle_share: number;
  /** tiles in a floor's largest lake, on average */
  largest_lake: number;
}
