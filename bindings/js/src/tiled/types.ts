// The parts of Tiled's JSON format that migung's maps have. Lengths and places are in pixels,
// but for the width and height of a map or a layer.

export interface TiledOptions {
  /** A tile's side in pixels, from 1 to 256. It is 16 by default, as in `tilesetUrl`. */
  tileSize?: number;
  /** The map names its images NAME.tiles.png and NAME.terrain.png. It is "dungeon" by default. */
  name?: string;
}

export interface TiledProperty {
  name: string;
  type: "string" | "int" | "bool";
  value: string | number | boolean;
}

/** A room, a door or a marker. */
export interface TiledObject {
  id: number;
  name: string;
  /** "room", or the kind of door or marker. */
  type: string;
  x: number;
  /** A marker's is its bottom edge. */
  y: number;
  width: number;
  height: number;
  rotation: number;
  visible: boolean;
  /** A marker's tile. */
  gid?: number;
  properties: TiledProperty[];
}

export interface TiledLayer {
  id: number;
  name: string;
  x: number;
  y: number;
  opacity: number;
  visible: boolean;
}

export interface TiledTileLayer extends TiledLayer {
  type: "tilelayer";
  width: number;
  height: number;
  /** Row after row. 0 is no tile. */
  data: number[];
}

export interface TiledObjectLayer extends TiledLayer {
  type: "objectgroup";
  color: string;
  draworder: string;
  objects: TiledObject[];
}

export interface TiledTileset {
  firstgid: number;
  name: "migung" | "terrain";
  tilewidth: number;
  tileheight: number;
  spacing: number;
  margin: number;
  tilecount: number;
  columns: number;
  /** Its file's name. */
  image: string;
  imagewidth: number;
  imageheight: number;
  tiles: { id: number; properties: TiledProperty[]; objectgroup?: object }[];
  wangsets?: object[];
}

/** `JSON.stringify` makes a .tmj file of it. */
export interface TiledMap {
  type: "map";
  version: string;
  orientation: string;
  renderorder: string;
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  infinite: boolean;
  nextlayerid: number;
  nextobjectid: number;
  properties: TiledProperty[];
  tilesets: TiledTileset[];
  layers: (TiledTileLayer | TiledObjectLayer)[];
}
