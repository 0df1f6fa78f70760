import { nameReader, readTerrainKinds } from "./contents.js";
import { type Core, orNull } from "./core.js";
import type { Pointer } from "./exports.js";
import { Floor } from "./floor.js";
import { StoredFloor } from "./json/stored.js";
import type { Measures } from "./names.js";
import { Origin } from "./origin.js";
import type { Twin } from "./pool.js";
import { MIGUNG_UNSOUND } from "./raw/constants.js";
import { migung_fault } from "./raw/structs.js";
import type { Recipe } from "./recipe.js";
import { findRoute, walkThrough } from "./route.js";
import { measure } from "./tables.js";
import type {
  Fault,
  MeshOptions,
  Place,
  Route,
  RouteOptions,
  TerrainKind,
  WalkOptions,
} from "./types.js";
import { World } from "./world.js";

function readFault(core: Core, pointer: Pointer): Fault {
  const { guarantee, floor, x, y, message } = core.read(migung_fault, pointer);
  return {
    guarantee,
    floor: orNull(floor),
    x: orNull(x),
    y: orNull(y),
    message: core.string(message),
  };
}

function hashOf(core: Core, dungeon: Pointer): string {
  return BigInt.asUintN(64, core.c.migung_dungeon_hash(dungeon)).toString(16).padStart(16, "0");
}

/** A finished dungeon. Keep it for as long as you like: there is nothing to free. */
export class Dungeon {
  readonly recipe: Recipe;
  readonly seed: bigint;
  /** 16 hexadecimal digits: a fingerprint of the floors, the same on every platform. */
  readonly hash: string;
  readonly width: number;
  readonly height: number;
  readonly floors: Floor[] = [];
  readonly #core: Core;
  readonly #origin: Origin;
  readonly #twin: Twin;

  /** @internal */
  constructor(
    core: Core,
    recipe: Recipe,
    seed: bigint,
    origin = Origin.generated(core, recipe, seed),
  ) {
    const { c } = core;
    const dungeon = origin.make();
    const floorCount = c.migung_floor_count(dungeon);
    this.recipe = recipe;
    this.seed = seed;
    this.hash = hashOf(core, dungeon);
    this.width = c.migung_dungeon_width(dungeon);
    this.height = c.migung_dungeon_height(dungeon);
    this.#core = core;
    this.#origin = origin;
    this.#twin = core.dungeons.adopt(
      dungeon,
      this.width * this.height * floorCount,
      origin.make.bind(origin),
    );
    if (origin.editable) {
      Object.defineProperty(this, "hash", { get: () => hashOf(core, this.#pointer()) });
    }
    const nameOf = nameReader(core, dungeon);
    for (let index = 0; index < floorCount; index++) {
      this.floors.push(new Floor(core, this, this.#twin, origin, index, nameOf));
    }
  }

  /** The way between two places, by the stairs and through no door whose key is not held.
   * It takes a secret door only with `secrets`. */
  findRoute(from: Place, to: Place, options: RouteOptions = {}): Route {
    return findRoute(this.#core, this.#pointer(), from, to, options);
  }

  /** The way from the first start to the last exit that fetches every key, the nearest first.
   * On a floor with a flow, it fetches those that it can, and covers little ground twice. */
  walkThrough(options: WalkOptions = {}): Route {
    return walkThrough(this.#core, this.#pointer(), options);
  }

  /** Where things stand in 3D. Give it the options that you give `Floor.mesh`. */
  world(options: MeshOptions = {}): World {
    return new World(this.#core, this.#twin, options);
  }

  /** A dungeon that is safe to show to players: no secret door or what lies behind it, no lock,
   * role, prefab or flow, and no markers but starts and exits. It does not pass `check`. Its
   * recipe and seed, which `toJSON` gives, still make the whole dungeon. */
  playersCopy(): Dungeon {
    return new Dungeon(this.#core, this.recipe, this.seed, this.#origin.playersCopy());
  }

  /** An independent copy whose floors take `setTile`. Every call on it sees the tiles as they are
   * then, and so does its `hash`. Its recipe and seed still make the dungeon without the edits. */
  editableCopy(): Dungeon {
    return new Dungeon(this.#core, this.recipe, this.seed, this.#origin.editableCopy());
  }

  /** Tests every guarantee on the dungeon. Unless it is a copy, a fault is a bug in migung. */
  check(): Fault[] {
    const core = this.#core;
    return core.collect(
      (fault) => readFault(core, fault),
      () => {
        const status = core.c.js_check(this.#pointer(), core.error);
        if (status !== MIGUNG_UNSOUND) core.check(status);
      },
    );
  }

  /** Measures all floors together. */
  measure(): Measures {
    return measure(this.#core, this.#pointer());
  }

  /** What a saved game needs: `generate(saved.recipe, saved.seed)` gives this dungeon again,
   * unless it was edited. For a file with all of it, see `writeDungeon`. */
  toJSON(): { recipe: string; seed: string; hash: string } {
    return { recipe: this.recipe.code, seed: String(this.seed), hash: this.hash };
  }

  /** @internal */
  storedFloors(): StoredFloor[] {
    const dungeon = this.#pointer();
    const length = this.#core.c.migung_floor_count(dungeon);
    return Array.from({ length }, (_, index) => new StoredFloor(this.#core, dungeon, index));
  }

  /** @internal */
  terrainKinds(): TerrainKind[] {
    return readTerrainKinds(this.#core, this.#pointer());
  }

  #pointer(): Pointer {
    return this.#core.dungeons.use(this.#twin);
  }
}
