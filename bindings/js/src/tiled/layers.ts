// The tile layers of a floor, by the rules of io/tiled/layers.c.
import type { Core } from "../core.js";
import { internal } from "../index.js";
import type { StoredDoor, StoredFloor } from "../json/stored.js";
import { MIGUNG_TILE_ROCK, MIGUNG_TILE_WALL } from "../raw/constants.js";
import type { Cell, DoorKind, DoorTraits, Rectangle, TileTraits } from "../types.js";
import { GID } from "./tilesets.js";

const WORN_ONE_IN = 6;
/** In the order of the bits of a neighbours' mask: clockwise from the north. */
const NEIGHBOURS_X = [0, 1, 1, 1, 0, -1, -1, -1];
const NEIGHBOURS_Y = [-1, -1, 0, 1, 1, 1, 0, -1];

/** Looks random, but depends on the place alone. */
function isWorn(x: number, y: number): boolean {
  const hash = Math.imul((x << 16) | y, 0x9e3779b1);
  return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 16) % WORN_ONE_IN === 0;
}

function groundOf(traits: TileTraits, x: number, y: number): number {
  if (traits.opaque) return GID.rock;
  if (!traits.walkable) return GID.water;
  if (traits.floorStep !== 0) return traits.floorStep < 0 ? GID.stairsUp : GID.stairsDown;
  if (traits.passage) return GID.corridor;
  return isWorn(x, y) ? GID.wornFloor : GID.floor;
}

function leafOf({ w, h, facing }: StoredDoor, traits: DoorTraits): number {
  const isUpright = w === h ? facing === "east" || facing === "west" : h > w;
  if (traits.locked) return isUpright ? GID.lockedSideDoor : GID.lockedDoor;
  return isUpright ? GID.sideDoor : GID.door;
}

function* cellsOf(area: Rectangle): Iterable<Cell> {
  for (let y = area.y; y < area.y + area.h; y++) {
    for (let x = area.x; x < area.x + area.w; x++) yield { x, y };
  }
}

export class TileLayers {
  readonly #tileTraits: (tile: number) => TileTraits;
  readonly #doorTraits: (kind: DoorKind) => DoorTraits;
  readonly #tiles: Uint8Array;
  /** With a wall for each secret door, so that no edge or shadow gives one away. */
  readonly #walledUp: Uint8Array;
  readonly #doors: StoredDoor[];

  constructor(
    private readonly core: Core,
    private readonly floor: StoredFloor,
    private readonly width: number,
    private readonly height: number,
  ) {
    this.#tileTraits = internal.tileTraitsReader(core);
    this.#doorTraits = internal.doorTraitsReader(core);
    this.#tiles = floor.tiles();
    this.#walledUp = floor.tiles();
    this.#doors = floor.doors();
    for (const door of this.#doors.filter(({ kind }) => this.#doorTraits(kind).hidden)) {
      for (const { x, y } of cellsOf(door)) this.#walledUp[y * width + x] = MIGUNG_TILE_WALL;
    }
  }

  ground(): number[] {
    return this.#eachTile(groundOf);
  }

  terrain(): number[] {
    const kinds = this.floor.terrain() ?? new Uint8Array(this.#tiles.length);
    return Array.from(kinds, (kind) => (kind === 0 ? 0 : GID.firstTerrain + kind - 1));
  }

  shadows(): number[] {
    return this.#eachTile((_, x, y) => {
      if (this.#isSolid(x, y)) return 0;
      const west = this.#isSolid(x - 1, y);
      if (this.#isSolid(x, y - 1)) return west ? GID.shadowBoth : GID.shadowNorth;
      return west ? GID.shadowWest : 0;
    });
  }

  walls(): number[] {
    return this.#eachTile(({ opaque, built }, x, y) => (opaque && built ? this.#wall(x, y) : 0));
  }

  /** A secret door's leaf is the wall tile that would stand there. */
  doors(): number[] {
    const gids = new Array<number>(this.#tiles.length).fill(0);
    for (const door of this.#doors) {
      const traits = this.#doorTraits(door.kind);
      if (!traits.hasLeaf) continue;
      for (const { x, y } of cellsOf(door)) {
        gids[y * this.width + x] = traits.hidden ? this.#wall(x, y) : leafOf(door, traits);
      }
    }
    return gids;
  }

  #eachTile(gidOf: (traits: TileTraits, x: number, y: number) => number): number[] {
    const { width } = this;
    return Array.from(this.#tiles, (tile, index) =>
      gidOf(this.#tileTraits(tile), index % width, Math.floor(index / width)),
    );
  }

  #isSolid(x: number, y: number): boolean {
    const isOnMap = x >= 0 && x < this.width && y >= 0 && y < this.height;
    return this.#tileTraits(isOnMap ? this.#walledUp[y * this.width + x] : MIGUNG_TILE_ROCK).opaque;
  }

  /** Walls join rock too, so that only a side with open ground before it shows an edge. */
  #wall(x: number, y: number): number {
    let mask = 0;
    for (let bit = 0; bit < NEIGHBOURS_X.length; bit++) {
      if (this.#isSolid(x + NEIGHBOURS_X[bit], y + NEIGHBOURS_Y[bit])) mask |= 1 << bit;
    }
    return GID.firstWall + this.core.c.migung_blob_index(mask);
  }
}
