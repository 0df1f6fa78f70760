import { cell, choice, flag, integer, knownOptions, list } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { DistanceField, FIELD_OPTIONS, fieldMaker, fillField } from "./field.js";
import type { Twin } from "./pool.js";
import { migung_direction_names } from "./raw/constants.js";
import { migung_cell, migung_path, migung_trace_event } from "./raw/structs.js";
import { indexOf, prepareSearch, costOf, SEARCH_OPTIONS } from "./search.js";
import { remakeGrid, type GridCosts } from "./costs.js";
import type { Cell, Direction, FieldOptions, Path, PathOptions, TraceEvent } from "./types.js";

const PATH_OPTIONS = [...SEARCH_OPTIONS, "trace"];

function readTraceEvent(core: Core, event: Pointer): TraceEvent {
  const { x, y, closed, g, h, f } = core.read(migung_trace_event, event);
  return { x, y, closed: closed !== 0, g: Number(g), h: Number(h), f: Number(f) };
}

/** Cells to find paths over. Each has a terrain cost, by which a step into it is multiplied: 0 is
 * blocked, 1 is plain ground, and 255 is the dearest. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly #core: Core;
  readonly #terrain: GridCosts;
  readonly #twin: Twin;
  #field: Twin | undefined;

  /** @internal */
  constructor(core: Core, grid: Pointer, terrain: GridCosts) {
    const { width, height, costs } = terrain;
    this.width = width;
    this.height = height;
    this.#core = core;
    this.#terrain = terrain;
    this.#twin = core.grids.adopt(grid, costs.length, () => remakeGrid(core, terrain));
  }

  /** A cell's terrain cost: 0 off the map. */
  get(x: number, y: number): number {
    return this.#terrain.costs[indexOf(this.#terrain, x, y)] ?? 0;
  }

  /** Changes a cell's terrain cost, in constant time. */
  set(x: number, y: number, cost: number): void {
    const core = this.#core;
    const index = indexOf(this.#terrain, x, y);
    integer("the cost", cost, 0, 255);
    core.check(core.c.migung_grid_set(core.grids.use(this.#twin), x, y, cost, core.error));
    this.#terrain.costs[index] = cost;
  }

  /** The directions in which no step may leave a cell. Off the map, there are none. */
  getBlockedDirections(x: number, y: number): Direction[] {
    const bits = this.#terrain.blocked.get(indexOf(this.#terrain, x, y)) ?? 0;
    return migung_direction_names.filter((_, bit) => (bits >> bit) & 1);
  }

  /** Replaces them, for a ledge or a thin wall. A diagonal step needs both ways round its corner. */
  setBlockedDirections(x: number, y: number, directions: Iterable<Direction>): void {
    const core = this.#core;
    const index = indexOf(this.#terrain, x, y);
    let bits = 0;
    for (const direction of list("directions", directions))
      bits |= 1 << choice("a direction", direction, migung_direction_names);
    const grid = core.grids.use(this.#twin);
    core.check(core.c.migung_grid_set_blocked_directions(grid, x, y, bits, core.error));
    if (bits === 0) this.#terrain.blocked.delete(index);
    else this.#terrain.blocked.set(index, bits);
  }

  /** A blocked or walled-in end gives a path that is not `found`. An end off the map throws. */
  findPath(from: Cell, to: Cell, options: PathOptions = {}): Path {
    knownOptions(options, PATH_OPTIONS);
    const core = this.#core;
    const { c, out, error } = core;
    const start = cell("from", from);
    const goal = cell("to", to);
    const search = prepareSearch(core, options, flag("trace", options.trace ?? false));
    const grid = core.grids.use(this.#twin);
    let result = 0;
    const trace = core.collect(
      (event) => readTraceEvent(core, event),
      () => {
        result = core.result(
          c.migung_find_path(search, grid, start.x, start.y, goal.x, goal.y, out, error),
        );
      },
    );
    const path = core.read(migung_path, result);
    return {
      found: path.found !== 0,
      cost: costOf(path),
      cells: core.readArray(migung_cell, path.cells, path.cell_count),
      expanded: Number(path.expanded),
      trace,
    };
  }

  /** The cost from every cell to its nearest goal, as the grid is now. */
  distanceField(goals: Iterable<Cell>, options: FieldOptions = {}): DistanceField {
    knownOptions(options, FIELD_OPTIONS);
    const core = this.#core;
    const cells = list("goals", goals).map((goal) => cell("a goal", goal));
    const target = { grid: core.grids.use(this.#twin), field: this.#useField(), width: this.width };
    return new DistanceField(this.width, this.height, fillField(core, target, cells, options));
  }

  #useField(): Pointer {
    const core = this.#core;
    if (!this.#field) {
      const make = fieldMaker(core);
      this.#field = core.fields.adopt(make(), this.#terrain.costs.length, make);
    }
    return core.fields.use(this.#field);
  }
}
