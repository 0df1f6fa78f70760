import type { Placement } from "../draw/painter";
import type { Point, Size } from "../level";

const MARGIN = 12;
const LARGEST_FITTED_TILE = 40;
const LARGEST_TILE = 96;

/** The part of the map that is in view. Lengths on the screen are CSS pixels. */
export class Camera {
  private map: Size = { width: 1, height: 1 };
  private screen: Size = { width: 1, height: 1 };
  /** Relative to the size at which the whole map fits. */
  private zoom = 1;
  /** The middle of the view, in tiles. */
  private focus: Point = { x: 0.5, y: 0.5 };

  private get fittedTile(): number {
    const across = (this.screen.width - 2 * MARGIN) / this.map.width;
    const down = (this.screen.height - 2 * MARGIN) / this.map.height;
    return Math.max(0.01, Math.min(across, down, LARGEST_FITTED_TILE));
  }

  private get tile(): number {
    return this.fittedTile * this.zoom;
  }

  /** A map of the same size keeps the view, so that a slider's effect can be watched up close. */
  setMap({ width, height }: Size): void {
    if (width === this.map.width && height === this.map.height) return;
    this.map = { width, height };
    this.fit();
  }

  setScreen(screen: Size): void {
    this.screen = screen;
  }

  fit(): void {
    this.zoom = 1;
    this.focus = { x: this.map.width / 2, y: this.map.height / 2 };
  }

  /** Moves the map with the hand. Some of it always stays in view. */
  drag(dx: number, dy: number): void {
    this.focus = {
      x: clamp(this.focus.x - dx / this.tile, 0, this.map.width),
      y: clamp(this.focus.y - dy / this.tile, 0, this.map.height),
    };
  }

  /** What is under `anchor` stays there. */
  zoomBy(factor: number, anchor = this.toScreen(this.focus)): void {
    const held = this.toMap(anchor);
    this.zoom = clamp(this.zoom * factor, 0.5, LARGEST_TILE / this.fittedTile);
    const moved = this.toScreen(held);
    this.drag(anchor.x - moved.x, anchor.y - moved.y);
  }

  /** Puts a tile in the middle, and zooms in until tiles are at least this large. */
  centreOn({ x, y }: Point, leastTile: number): void {
    this.zoom = Math.max(this.zoom, leastTile / this.fittedTile);
    this.focus = { x: x + 0.5, y: y + 0.5 };
  }

  /** The tile in the middle of the view. */
  get middle(): Point {
    return {
      x: Math.min(Math.floor(this.focus.x), this.map.width - 1),
      y: Math.min(Math.floor(this.focus.y), this.map.height - 1),
    };
  }

  /** Pans just enough to show a tile. */
  reveal({ x, y }: Point): void {
    const at = this.toScreen({ x: x + 0.5, y: y + 0.5 });
    const inset = MARGIN + this.tile / 2;
    this.drag(
      clamp(at.x, inset, this.screen.width - inset) - at.x,
      clamp(at.y, inset, this.screen.height - inset) - at.y,
    );
  }

  toMap({ x, y }: Point): Point {
    return {
      x: this.focus.x + (x - this.screen.width / 2) / this.tile,
      y: this.focus.y + (y - this.screen.height / 2) / this.tile,
    };
  }

  toScreen({ x, y }: Point): Point {
    return {
      x: this.screen.width / 2 + (x - this.focus.x) * this.tile,
      y: this.screen.height / 2 + (y - this.focus.y) * this.tile,
    };
  }

  placement(density: number): Placement {
    const corner = this.toScreen({ x: 0, y: 0 });
    return { left: corner.x * density, top: corner.y * density, tile: this.tile * density };
  }
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
