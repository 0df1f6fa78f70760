import { cell, integer, knownOptions } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { migung_cell } from "./raw/structs.js";
import type { Cell, Rectangle, SightOptions } from "./types.js";

function radiusOf(options: SightOptions): number {
  knownOptions(options, ["radius"]);
  const { radius = 0 } = options;
  return radius === Infinity ? 0 : integer("radius", radius);
}

/** A byte for each cell of the smallest rectangle that holds all that is seen. */
interface Mask extends Rectangle {
  seen: Uint8Array;
}

function maskOf(pairs: Int32Array): Mask {
  let [left, top] = pairs;
  let [right, bottom] = pairs;
  for (let at = 2; at < pairs.length; at += 2) {
    left = Math.min(left, pairs[at]);
    right = Math.max(right, pairs[at]);
    top = Math.min(top, pairs[at + 1]);
    bottom = Math.max(bottom, pairs[at + 1]);
  }
  const w = right - left + 1;
  const h = bottom - top + 1;
  const seen = new Uint8Array(w * h);
  for (let at = 0; at < pairs.length; at += 2) {
    seen[(pairs[at + 1] - top) * w + (pairs[at] - left)] = 1;
  }
  return { x: left, y: top, w, h, seen };
}

/** The cells that are seen from one cell. It is a snapshot, and costs by what is seen. */
export class View {
  /** How many cells are seen. */
  readonly count: number;
  /** The x and y of each. The mask and the objects are made only for those who ask. */
  readonly #pairs: Int32Array;
  #mask: Mask | undefined;
  #cells: Cell[] | undefined;

  /** @internal */
  constructor(pairs: Int32Array) {
    this.count = pairs.length / 2;
    this.#pairs = pairs;
  }

  /** Each seen cell once: the viewer's first, and the rest in no promised order. */
  get cells(): Cell[] {
    if (this.#cells) return this.#cells;
    const pairs = this.#pairs;
    const cells: Cell[] = [];
    for (let at = 0; at < pairs.length; at += 2) cells.push({ x: pairs[at], y: pairs[at + 1] });
    return (this.#cells = cells);
  }

  /** Whether a cell is seen. False off the map. */
  has(x: number, y: number): boolean {
    const mask = (this.#mask ??= maskOf(this.#pairs));
    const column = integer("x", x) - mask.x;
    const row = integer("y", y) - mask.y;
    return column >= 0 && column < mask.w && mask.seen[row * mask.w + column] === 1;
  }
}

/** @internal */
export function viewFrom(core: Core, grid: Pointer, from: Cell, options: SightOptions): View {
  const { c, sight, error } = core;
  const { x, y } = cell("from", from);
  core.check(c.migung_view_fill(sight, grid, x, y, radiusOf(options), error));
  const start = c.migung_view_cells(sight) >>> 2;
  return new View(core.words.slice(start, start + 2 * c.migung_view_count(sight)));
}

function endsOf(from: Cell, to: Cell): [number, number, number, number] {
  const start = cell("from", from);
  const end = cell("to", to);
  return [start.x, start.y, end.x, end.y];
}

/** @internal */
export function lineOfSight(
  core: Core,
  grid: Pointer,
  from: Cell,
  to: Cell,
  options: SightOptions,
): boolean {
  const { c, out, error } = core;
  const status = c.migung_line_of_sight(grid, ...endsOf(from, to), radiusOf(options), out, error);
  return core.result(status) !== 0;
}

/** @internal */
export function lineOfFire(core: Core, grid: Pointer, from: Cell, to: Cell): Cell[] {
  const { c, out, error } = core;
  const ends = endsOf(from, to);
  const capacity = Math.max(c.migung_grid_width(grid), c.migung_grid_height(grid));
  return core.withMemory(capacity * migung_cell.size, (cells) => {
    const count = core.result(c.migung_line_of_fire(grid, ...ends, cells, capacity, out, error));
    return core.readArray(migung_cell, cells, count);
  });
}
