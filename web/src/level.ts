// A dungeon as plain data, which can pass from the worker to the page.
import {
  type Cell,
  type Floor as LiveFloor,
  type Measures,
  type MeshPart,
  type Placements,
  type Rectangle,
  type TerrainKind,
  Tile,
  type Vector,
} from "migung";

export type { Door, Marker, PartitionNode, Path } from "migung";
export type Point = Cell;
export type Box = Rectangle;
export type Method = "astar" | "jps";

export interface Size {
  width: number;
  height: number;
}

export interface TerrainLook extends TerrainKind {
  isBridge?: boolean;
}

export interface TileMap extends Size {
  tiles: Uint8Array;
  terrain?: Uint8Array | null;
  terrainKinds?: readonly TerrainLook[];
  /** 1 for each tile that is drawn as cave rather than masonry. */
  natural?: Uint8Array;
}

/** All that is needed to make a floor again. */
export interface Source {
  code: string;
  seed: string;
  floor: number;
}

type Contents = Pick<
  LiveFloor,
  "partition" | "rooms" | "doors" | "passages" | "markers" | "start" | "exit" | "flow" | "locks"
>;

export interface Floor extends TileMap, Contents {
  source: Source;
  /** These are of the whole dungeon. */
  hash: string;
  markerKinds: string[];
  floorCount: number;
  /** The number by which the recipe knows the topmost floor. */
  firstFloor: number;
  milliseconds: number;
  /** On paper, locks have letters, which a printer without colour keeps. */
  hasLetteredLocks?: boolean;
}

/** Enough of a floor for a small picture, with the metrics of its whole dungeon. */
export interface Sample {
  map: TileMap;
  start: Point;
  exit: Point;
  measures: Measures;
}

export const MODEL_SIZES = { tileLength: 1, wallHeight: 1.2 };

/** A floor in 3D, in units of tiles. */
export interface Model {
  parts: MeshPart[];
  /** Where its mesh goes. */
  origin: Vector;
  placements: Placements;
}

export function tileAt({ tiles, width }: TileMap, { x, y }: Point): number {
  return tiles[y * width + x] ?? Tile.Rock;
}

export function terrainAt(map: TileMap, { x, y }: Point): TerrainKind | null {
  const kind = map.terrain?.[y * map.width + x];
  return kind ? map.terrainKinds![kind] : null;
}

export function indicesIn({ x, y, w, h }: Box, width: number): number[] {
  return Array.from({ length: w * h }, (_, i) => (y + Math.floor(i / w)) * width + x + (i % w));
}

/** Those that some tile has. */
export function terrainKindsIn({ terrain, terrainKinds = [] }: TileMap): TerrainLook[] {
  return terrainKinds.filter((_, kind) => kind > 0 && terrain?.includes(kind));
}
