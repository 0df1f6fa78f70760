import { cell, integer, knownOptions, list } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import type { Twin } from "./pool.js";
import { indexOf, MOVEMENT_OPTIONS, prepareSearch } from "./search.js";
import { newGrid, type Terrain } from "./terrain.js";
import type { Cell, FieldOptions } from "./types.js";

/** What `DistanceField.costs` holds for a cell that is blocked, cut off or out of reach. */
export const UNREACHED = 0xffffffff;

const FIELD_OPTIONS = [...MOVEMENT_OPTIONS, "reach"];

function newField(core: Core, grid: Pointer, goals: Int32Array, options: FieldOptions): Pointer {
  const { c, error } = core;
  const { reach = Infinity } = options;
  const limit = reach === Infinity ? UNREACHED : integer("reach", reach, 0, UNREACHED);
  const search = prepareSearch(core, options);
  return core.withCopy(goals, (cells) => {
    const field = core.made(c.migung_field_new());
    const status = c.migung_field_fill(field, search, grid, cells, goals.length / 2, limit, error);
    if (status !== 0) c.migung_field_free(field);
    core.check(status);
    return field;
  });
}

function remaker(core: Core, terrain: Terrain, goals: Int32Array, options: FieldOptions) {
  // The caller may change the grid and the options later.
  const costs = terrain.costs.slice();
  const rules = {
    moves: options.moves,
    costs: options.costs && ([...options.costs] as const),
    reach: options.reach,
  };
  return () => {
    const grid = newGrid(core, terrain.width, terrain.height, costs);
    try {
      return newField(core, grid, goals, rules);
    } finally {
      core.c.migung_grid_free(grid);
    }
  };
}

/** The cost from every cell to its nearest goal, so that any number of monsters share one search. */
export class DistanceField {
  readonly width: number;
  readonly height: number;
  /** Row after row, with `UNREACHED` where `get` gives Infinity. */
  readonly costs: Uint32Array;
  readonly #core: Core;
  readonly #twin: Twin;

  /** @internal */
  constructor(
    core: Core,
    grid: () => Pointer,
    terrain: Terrain,
    goals: Iterable<Cell>,
    options: FieldOptions,
  ) {
    knownOptions(options, FIELD_OPTIONS);
    const cells = list("goals", goals).map((goal) => cell("a goal", goal));
    const packed = Int32Array.from(cells.flatMap(({ x, y }) => [x, y]));
    const field = newField(core, grid(), packed, options);
    const tiles = terrain.costs.length;
    this.#core = core;
    this.#twin = core.fields.adopt(field, tiles, remaker(core, terrain, packed, options));
    this.width = terrain.width;
    this.height = terrain.height;
    this.costs = new Uint32Array(core.copy(core.c.migung_field_costs(field), 4 * tiles).buffer);
  }

  /** Infinity for a cell that is blocked, cut off, out of reach or off the map. */
  get(x: number, y: number): number {
    const cost = this.costs[indexOf(this, x, y)] ?? UNREACHED;
    return cost === UNREACHED ? Infinity : cost;
  }

  /** The next cell on a cheapest way to a goal. Null at a goal, and on a cell that is unreached. */
  step(from: Cell): Cell | null {
    const core = this.#core;
    const { x, y } = cell("from", from);
    const field = core.fields.use(this.#twin);
    core.words.set([x, y], core.out >>> 2);
    if (!core.c.migung_field_step(field, core.out)) return null;
    return { x: core.word(core.out, 0), y: core.word(core.out, 1) };
  }
}
