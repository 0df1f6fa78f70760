// A drawing as a grid of characters that can be painted.
import type { Point, Size } from "../../level";

export const OUTSIDE = "_";
export const INSIDE = ".";

export class Sketch implements Size {
  private constructor(private readonly rows: string[][]) {}

  /** `margin` tiles of outside go round it. Short rows are filled up. */
  static of(text: string, margin: number): Sketch {
    const lines = text.split("\n").map((line) => [...line.replaceAll(" ", OUTSIDE)]);
    const width = lines.reduce((most, { length }) => Math.max(most, length), 1);
    const size = { width: width + 2 * margin, height: lines.length + 2 * margin };
    return Sketch.filled(size, ({ x, y }) => lines[y - margin]?.[x - margin] ?? OUTSIDE);
  }

  static filled({ width, height }: Size, glyphAt: (tile: Point) => string): Sketch {
    const rowAt = (y: number) => Array.from({ length: width }, (_, x) => glyphAt({ x, y }));
    return new Sketch(Array.from({ length: height }, (_, y) => rowAt(y)));
  }

  get width(): number {
    return this.rows[0].length;
  }

  get height(): number {
    return this.rows.length;
  }

  get text(): string {
    return this.rows.map((row) => row.join("")).join("\n");
  }

  has({ x, y }: Point): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  at({ x, y }: Point): string {
    return this.rows[y][x];
  }

  /** Paints the straight line between two tiles, so that a quick stroke has no gaps. */
  stroke(from: Point, to: Point, glyph: string): void {
    const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    for (let step = 0; step <= steps; step++) {
      const x = Math.round(from.x + ((to.x - from.x) * step) / steps);
      const y = Math.round(from.y + ((to.y - from.y) * step) / steps);
      if (this.has({ x, y })) this.rows[y][x] = glyph;
    }
  }

  /** The same picture at another size, as a mask is stretched over the map. */
  stretched(size: Size): Sketch {
    return Sketch.filled(size, ({ x, y }) =>
      this.at({
        x: Math.floor((x * this.width) / size.width),
        y: Math.floor((y * this.height) / size.height),
      }),
    );
  }

  /** Without its border of outside, as a recipe keeps a prefab, and where that part begins. */
  trimmed(): { text: string; corner: Point } {
    const isDrawn = (glyph: string) => glyph !== OUTSIDE;
    const drawnRows = this.rows.map((row) => row.some(isDrawn));
    const drawnColumns = this.rows[0].map((_, x) => this.rows.some((row) => isDrawn(row[x])));
    const corner = { x: drawnColumns.indexOf(true), y: drawnRows.indexOf(true) };
    if (corner.y < 0) return { text: "", corner: { x: 1, y: 1 } };
    const lines = this.rows
      .slice(corner.y, drawnRows.lastIndexOf(true) + 1)
      .map((row) => row.slice(corner.x, drawnColumns.lastIndexOf(true) + 1).join(""));
    return { text: lines.join("\n"), corner };
  }
}
