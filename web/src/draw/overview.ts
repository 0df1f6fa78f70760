// A floor from afar: one pixel a tile, drawn once and then only scaled.
import type { TileTraits } from "migung";
import { contextOf, element } from "../dom";
import type { TileMap } from "../level";
import { tileKinds } from "../traits";
import type { Painter } from "./painter";
import { theme } from "./theme";

function colorOf({ opaque, walkable, passage, floorStep }: TileTraits): string {
  if (opaque) return theme.wall;
  if (!walkable) return theme.water;
  if (floorStep !== 0) return floorStep < 0 ? theme.start : theme.exit;
  return passage ? theme.corridor : theme.room;
}

function naturalColorOf(traits: TileTraits): string {
  if (traits.opaque) return theme.crag;
  return traits.walkable && traits.floorStep === 0 ? theme.cave : colorOf(traits);
}

function pixelOf(color: string): number {
  const bytes = new DataView(new ArrayBuffer(4));
  bytes.setUint32(0, parseInt(`${color.slice(1)}ff`, 16));
  return new Uint32Array(bytes.buffer)[0];
}

/** A pixel for each tile's value. Rock stays clear. */
function makePalette(colorFor: (traits: TileTraits) => string): Uint32Array {
  const palette = new Uint32Array(256);
  for (const traits of tileKinds().filter(({ built }) => built))
    palette[traits.tile] = pixelOf(colorFor(traits));
  return palette;
}

const bitmaps = new WeakMap<Uint8Array, HTMLCanvasElement>();

function bitmapOf(map: TileMap): HTMLCanvasElement {
  const { tiles, terrain, terrainKinds = [], natural, width, height } = map;
  const palettes = [colorOf, naturalColorOf].map(makePalette);
  const terrainPixels = terrainKinds.map(({ color }) => pixelOf(color));
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < tiles.length; i++)
    pixels[i] = terrain?.[i] ? terrainPixels[terrain[i]] : palettes[natural?.[i] ?? 0][tiles[i]];
  const canvas = element("canvas", { width, height });
  contextOf(canvas).putImageData(image, 0, 0);
  return canvas;
}

export function drawOverview(painter: Painter, map: TileMap): void {
  const bitmap = bitmaps.get(map.tiles) ?? bitmapOf(map);
  bitmaps.set(map.tiles, bitmap);
  const { x, y, w, h } = painter.pixels({ x: 0, y: 0, w: map.width, h: map.height });
  painter.context.imageSmoothingEnabled = painter.tile < 2;
  painter.context.drawImage(bitmap, x, y, w, h);
}
