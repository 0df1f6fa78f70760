import { cell, integer } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { MIGUNG_UNREACHED } from "./raw/constants.js";
import { js_window, migung_cell } from "./raw/structs.js";
import { indexOf, MOVEMENT_OPTIONS, prepareSearch } from "./search.js";
import type { Cell, FieldOptions } from "./types.js";

/** What `DistanceField.costs` holds for a cell that is blocked, cut off or out of reach. */
export const UNREACHED = MIGUNG_UNREACHED;

/** @internal */
export const FIELD_OPTIONS = [...MOVEMENT_OPTIONS, "reach"];

/** The rectangle of a field outside which nothing is reached, as field_window.c writes it. */
interface FieldWindow {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Row after row. The bytes that follow the last cost are the steps. */
  readonly words: Int32Array;
}

function readWindow(core: Core, field: Pointer, fieldWidth: number, bounds: Pointer): FieldWindow {
  const { left, top, right, bottom } = core.read(js_window, bounds);
  const width = right - left;
  const height = bottom - top;
  const count = Math.ceil(1.25 * width * height);
  const words = core.withMemory(4 * count, (cells) => {
    core.c.js_field_copy(field, fieldWidth, bounds, cells);
    return core.words.slice(cells >>> 2, (cells >>> 2) + count);
  });
  return { left, top, width, height, words };
}

/** @internal */
export function fieldMaker(core: Core): () => Pointer {
  return () => core.made(core.c.migung_field_new());
}

/** Fills the C field, and copies out what it reached, so that the next fill may use it again.
 * @internal */
export function fillField(
  core: Core,
  { grid, field, width }: { grid: Pointer; field: Pointer; width: number },
  goals: readonly Cell[],
  options: FieldOptions,
): FieldWindow {
  const { c, out, error } = core;
  const { reach = Infinity } = options;
  const limit = reach === Infinity ? UNREACHED : integer("reach", reach, 0, UNREACHED);
  const search = prepareSearch(core, options);
  core.withArray(migung_cell, goals, (cells) => {
    core.check(c.migung_field_fill(field, search, grid, cells, goals.length, limit, error));
    c.js_field_window(field, cells, goals.length, out);
  });
  return readWindow(core, field, width, out);
}

/** The cost from every cell to its nearest goal, so that any number of monsters share one search. */
export class DistanceField {
  readonly width: number;
  readonly height: number;
  /** Row after row, with `UNREACHED` where `get` gives Infinity. It is made when it is first read,
   * which takes time for the whole map, however short the reach. */
  declare readonly costs: Uint32Array;
  readonly #window: FieldWindow;
  #costs: Uint32Array | undefined;

  /** Each field has it as its own, so that spreading or cloning one takes the costs along. */
  static readonly #costsProperty = {
    enumerable: true,
    get(this: DistanceField) {
      return (this.#costs ??= this.#wholeMap());
    },
  };

  /** @internal */
  constructor(width: number, height: number, window: FieldWindow) {
    this.width = width;
    this.height = height;
    this.#window = window;
    Object.defineProperty(this, "costs", DistanceField.#costsProperty);
  }

  /** Infinity for a cell that is blocked, cut off, out of reach or off the map. */
  get(x: number, y: number): number {
    const index = indexOf(this, x, y);
    if (index < 0) return Infinity;
    const cost = this.#costs ? this.#costs[index] : this.#costAt(this.#indexInWindow(x, y));
    return cost === UNREACHED ? Infinity : cost;
  }

  /** The next cell on a cheapest way to a goal. Null at a goal, and on a cell that is unreached. */
  step(from: Cell): Cell | null {
    const { x, y } = cell("from", from);
    const index = this.#indexInWindow(x, y);
    const cost = this.#costAt(index);
    if (cost === 0 || cost === UNREACHED) return null;
    const { width, height, words } = this.#window;
    const code = (words[width * height + (index >> 2)] >>> (8 * (index & 3))) & 0xff;
    return { x: x + (code % 3) - 1, y: y + Math.floor(code / 3) - 1 };
  }

  /** -1 outside it. */
  #indexInWindow(x: number, y: number): number {
    const { left, top, width, height } = this.#window;
    const inside = x >= left && y >= top && x < left + width && y < top + height;
    return inside ? (y - top) * width + (x - left) : -1;
  }

  #costAt(index: number): number {
    return index < 0 ? UNREACHED : this.#window.words[index] >>> 0;
  }

  #wholeMap(): Uint32Array {
    const { left, top, width, height, words } = this.#window;
    const costs = new Uint32Array(this.width * this.height).fill(UNREACHED);
    for (let row = 0; row < height; row++) {
      costs.set(words.subarray(row * width, (row + 1) * width), (top + row) * this.width + left);
    }
    return costs;
  }
}
