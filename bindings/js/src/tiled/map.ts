// A floor as a Tiled map.
import type { Floor } from "../floor.js";
import { chooseMarkerTiles } from "./icons.js";
import { TileLayers } from "./layers.js";
import { ObjectLayers } from "./objects.js";
import { propertiesOf } from "./properties.js";
import { mainTileset, terrainTileset } from "./tilesets.js";
import type { TiledMap, TiledObject, TiledOptions } from "./types.js";

const LAYER = { x: 0, y: 0, opacity: 1, visible: true };

function tileLayer({ width, height }: Floor, name: string, data: number[]) {
  return { type: "tilelayer" as const, name, ...LAYER, width, height, data };
}

function objectLayer(name: string, color: string, objects: TiledObject[]) {
  return { type: "objectgroup" as const, name, ...LAYER, color, draworder: "topdown", objects };
}

export function mapOf(floor: Floor, options: Required<TiledOptions>): TiledMap {
  const { core, dungeon, width, height, index } = floor;
  const terrains = dungeon.terrainKinds().slice(1);
  const hasTerrain = terrains.length > 0;
  const floors = dungeon.storedFloors();
  const kinds = floors.flatMap((each) => each.markers().map(({ kind }) => kind));
  const tiles = new TileLayers(core, floors[index], width, height);
  const objects = new ObjectLayers(core, floors[index], options.tileSize);
  const layers = [
    tileLayer(floor, "ground", tiles.ground()),
    ...(hasTerrain ? [tileLayer(floor, "terrain", tiles.terrain())] : []),
    tileLayer(floor, "shadows", tiles.shadows()),
    tileLayer(floor, "walls", tiles.walls()),
    tileLayer(floor, "door tiles", tiles.doors()),
    objectLayer("rooms", "#4fd6e8", objects.rooms()),
    objectLayer("doors", "#fa8526", objects.doors()),
    objectLayer("markers", "#f5be2e", objects.markers(chooseMarkerTiles(kinds))),
  ];
  const seed = String(dungeon.seed);
  return {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    width,
    height,
    tilewidth: options.tileSize,
    tileheight: options.tileSize,
    infinite: false,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.nextId,
    properties: propertiesOf({ seed, floor: index + 1, floor_count: floors.length }),
    tilesets: [
      mainTileset(core, options),
      ...(hasTerrain ? [terrainTileset(terrains, options)] : []),
    ],
    layers: layers.map((layer, nth) => ({ id: nth + 1, ...layer })),
  };
}
