// The plain data that goes in and comes out. x runs right and y down, and every index is from 0.
import type { Measures, PresetName } from "./names.js";
import * as raw from "./raw/constants.js";

/** From 0 to 2⁶⁴ − 1. A string is in decimal, and a number must be a safe integer. */
export type Seed = bigint | number | string;

/** The bytes of `Floor.tiles`. Each is the code of the character that draws it. */
export const Tile = Object.freeze({
  Rock: raw.MIGUNG_TILE_ROCK,
  Wall: raw.MIGUNG_TILE_WALL,
  Floor: raw.MIGUNG_TILE_FLOOR,
  Corridor: raw.MIGUNG_TILE_CORRIDOR,
  Doorway: raw.MIGUNG_TILE_DOORWAY,
  StairsUp: raw.MIGUNG_TILE_STAIRS_UP,
  StairsDown: raw.MIGUNG_TILE_STAIRS_DOWN,
  /** Or a pit: it blocks walking, not sight. */
  Water: raw.MIGUNG_TILE_WATER,
});
export type Tile = (typeof Tile)[keyof typeof Tile];

/** What a kind of tile is. */
export interface TileTraits {
  /** Such as "stairs_up". */
  readonly name: string;
  readonly tile: Tile;
  readonly walkable: boolean;
  /** It fills its square to the ceiling, and so blocks sight. */
  readonly opaque: boolean;
  /** Anything but rock. */
  readonly built: boolean;
  /** Stairs too. */
  readonly roomFloor: boolean;
  /** A corridor or a doorway. */
  readonly passage: boolean;
  /** What taking it adds to the floor's index: -1 or 1 for stairs, and otherwise 0. */
  readonly floorStep: number;
}

/** What lies on a tile, such as lava, grass or a bridge. The kinds are the recipe's own. */
export interface TerrainKind {
  readonly name: string;
  /** What a step onto it is multiplied by. It is 0 on `Tile.Water`, which blocks walking. */
  readonly cost: number;
  /** "#rrggbb". */
  readonly color: string;
}

export type DoorKind = "door" | "arch" | "locked" | "secret" | "one_way";

/** What a kind of door is. */
export interface DoorTraits {
  readonly name: DoorKind;
  /** Something stands in the doorway until it is opened. */
  readonly hasLeaf: boolean;
  /** It has a `lock`, and opens only for that key. */
  readonly locked: boolean;
  /** Players take it for a wall, so their map must not show it. */
  readonly hidden: boolean;
  /** It is passed only into its `room`, against its `facing`. */
  readonly oneWay: boolean;
}

export type OptionType =
  | "integer"
  | "fraction"
  | "boolean"
  | "integer-list"
  | "range"
  | "floors"
  | "choice"
  | "name"
  | "name-list"
  | "drawing"
  | "point"
  | "flow"
  | "mask"
  | "color"
  | "text";

/** Describes a recipe key, for an editor. */
export interface OptionInfo {
  key: string;
  type: OptionType;
  /** As text, like the values of `Recipe.get`. */
  default: string;
  /** They bound a number, each entry of a list, each side of a drawing, or a name's bytes. */
  min: number;
  max: number;
  /** Empty unless the type is "choice". */
  choices: string[];
  help: string;
}

/** Something in a recipe that is legal, but surely not meant. */
/** Where something is in a recipe file, if it came from one. Both numbers count from 1. */
export interface FilePlace {
  file?: string;
  line?: number;
  /** Null where only the line is known, as for a row of a drawing. */
  column?: number | null;
}

export interface Warning extends FilePlace {
  /** The dotted recipe key that it is about. */
  key: string | null;
  message: string;
}

export interface PresetInfo {
  name: PresetName;
  help: string;
}

export interface MetricInfo {
  name: keyof Measures;
  help: string;
}

export interface Cell {
  x: number;
  y: number;
}

/** A tile in a recipe. A marker will do, such as the exit of the floor above. */
export type RecipePoint = Cell | readonly [x: number, y: number] | `${number},${number}` | "none";

export interface Place extends Cell {
  floor: number;
}

