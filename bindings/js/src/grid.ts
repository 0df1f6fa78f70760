import { cell, choice, finite, integer, knownOptions, list, refuse } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { type DistanceField, FieldMaker } from "./field.js";
import type { Twin } from "./pool.js";
import { migung_direction_names } from "./raw/constants.js";
import { migung_cell, migung_path, migung_trace_event } from "./raw/structs.js";
import {
  BODY_OPTIONS,
  costOf,
  GOAL_OPTIONS,
  indexOf,
  prepareSearch,
  SEARCH_OPTIONS,
} from "./search.js";
import { lineOfFire, lineOfSight, type View, viewFrom } from "./sight.js";
import { remakeGrid, type GridCosts } from "./costs.js";
import type {
  Cell,
  Direction,
  FieldOptions,
  FleeOptions,
  Path,
  PathOptions,
  SightOptions,
  SmoothOptions,
  TraceEvent,
} from "./types.js";

const PATH_OPTIONS = [...SEARCH_OPTIONS, ...BODY_OPTIONS, ...GOAL_OPTIONS, "trace"];

function readTraceEvent(core: Core, event: Pointer): TraceEvent {
  const { x, y, closed, g, h, f } = core.read(migung_trace_event, event);
  return { x, y, closed: closed !== 0, g: Number(g), h: Number(h), f: Number(f) };
}

/** Cells to find paths over, or to look across. Each has a terrain cost, by which a step into it
 * is multiplied: 0 is blocked and opaque, 1 is plain ground, and 255 is the dearest. */
export class Grid {
  readonly width: number;
  readonly height: number;
  readonly #core: Core;
  readonly #terrain: GridCosts;
  readonly #twin: Twin;
  #fields: FieldMaker | undefined;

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
    core.check(core.c.migung_grid_set(this.#pointer(), x, y, cost, core.error));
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
    const grid = this.#pointer();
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
    const search = prepareSearch(core, options);
    const grid = this.#pointer();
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
      cost: costOf(path.cost, path.cell_count),
      cells: core.readArray(migung_cell, path.cells, path.cell_count),
      expanded: Number(path.expanded),
      trace,
    };
  }

  /** The few cells of a path, both ends among them, between which a body can go straight. */
  smoothPath(path: Iterable<Cell>, options: SmoothOptions = {}): Cell[] {
    knownOptions(options, [...BODY_OPTIONS, "radius"]);
    const core = this.#core;
    const { c, out, error } = core;
    const given = list("the path", path).map((step) => cell("a step", step));
    const search = prepareSearch(core, options);
    const { radius = 0, size = 1 } = options;
    if (finite("radius", radius) < 0 || radius > size / 2)
      refuse("radius", radius, `from 0 to ${size / 2}, which is half of the size`);
    const thousandths = Math.round(1000 * radius);
    const grid = this.#pointer();
    return core.withArray(migung_cell, given, (cells) => {
      const count = core.result(
        c.migung_smooth_path(search, grid, cells, given.length, thousandths, cells, out, error),
      );
      return core.readArray(migung_cell, cells, count);
    });
  }

  /** The cost from every cell to its nearest goal, as the grid is now. */
  distanceField(goals: Iterable<Cell>, options: FieldOptions = {}): DistanceField {
    const cells = list("goals", goals).map((goal) => cell("a goal", goal));
    return this.#fieldMaker().towards(this.#pointer(), cells, options);
  }

  /** A field whose steps lead away from the threats, by a way out rather than into a corner. It
   * covers the cells within `reach` of them, but for their own. */
  fleeField(threats: Iterable<Cell>, options: FleeOptions = {}): DistanceField {
    const cells = list("threats", threats).map((threat) => cell("a threat", threat));
    return this.#fieldMaker().awayFrom(this.#pointer(), cells, options);
  }

  /** What is seen from a cell. Blocked cells are opaque, and are seen themselves. If one open cell
   * sees another, the other sees it. */
  view(from: Cell, options: SightOptions = {}): View {
    return viewFrom(this.#core, this.#pointer(), from, options);
  }

  /** Whether a view from one cell has the other. It looks only along the line. */
  lineOfSight(from: Cell, to: Cell, options: SightOptions = {}): boolean {
    return lineOfSight(this.#core, this.#pointer(), from, to, options);
  }

  /** The cells that a shot crosses, from the first up to the target or to the blocked cell that
   * stops it. It ends at the target exactly when that is seen. */
  lineOfFire(from: Cell, to: Cell): Cell[] {
    return lineOfFire(this.#core, this.#pointer(), from, to);
  }

  #fieldMaker(): FieldMaker {
    return (this.#fields ??= new FieldMaker(this.#core, this.width, this.height));
  }

  #pointer(): Pointer {
    return this.#core.grids.use(this.#twin);
  }
}
