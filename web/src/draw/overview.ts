// A floor from afar: one pixel a tile, drawn once and then only scaled.
import { Tile } from "migung";
import { contextOf, element } from "../dom";
import type { Terrain } from "../level";
import type { Painter } from "./painter";
import { theme } from "./theme";

/** A pixel for each tile's value. Rock stays clear. */
const palette = new Uint32Array(256);
for (const [tile, color] of [
  [Tile.Wall, theme.wall],
  [Tile.Floor, theme.room],
  [Tile.Corridor, theme.corridor],
  [Tile.Doorway, theme.corridor],
  [Tile.StairsUp, theme.start],
  [Tile.StairsDown, theme.exit],
  [Tile.Water, theme.water],
] as const) {
  const opaque = parseInt(`${color.slice(1)}ff`, 16);
  new DataView(palette.buffer).setUint32(tile * 4, opaque);
}

const bitmaps = new WeakMap<Uint8Array, HTMLCanvasElement>();

function bitmapOf({ tiles, width, height }: Terrain): HTMLCanvasElement {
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
