import { finite, integer, isObject, refuse } from "./arguments.js";
import type { Core } from "./core.js";
import type { Pointer } from "./exports.js";
import { withMesh } from "./geometry.js";
import type { Twin } from "./pool.js";
import { migung_place, migung_placement, migung_vector } from "./raw/structs.js";
import type { MeshOptions, Place, Placement, Placements, Vector } from "./types.js";

function vector(name: string, value: Vector): Vector {
  if (!isObject(value)) refuse(name, value, "like {x: 3, y: 0, z: 4}");
  const part = (axis: keyof Vector) => finite(`${name}.${axis}`, value[axis]);
  return { x: part("x"), y: part("y"), z: part("z") };
}

function readPlacement(core: Core, pointer: Pointer): Placement {
  const { position, scale, yaw_degrees } = core.read(migung_placement, pointer);
  return { position, scale, yawDegrees: yaw_degrees };
}

/** Where a dungeon's things stand among meshes of the same options. The top floor has its ground at
 * 0, and each floor lies below the one before. */
export class World {
  readonly #core: Core;
  readonly #dungeon: Twin;
  readonly #options: MeshOptions;
  /** From one floor's ground to the next, so that the stairs meet. */
  readonly floorSpacing: number;

  /** @internal */
  constructor(core: Core, dungeon: Twin, options: MeshOptions) {
    this.floorSpacing = withMesh(core, options, core.c.migung_mesh_floor_spacing);
    this.#core = core;
    this.#dungeon = dungeon;
    this.#options = { ...options };
  }

  /** A point of the map, on a floor's ground. Whole numbers are the corners of tiles, so (0, 0) is
   * where that floor's mesh goes. */
  pointAt(floor: number, x: number, y: number): Vector {
    const core = this.#core;
    const at = [integer("floor", floor), finite("x", x), finite("y", y)] as const;
    withMesh(core, this.#options, (mesh) => core.c.migung_world_point(mesh, ...at, core.out));
    return core.read(migung_vector, core.out);
  }

  /** The tile that holds a point, or null beside the map. A floor reaches up to its ceiling, and all
   * that is above or below the dungeon counts as the nearest floor. */
  locate(point: Vector): Place | null {
    const core = this.#core;
    const dungeon = core.dungeons.use(this.#dungeon);
    const found = core.withArray(migung_vector, [vector("the point", point)], (given) =>
      withMesh(core, this.#options, (mesh) =>
        core.c.migung_world_locate(mesh, dungeon, given, core.out),
      ),
    );
    return found ? core.read(migung_place, core.out) : null;
  }

  /** Where to put a model of each room, door and marker of a floor. */
  placements(floor: number): Placements {
    const { c } = this.#core;
    const dungeon = this.#core.dungeons.use(this.#dungeon);
    integer("floor", floor, 0, c.migung_floor_count(dungeon) - 1);
    const contents = c.migung_floor_at(dungeon, floor);
    return {
      rooms: this.#placeAll(
        floor,
        (index) => c.migung_room_at(contents, index),
        c.migung_world_room,
      ),
      doors: this.#placeAll(
        floor,
        (index) => c.migung_door_at(contents, index),
        c.migung_world_door,
      ),
      markers: this.#placeAll(
        floor,
        (index) => c.migung_marker_at(contents, index),
        c.migung_world_marker,
      ),
    };
  }

  #placeAll(
    floor: number,
    thingAt: (index: number) => Pointer,
    place: (mesh: Pointer, floor: number, thing: Pointer, placement: Pointer) => void,
  ): Placement[] {
    const core = this.#core;
    const placements: Placement[] = [];
    withMesh(core, this.#options, (mesh) => {
      for (let thing = thingAt(0); thing !== 0; thing = thingAt(placements.length)) {
        place(mesh, floor, thing, core.out);
        placements.push(readPlacement(core, core.out));
      }
    });
    return placements;
  }
}
