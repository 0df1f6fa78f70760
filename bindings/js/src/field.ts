import { cell, integer, knownOptions, list, refuse } from "./arguments.js";
import type { Core, Layout } from "./core.js";
import type { Pointer } from "./exports.js";
import type { Twin } from "./pool.js";
import { MIGUNG_DEFAULT_DARING, MIGUNG_UNREACHED } from "./raw/constants.js";
import { js_window, migung_cell } from "./raw/structs.js";
import { BODY_OPTIONS, indexOf, MOVEMENT_OPTIONS, prepareSearch } from "./search.js";
import type { Cell, FieldOptions, FleeOptions } from "./types.js";

/** What `DistanceField.costs` holds for a cell that is blocked, cut off or out of reach. */
export const UNREACHED = MIGUNG_UNREACHED;

const SHARED_OPTIONS = [...MOVEMENT_OPTIONS, ...BODY_OPTIONS, "reach"];
const FIELD_OPTIONS = [...SHARED_OPTIONS, "startingCosts"];
const FLEE_OPTIONS = [...SHARED_OPTIONS, "daring"];

/** The step of a cell where a way ends, as field_window.c writes it. */
const STAY = 4;

const uint32: Layout<number> = {
  size: 4,
  read: (view, at) => view.getUint32(at, true),
  write: (view, at, value) => view.setUint32(at, value, true),
};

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

/** Lends the goals' starting costs, or NULL for none. */
function withStartingCosts(
  core: Core,
  given: FieldOptions["startingCosts"],
  goalCount: number,
  use: (costs: Pointer) => void,
): void {
  if (given === undefined) return use(0);
  const costs = list("startingCosts", given).map((cost) =>
    cost === Infinity ? UNREACHED : integer("a starting cost", cost, 0, UNREACHED),
  );
  if (costs.length !== goalCount)
    refuse("the length of startingCosts", costs.length, `${goalCount}, one for each goal`);
  core.withArray(uint32, costs, use);
}

/** Fills the C field, and leaves the bounds of what it reached in `core.out`. */
function fill(core: Core, field: Pointer, grid: Pointer, goals: Cell[], options: FieldOptions) {
  const { c, out, error } = core;
  const { reach = Infinity, startingCosts } = options;
  const limit = reach === Infinity ? UNREACHED : integer("reach", reach, 0, UNREACHED);
  const search = prepareSearch(core, options);
  const count = goals.length;
  core.withArray(migung_cell, goals, (cells) => {
    withStartingCosts(core, startingCosts, count, (costs) => {
      core.check(
        c.migung_field_fill_with_costs(field, search, grid, cells, costs, count, limit, error),
      );
    });
    c.js_field_window(field, cells, count, out);
  });
}

/** Makes one grid's fields. It copies out what each reached, and so uses its C fields again.
 * @internal */
export class FieldMaker {
  readonly #twins: { towards?: Twin; away?: Twin } = {};

  constructor(
    private readonly core: Core,
    private readonly width: number,
    private readonly height: number,
  ) {}

  towards(grid: Pointer, cells: Cell[], options: FieldOptions): DistanceField {
    knownOptions(options, FIELD_OPTIONS);
    const field = this.#use("towards");
    fill(this.core, field, grid, cells, options);
    return this.#copy(field);
  }

  awayFrom(grid: Pointer, cells: Cell[], options: FleeOptions): DistanceField {
    knownOptions(options, FLEE_OPTIONS);
    const { core } = this;
    const daring = integer("daring", options.daring ?? MIGUNG_DEFAULT_DARING);
    // A pool never drops the two that were used last.
    const threat = this.#use("towards");
    const field = this.#use("away");
    // The threat's bounds serve for both, since a flee field covers no more.
    fill(core, threat, grid, cells, options);
    core.check(core.c.migung_field_flee(field, core.search, grid, threat, daring, core.error));
    return this.#copy(field);
  }

  #use(purpose: "towards" | "away"): Pointer {
    const { core } = this;
    const make = fieldAllocator(core);
    const twin = (this.#twins[purpose] ??= core.fields.adopt(
      make(),
      this.width * this.height,
      make,
    ));
    return core.fields.use(twin);
  }

  #copy(field: Pointer): DistanceField {
    const { core, width, height } = this;
    return new DistanceField(width, height, readWindow(core, field, width, core.out));
  }
}

function fieldAllocator(core: Core): () => Pointer {
  return () => core.made(core.c.migung_field_new());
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

  /** The next cell on a cheapest way to a goal. Null where that ends, and on an unreached cell. */
  step(from: Cell): Cell | null {
    const { x, y } = cell("from", from);
    const index = this.#indexInWindow(x, y);
    if (this.#costAt(index) === UNREACHED) return null;
    const { width, height, words } = this.#window;
    const code = (words[width * height + (index >> 2)] >>> (8 * (index & 3))) & 0xff;
    if (code === STAY) return null;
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
