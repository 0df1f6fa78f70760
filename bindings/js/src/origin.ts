// All that it takes to make a dungeon's C twin again.
import { integer } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import type { Recipe } from "./recipe.js";

/** The arguments of migung_dungeon_set_tile. */
type Edit = readonly [floor: number, x: number, y: number, tile: number, terrain: number];

type Copier = (dungeon: Pointer, copy: Pointer, error: Pointer) => number;

function replaceWithCopy(core: Core, original: Pointer, copy: Copier): Pointer {
  try {
    return core.result(copy(original, core.out, core.error));
  } finally {
    core.c.migung_dungeon_free(original);
  }
}

export class Origin {
  private constructor(
    private readonly core: Core,
    private readonly makeUnedited: () => Pointer,
    readonly editable = false,
    /** The last edit of each tile, so that they never outnumber the tiles. */
    private readonly edits = new Map<string, Edit>(),
  ) {}

  static generated(core: Core, recipe: Recipe, seed: bigint): Origin {
    const { c, out, error } = core;
    return new Origin(core, () => core.result(c.migung_generate(recipe.pointer, seed, out, error)));
  }

  /** `build` must give the same dungeon each time. */
  static built(core: Core, build: () => Pointer): Origin {
    return new Origin(core, build);
  }

  playersCopy(): Origin {
    const { core } = this;
    const whole = this.#snapshot();
    return new Origin(core, () => replaceWithCopy(core, whole.make(), core.c.migung_players_copy));
  }

  editableCopy(): Origin {
    if (this.editable) return this.#snapshot();
    const { core } = this;
    const make = () => replaceWithCopy(core, this.make(), core.c.migung_editable_copy);
    return new Origin(core, make, true);
  }

  make(): Pointer {
    const dungeon = this.makeUnedited();
    try {
      for (const edit of this.edits.values()) this.#apply(dungeon, edit);
    } catch (error) {
      this.core.c.migung_dungeon_free(dungeon);
      throw error;
    }
    return dungeon;
  }

  /** Edits the present twin, and every later one. */
  setTile(dungeon: Pointer, edit: Edit): void {
    const [floor, x, y, tile, terrain] = edit;
    const place = `${floor},${integer("x", x)},${integer("y", y)}`;
    integer("the tile", tile, 0, 255);
    integer("the terrain", terrain);
    this.#apply(dungeon, edit);
    this.edits.set(place, edit);
  }

  #apply(dungeon: Pointer, edit: Edit): void {
    const { core } = this;
    core.check(core.c.migung_dungeon_set_tile(dungeon, ...edit, core.error));
  }

  #snapshot(): Origin {
    return new Origin(this.core, this.makeUnedited, this.editable, new Map(this.edits));
  }
}
