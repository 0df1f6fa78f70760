import type { Box, Point } from "../level";
import { ICON_GRID, type Icon } from "./icons";
import { theme } from "./theme";

/** Where the map lies on a canvas, in the canvas's own pixels. */
export interface Placement {
  left: number;
  top: number;
  tile: number;
  /** For a file, which is drawn once: nothing is left out to save time. */
  omitsNothing?: boolean;
}

const ICON_DETAIL_FROM = 9;
const paths = new Map<string, Path2D>();

function pathOf(text = ""): Path2D {
  const path = paths.get(text) ?? new Path2D(text);
  paths.set(text, path);
  return path;
}

/** Draws in units of tiles. Edges fall on whole pixels, so the map is crisp at any zoom. */
export class Painter {
  readonly tile: number;
  readonly omitsNothing: boolean;

  constructor(
    readonly context: CanvasRenderingContext2D,
    private readonly placement: Placement,
  ) {
    this.tile = placement.tile;
    this.omitsNothing = placement.omitsNothing ?? false;
  }

  x(tiles: number): number {
    return Math.round(this.placement.left + tiles * this.tile);
  }

  y(tiles: number): number {
    return Math.round(this.placement.top + tiles * this.tile);
  }

  /** A share of a tile, as one pixel or more. */
  share(fraction: number): number {
    return Math.max(1, Math.round(fraction * this.tile));
  }

  pixels({ x, y, w, h }: Box): Box {
    return {
      x: this.x(x),
      y: this.y(y),
      w: this.x(x + w) - this.x(x),
      h: this.y(y + h) - this.y(y),
    };
  }

  middle({ x, y, w = 1, h = 1 }: Point & Partial<Box>): Point {
    return { x: this.x(x + w / 2), y: this.y(y + h / 2) };
  }

  /** The tiles that the canvas shows, and a border for what overhangs them. It may exceed the map. */
  visible(): Box {
    const { width, height } = this.context.canvas;
    const border = 2;
    return {
      x: Math.floor(-this.placement.left / this.tile) - border,
      y: Math.floor(-this.placement.top / this.tile) - border,
      w: Math.ceil(width / this.tile) + 2 * border,
      h: Math.ceil(height / this.tile) + 2 * border,
    };
  }

  /** Those of the things whose first tile is in sight. */
  inSight<Thing extends Point>(things: readonly Thing[]): Thing[] {
    const box = this.visible();
    return things.filter(
      ({ x, y }) => x >= box.x - 2 && y >= box.y - 2 && x < box.x + box.w && y < box.y + box.h,
    );
  }

  // The rest take pixels.

  fill({ x, y, w, h }: Box, color: string, grownBy = 0): void {
    this.context.fillStyle = color;
    this.context.fillRect(x - grownBy, y - grownBy, w + 2 * grownBy, h + 2 * grownBy);
  }

  frame({ x, y, w, h }: Box, color: string, line: number): void {
    this.context.strokeStyle = color;
    this.context.lineWidth = line;
    this.context.strokeRect(x, y, w, h);
  }

  disc({ x, y }: Point, radius: number, color: string): void {
    this.context.fillStyle = color;
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.context.fill();
  }

  /** Text on a plate, centred on a point. */
  tag(text: string, color: string, { x, y }: Point, size: number): void {
    const { context } = this;
    context.font = `bold ${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    const w = context.measureText(text).width;
    this.fill({ x: x - w / 2, y: y - size / 2, w, h: size }, color, size / 6);
    context.fillStyle = theme.ink;
    context.fillText(text, x, y);
  }

  icon(icon: Icon, color: string, { x, y }: Point, size: number): void {
    const { context } = this;
    const scale = size / ICON_GRID;
    context.setTransform(scale, 0, 0, scale, x - size / 2, y - size / 2);
    // The fill hides the stroke's inner half, and with it the seams between parts.
    context.lineJoin = "round";
    context.lineWidth = Math.max(2.4, 1.6 / scale);
    context.strokeStyle = theme.ink;
    context.stroke(pathOf(icon.body));
    context.fillStyle = color;
    context.fill(pathOf(icon.body));
    if (size >= ICON_DETAIL_FROM || !icon.body) {
      context.fillStyle = theme.ink;
      context.fill(pathOf(icon.dark));
      context.fillStyle = theme.highlight;
      context.fill(pathOf(icon.light));
    }
    context.resetTransform();
  }
}