export interface Rectangle extends Cell {
  w: number;
  h: number;
}

export type Direction = "north" | "east" | "south" | "west";

export interface PartitionNode extends Rectangle {
  parent: number | null;
  /** The second child follows it. Null for a leaf. */
  firstChild: number | null;
}

/** Its rectangle bounds what is inside the outer wall. */
export interface Room extends Rectangle {
  /** Its node of the partition. */
  leaf: number;
  /** "plain", "start", "exit", "boss", "treasure" or a name from the recipe. */
  role: string;
  prefab: string | null;
  /** Such as "cave" or "round". It is "plain" for a rectangle or a prefab. */
  shape: string;
  /** Whether the prefab's drawing was first flipped left to right. */
  mirrored: boolean;
  /** The quarter turns clockwise that it was then given. */
  turns: number;
  /** The fewest passages between the start room and this one. */
  depth: number;
  /** Whether the direct way from the start to the exit leads through it. */
  onRoute: boolean;
  /** Its id in the floor's flow. Null for a room between, and on a floor with no flow. */
  flow: string | null;
  doors: number[];
}

export interface Door extends Rectangle {
  room: number;
  /** The room beyond a door in a shared wall. Both rooms list it, and it is a passage by itself. */
  otherRoom: number | null;
  kind: DoorKind;
  lock: number | null;
  /** Null for a door inside a prefab. */
  passage: number | null;
  /** Out of the room. */
  facing: Direction;
}

/** The flow that a floor follows. */
export interface Flow {
  /** In the recipe. */
  name: string;
  /** Its text, with every piece filled in. */
  map: string;
}

/** A named lock opens for the key of its number, which is kept. A small lock opens for any small
 * lock's key, which is used up. */
export interface Lock {
  /** Null for a small lock. */
  name: string | null;
}

/** A connected stretch of corridor, which joins the rooms of its doors. */
export interface Passage {
  doors: number[];
}

/** It knows its floor, so it serves as a cell of a path and as a place of a route. */
export interface Marker extends Place {
  /** "start", "exit", "key" or a name from the recipe. */
  kind: string;
  room: number | null;
  /** What a key opens. */
  lock: number | null;
  /** Away from the wall behind it. */
  facing: Direction | null;
}

/** A broken guarantee. */
export interface Fault {
  guarantee: number;
  floor: number | null;
  x: number | null;
  y: number | null;
  message: string;
}

export interface Movement {
  /** 8 by default. */
  moves?: 4 | 8;
  /** Of a straight and a diagonal step on plain ground: [10, 14] by default. */
  costs?: readonly [straight: number, diagonal: number];
}

export interface SearchOptions extends Movement {
  /** "auto", the default, is jump point search wherever it is exact, and otherwise A*. */
  method?: "auto" | "astar" | "jps";
  /** "octile", the default, always gives a shortest path. */
  heuristic?: "octile" | "manhattan";
}

export interface BodyOptions {
  /** The walker is a square of 1 to 64 cells a side, and each cell is its top left corner. */
  size?: number;
  /** Whether a diagonal step needs only its own cell open. */
  cutCorners?: boolean;
}

export interface GoalOptions {
  /** A way that costs more is not found. There is no limit by default. */
  reach?: number;
  /** Whether a way that is not `found` leads to the cell within reach that is nearest the goal. */
  nearest?: boolean;
  /** Whether a blocked start and goal count as plain ground, so that monsters can be obstacles. */
  blockedEnds?: boolean;
}

export interface PathOptions extends SearchOptions, BodyOptions, GoalOptions {
  /** Whether to fill `Path.trace`. */
  trace?: boolean;
}

export interface SmoothOptions extends BodyOptions {
  /** Of the body, in tiles: from 0, the default, to half of the size. */
  radius?: number;
}

export interface FieldOptions extends Movement, BodyOptions {
  /** Cells that cost more stay unreached. There is no limit by default. */
  reach?: number;
  /** What ending at each goal costs, so that a walker passes a poor goal for a better one. */
  startingCosts?: readonly number[];
}

