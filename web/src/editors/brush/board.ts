// Shows a sketch as tiles, with row and column numbers, a cursor, and the place of an error.
import { contextOf, element } from "../../dom";
import type { Point } from "../../level";
import { rulerMarks } from "../numbered-text";
import { type Glyph, glyphIn } from "./glyphs";
import type { Sketch } from "./sketch";

const WIDTH = 296;
const SMALLEST_TILE = 14;
const LARGEST_TILE = 28;
/** Phones refuse a larger canvas. */
const LARGEST_SIDE = 4096;
const GRID = "#80808040";

function place(box: HTMLElement, tile: Point | undefined): void {
  box.hidden = !tile;
  box.style.setProperty("--x", String(tile?.x ?? 0));
  box.style.setProperty("--y", String(tile?.y ?? 0));
}

export class Board {
  readonly canvas = element("canvas", { tabIndex: 0, role: "application" });
  private readonly rows = element("div", { className: "rows", ariaHidden: "true" });
  private readonly columns = element("div", { className: "columns", ariaHidden: "true" });
  private readonly cursor = element("i", { className: "cursor" });
  private readonly error = element("i", { className: "error-mark" });
  readonly box = element(
    "div",
    { className: "board" },
    this.columns,
    this.rows,
    element("div", { className: "tiles" }, this.canvas, this.error, this.cursor),
  );
  private tile = LARGEST_TILE;

  constructor(private readonly glyphs: Map<string, Glyph>) {}

  /** `corner` is the tile of row 1, column 1. */
  show(sketch: Sketch, corner: Point): void {
    const { width, height } = sketch;
    this.tile = Math.max(SMALLEST_TILE, Math.min(LARGEST_TILE, Math.floor(WIDTH / width)));
    this.box.style.setProperty("--tile", `${this.tile}px`);
    this.canvas.style.width = `${width * this.tile}px`;
    this.columns.replaceChildren(...rulerMarks(width, corner.x));
    this.rows.replaceChildren(...rulerMarks(height, corner.y));
    const side = Math.min(this.tile * devicePixelRatio, LARGEST_SIDE / Math.max(width, height));
    this.draw(sketch, Math.max(1, Math.floor(side)));
  }

  showCursor(tile: Point): void {
    place(this.cursor, tile);
  }

  revealCursor(): void {
    this.cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  showError(tile: Point | undefined): void {
    place(this.error, tile);
  }

  tileUnder({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return {
      x: Math.floor((clientX - left) / this.tile),
      y: Math.floor((clientY - top) / this.tile),
    };
  }

  private draw(sketch: Sketch, side: number): void {
    Object.assign(this.canvas, { width: sketch.width * side, height: sketch.height * side });
    const context = contextOf(this.canvas);
    context.font = `bold ${0.6 * side}px monospace`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (let y = 0; y < sketch.height; y++) {
      for (let x = 0; x < sketch.width; x++) {
        const character = sketch.at({ x, y });
        const { ground, ink } = glyphIn(this.glyphs, character);
        context.fillStyle = ground;
        context.fillRect(x * side, y * side, side, side);
        context.fillStyle = ink;
        if (ink !== ground) context.fillText(character, (x + 0.5) * side, (y + 0.55) * side);
      }
    }
    context.fillStyle = GRID;
    for (let x = 1; x < sketch.width; x++) context.fillRect(x * side, 0, 1, this.canvas.height);
    for (let y = 1; y < sketch.height; y++) context.fillRect(0, y * side, this.canvas.width, 1);
  }
}
