// A floor from afar: one pixel a tile, drawn once and then only scaled.
import type { TileTraits } from "migung";
import { contextOf, element } from "../dom";
import type { Terrain } from "../level";
import { tileKinds } from "../traits";
import type { Painter } from "./painter";
import { theme } from "./theme";

function colorOf({ opaque, walkable, passage, floorStep }: TileTraits): string {
  if (opaque) return theme.wall;
  if (!walkable) return theme.water;
  if (floorStep !== 0) return floorStep < 0 ? theme.start : theme.exit;
  return passage ? theme.corridor : theme.room;
}

/** A pixel for each tile's value. Rock stays clear. */
function makePalette(): Uint32Array {
  const bytes = new DataView(new ArrayBuffer(256 * 4));
  for (const traits of tileKinds().filter(({ built }) => built))
    bytes.setUint32(traits.tile * 4, parseInt(`${colorOf(traits).slice(1)}ff`, 16));
  return new Uint32Array(bytes.buffer);
}

const bitmaps = new WeakMap<Uint8Array, HTMLCanvasElement>();

function bitmapOf({ tiles, width, height }: Terrain): HTMLCanvasElement {
  const palette = makePalette();
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < tiles.length; i++) pixels[i] = palette[tiles[i]];
  const canvas = element("canvas", { width, height });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

export function drawOverview(painter: Painter, terrain: Terrain): void {
  const bitmap = bitmaps.get(terrain.tiles) ?? bitmapOf(terrain);
  bitmaps.set(terrain.tiles, bitmap);
  const { x, y, w, h } = painter.pixels({ x: 0, y: 0, w: terrain.width, h: terrain.height });
  painter.context.imageSmoothingEnabled = painter.tile < 2;
  painter.context.drawImage(bitmap, x, y, w, h);
}
