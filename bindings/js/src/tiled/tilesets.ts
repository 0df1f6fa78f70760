// The tilesets' layout, as in io/tiled/tileset.h, and what a map says of them.
import type { Core } from "../core.js";
import { MIGUNG_BLOB_COUNT } from "../raw/constants.js";
import type { TerrainKind } from "../types.js";
import { propertiesOf } from "./properties.js";
import type { TiledOptions, TiledTileset } from "./types.js";

const COLUMNS = 8;
const ROWS = 11;

/** What a map stores for each tile: its number plus 1, since 0 is none. */
export const GID = {
  firstWall: 1, // plus its blob index
  rock: 48,
  floor: 49,
  wornFloor: 50,
  corridor: 51,
  water: 52,
  stairsUp: 53,
  stairsDown: 54,
  start: 55,
  exit: 56,
  door: 57, // in a wall that runs east and west
  sideDoor: 58,
  lockedDoor: 59,
  lockedSideDoor: 60,
  key: 61,
  shadowNorth: 62,
  shadowWest: 63,
  shadowBoth: 64,
  firstPicture: 65,
  firstShape: 81,
  firstTerrain: COLUMNS * ROWS + 1,
} as const;

function sheet(tile: number, columns: number, rows: number) {
  return {
    tilewidth: tile,
    tileheight: tile,
    spacing: 0,
    margin: 0,
    tilecount: columns * rows,
    columns,
    imagewidth: columns * tile,
    imageheight: rows * tile,
  };
}

/** Phaser looks for a property, and the importers of Godot and Unity for a shape. */
function blockingTile(id: number, tile: number) {
  const objects = [{ id: 1, x: 0, y: 0, width: tile, height: tile, rotation: 0, visible: true }];
  return {
    id,
    properties: propertiesOf({ collides: true }),
    objectgroup: { type: "objectgroup", draworder: "index", opacity: 1, visible: true, objects },
  };
}

/** For Tiled's terrain brush. The first wall stands alone, so it has no terrain on any side. */
function wallBrush(core: Core) {
  const wangtiles = [];
  for (let tileid = 1; tileid < MIGUNG_BLOB_COUNT; tileid++) {
    const mask = core.c.migung_blob_mask(tileid);
    wangtiles.push({ tileid, wangid: Array.from({ length: 8 }, (_, bit) => (mask >> bit) & 1) });
  }
  const colors = [{ name: "wall", color: "#76849f", tile: 0, probability: 1 }];
  return { name: "walls", type: "mixed", tile: 0, colors, wangtiles };
}

export function mainTileset(core: Core, { tileSize, name }: Required<TiledOptions>): TiledTileset {
  const wallsAndRock = Array.from({ length: GID.rock }, (_, id) => id);
  return {
    firstgid: GID.firstWall,
    name: "migung",
    image: `${name}.tiles.png`,
    ...sheet(tileSize, COLUMNS, ROWS),
    tiles: [...wallsAndRock, GID.water - 1].map((id) => blockingTile(id, tileSize)),
    wangsets: [wallBrush(core)],
  };
}

/** What blocks walking lies over the ground's water, which collides already. */
export function terrainTileset(
  kinds: TerrainKind[],
  options: Required<TiledOptions>,
): TiledTileset {
  return {
    firstgid: GID.firstTerrain,
    name: "terrain",
    image: `${options.name}.terrain.png`,
    ...sheet(options.tileSize, kinds.length, 1),
    tiles: kinds.map(({ name, cost }, id) => ({
      id,
      properties: propertiesOf({ terrain: name, cost }),
    })),
  };
}
