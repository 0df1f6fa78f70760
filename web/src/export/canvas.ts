// A whole floor on a canvas of its own.
import { element } from "../dom";
import { drawContents } from "../draw/contents";
import { Painter } from "../draw/painter";
import { theme } from "../draw/theme";
import { drawTiles } from "../draw/tiles";
import type { Floor, Size } from "../level";

/** Browsers draw a longer side, but graphics cards and so tabletops do not. */
const LONGEST_SIDE = 16_384;
const TOO_LARGE = "This browser cannot make a picture that large. Copy the command, which can.";

/** The most pixels a tile, up to `wanted`, at which a map has no more than `mostPixels`. */
export function tileThatFits({ width, height }: Size, wanted: number, mostPixels: number): number {
  const bySide = LONGEST_SIDE / Math.max(width, height);
  const byArea = Math.sqrt(mostPixels / (width * height));
  return Math.max(1, Math.floor(Math.min(wanted, bySide, byArea)));
}

export function blankSheet({ width, height }: Size, tile: number, color: string): Painter {
  const canvas = element("canvas", { width: width * tile, height: height * tile });
  // It is drawn once and read back, so the graphics card would only slow it.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error(TOO_LARGE);
  const painter = new Painter(context, { left: 0, top: 0, tile, omitsNothing: true });
  painter.fill({ x: 0, y: 0, w: canvas.width, h: canvas.height }, color);
  return painter;
}

export async function pngOf(floor: Floor, tile: number): Promise<Blob> {
  const painter = blankSheet(floor, tile, theme.rock);
  drawTiles(painter, floor);
  drawContents(painter, floor);
  const { canvas } = painter.context;
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  canvas.width = canvas.height = 0; // frees its pixels at once
  if (picture) return picture;
  throw new Error(TOO_LARGE);
}
