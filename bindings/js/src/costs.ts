// A grid's costs as JavaScript keeps them, from which its C twin is made.
import { integer, refuse } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";

export interface GridCosts {
  readonly width: number;
  readonly height: number;
  readonly costs: Uint8Array;
  /** The bits of the blocked directions, by a cell's index. */
  readonly blocked: Map<number, number>;
}

/** Without costs, every cell is plain ground. */
export function newGrid(core: Core, width: number, height: number, costs?: Uint8Array): Pointer {
  const make = (terrain: Pointer) =>
    core.result(core.c.migung_grid_new(width, height, terrain, 0, core.out, core.error));
  return costs ? core.withCopy(costs, make) : make(0);
}

export function remakeGrid(core: Core, { width, height, costs, blocked }: GridCosts): Pointer {
  const grid = newGrid(core, width, height, costs);
  try {
    for (const [index, bits] of blocked) {
      const [x, y] = [index % width, Math.floor(index / width)];
      core.check(core.c.migung_grid_set_blocked_directions(grid, x, y, bits, core.error));
    }
  } catch (error) {
    core.c.migung_grid_free(grid);
    throw error;
  }
  return grid;
}

export function copyCosts(costs: ArrayLike<number>, width: number, height: number): Uint8Array {
  if (typeof costs?.length !== "number") refuse("terrain", costs, "an array of costs");
  if (costs.length !== width * height) {
    refuse("terrain.length", costs.length, `${width} x ${height} = ${width * height}`);
  }
  if (costs instanceof Uint8Array) return new Uint8Array(costs);
  return Uint8Array.from(costs, (cost, index) => integer(`terrain[${index}]`, cost, 0, 255));
}

export function readCosts(core: Core, grid: Pointer, width: number, height: number): GridCosts {
  const costAt = core.c.migung_grid_at;
  const costs = new Uint8Array(width * height);
  const blocked = new Map<number, number>();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cost = costAt(grid, x, y);
      const bits = cost === 0 ? 0 : core.c.migung_grid_blocked_directions(grid, x, y);
      costs[y * width + x] = cost;
      if (bits !== 0) blocked.set(y * width + x, bits);
    }
  }
  return { width, height, costs, blocked };
}
