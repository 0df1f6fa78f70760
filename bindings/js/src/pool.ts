// Why nothing in this package has to be freed.
//
// Finalizers do not run during a synchronous loop, so they cannot bound the module's memory.
// Instead, each JavaScript object holds all that it takes to make its C twin again: a dungeon its
// recipe, seed and edits, a grid its terrain. The twins are then only a cache, of which a pool
// keeps the most recently used.
import type { Pointer } from "./exports.js";

const MOST_TILES = 2 ** 24;
/** Kept however large they are, so that going back and forth between two is never slow. */
const ALWAYS_KEPT = 2;

export interface Twin {
  /** 0 while there is none. Read it through `Pool.use`. */
  pointer: Pointer;
  readonly tiles: number;
  readonly remake: () => Pointer;
}

/** The twins of one kind. A pointer holds until the pool's next `adopt` or `use`. */
export class Pool {
  readonly #twins = new Set<Twin>(); // the least recently used first
  #newest: Twin | undefined;
  #tiles = 0;

  constructor(
    private readonly capacity: number,
    private readonly free: (pointer: Pointer) => void,
  ) {}

  adopt(pointer: Pointer, tiles: number, remake: () => Pointer): Twin {
    const twin = { pointer, tiles, remake };
    this.#add(twin);
    return twin;
  }

  use(twin: Twin): Pointer {
    if (twin.pointer === 0) {
      twin.pointer = twin.remake();
      this.#add(twin);
    } else if (twin !== this.#newest) {
      this.#twins.delete(twin);
      this.#twins.add(twin);
      this.#newest = twin;
    }
    return twin.pointer;
  }

  #add(twin: Twin): void {
    this.#twins.add(twin);
    this.#newest = twin;
    this.#tiles += twin.tiles;
    for (const oldest of this.#twins) {
      if (!this.#isOverfull()) break;
      this.#twins.delete(oldest);
      this.#tiles -= oldest.tiles;
      this.free(oldest.pointer);
      oldest.pointer = 0;
    }
  }

  #isOverfull(): boolean {
    const count = this.#twins.size;
    return count > this.capacity || (count > ALWAYS_KEPT && this.#tiles > MOST_TILES);
  }
}