export interface FleeOptions extends Omit<FieldOptions, "startingCosts"> {
  /** From 101 to 1000, and 200 by default. The higher, the sooner a walker leaves a corner. */
  daring?: number;
}

export interface SightOptions {
  /** A cell is in range if dx² + dy² ≤ radius². 0, the default, and Infinity are no limit. */
  radius?: number;
}

/** Something of the game's own on a tile. It opens no wall or door. */
export interface Prop extends Place {
  /** 0 blocks the tile, and 1 to 255 replaces the cost of its ground. */
  cost: number;
}

export interface SecretOptions {
  /** Whether secret doors are open. By default they are wall. */
  secrets?: boolean;
}

export interface WalkOptions extends SearchOptions, SecretOptions {}

export interface GridOptions extends SecretOptions {
  props?: readonly Prop[];
}

export interface RouteOptions extends WalkOptions, GridOptions, BodyOptions, GoalOptions {
  /** The keys held, such as the key markers that were picked up. "all" by default. */
  keys?: "all" | Iterable<Pick<Marker, "floor" | "lock">>;
  /** For each floor, how many small locks the route may pass besides those that `keys` opens. */
  smallKeys?: Iterable<number>;
}

export interface TraceEvent extends Cell {
  /** False when the cell is opened or reached more cheaply. */
  closed: boolean;
  /** The cost so far, the guess at the rest, and their sum. */
  g: number;
  h: number;
  f: number;
}

export interface Path {
  found: boolean;
  /** Infinity if it has no cells. */
  cost: number;
  /** Every one, from the start to the goal. */
  cells: Cell[];
  /** How many cells the search closed. */
  expanded: number;
  /** What the search did, in order. Empty unless it was asked for. */
  trace: TraceEvent[];
}

export interface Route {
  found: boolean;
  /** Infinity if it has no places. Taking the stairs costs nothing. */
  cost: number;
  /** Stairs count on both of their floors. */
  places: Place[];
  expanded: number;
}

/** "sides": 0 to 15, north 1, east 2, south 4, west 8. "neighbours": 0 to 255, a bit for each,
 * clockwise from north. "blob": 0 to 46, an index into `Migung.blobMasks`. */
export type AutotileScheme = "sides" | "neighbours" | "blob";

/** A closed loop of tile corners, with open ground on its right as drawn with y down. */
export interface Outline {
  points: Cell[];
  /** Whether it has solid tiles inside and open ones outside. */
  island: boolean;
}

export interface MeshOptions {
  /** 2 by default. */
  tileLength?: number;
  /** 3 by default. */
  wallHeight?: number;
  /** Ceilings and lintels, in place of wall tops and outsides. */
  ceilings?: boolean;
  /** Triangles run clockwise seen from the front. */
  clockwise?: boolean;
  /** The map's y runs along -Z. */
  leftHanded?: boolean;
}

export type Surface = "floor" | "wall" | "ceiling" | "water" | "stairs" | "wall-top" | "outside";

/** One surface of one room or passage, under one kind of terrain, ready for a vertex buffer. */
export interface MeshPart {
  surface: Surface;
  room: number | null;
  passage: number | null;
  /** An index into the floor's `terrainKinds`: 0, but for ground or water under terrain. */
  terrain: number;
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  indices: Uint32Array;
}

/** In the axes of glTF and three.js: Y up, the map's x along X and its y along Z. */
export interface Mesh {
  parts: MeshPart[];
  /** How far to lower each floor below the one before, so that the stairs meet. */
  floorSpacing: number;
}

export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** For a model that stands on its origin and faces north: scale it, turn it, and then move it. */
export interface Placement {
  position: Vector;
  /** X is -1 for a mirrored room, and a door's width in tiles. */
  scale: Vector;
  /** About Y: anticlockwise from above, or clockwise if `leftHanded`. */
  yawDegrees: number;
}

/** Each list is in the order of the floor's own. */
export interface Placements {
  /** For a model of a prefab as it is drawn, with its origin in the middle. */
  rooms: Placement[];
  /** For a leaf that is one tile wide. */
  doors: Placement[];
  /** Each has its back to its wall, if it has one. */
  markers: Placement[];
}
