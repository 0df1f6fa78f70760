// migung/tiled: a floor as a Tiled map, for Phaser and whatever else reads that format.
import type { Floor } from "../floor.js";
import { internal } from "../index.js";
import { mapOf } from "../tiled/map.js";
import picture from "../tiled/picture.js";
import { drawTerrain } from "../tiled/terrain.js";
import type { TiledMap, TiledOptions } from "../tiled/types.js";

export type * from "../tiled/types.js";

const MOST_TILE_SIZE = 256;

function readArguments(floor: Floor, options: TiledOptions): Required<TiledOptions> {
  if (!floor?.dungeon) internal.refuse("the floor", floor, "one of a dungeon's floors");
  internal.knownOptions(options, ["tileSize", "name"]);
  return {
    tileSize: internal.integer("tileSize", options.tileSize ?? 16, 1, MOST_TILE_SIZE),
    name: internal.text("name", options.name ?? "dungeon"),
  };
}

/** The map that the command writes as TMJ with `--floor`. It sees the edits of `setTile`. */
export function toTiled(floor: Floor, options: TiledOptions = {}): TiledMap {
  return mapOf(floor, readArguments(floor, options));
}

/** The image of the tileset "migung", with tiles of 16 pixels: a PNG in a data URL. */
export const tilesetUrl: string = picture;

/** The image of the tileset "terrain", in the recipe's colours: a PNG in a data URL. It is the same
 * for all floors of a dungeon, and null if the recipe has no terrain. */
export function terrainUrl(floor: Floor, options: TiledOptions = {}): string | null {
  const { tileSize } = readArguments(floor, options);
  return drawTerrain(floor.dungeon, tileSize);
}
