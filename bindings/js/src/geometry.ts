import { choice, finite, flag, knownOptions, text } from "./arguments.js";
import { type Core, orNull, readAll } from "./core.js";
import type { Pointer } from "./exports.js";
import { readCells } from "./search.js";
import type { AutotileScheme, Mesh, MeshOptions, MeshPart, Outline, Surface } from "./types.js";

const SCHEMES = ["sides", "neighbours", "blob"];
const SURFACES: Surface[] = ["floor", "wall", "ceiling", "water", "stairs", "wall-top", "outside"];
/** In the order of their bits. */
const MESH_FLAGS = ["ceilings", "clockwise", "leftHanded"] as const;

export function autotiles(
  core: Core,
  floor: Pointer,
  length: number,
  scheme: AutotileScheme,
  alike: string,
): Uint8Array {
  const number = choice("scheme", scheme, SCHEMES);
  return core.withString(text("alike", alike), (tiles) =>
    core.withMemory(length, (values) => {
      core.check(core.c.migung_autotile_fill(floor, number, tiles, values, length, core.error));
      return core.copy(values, length);
    }),
  );
}

export function outlines(core: Core, dungeon: Pointer, floor: number, blocks: string): Outline[] {
  const { c, out, error } = core;
  const solid = choice("blocks", blocks, ["sight", "walking"]);
  const all = core.result(c.migung_floor_outlines(dungeon, floor, solid, out, error));
  try {
    return readAll(
      (index) => c.migung_outline_at(all, index),
      (outline) => ({
        points: readCells(core, core.word(outline, 0), core.word(outline, 1)),
        island: core.word(outline, 2) !== 0,
      }),
    );
  } finally {
    c.migung_outlines_free(all);
  }
}

function readPart(core: Core, part: Pointer): MeshPart {
  const array = (field: number, length: number) =>
    core.copy(core.word(part, field), 4 * length).buffer;
  const vertices = core.word(part, 4);
  return {
    surface: SURFACES[core.word(part, 6)],
    room: orNull(core.word(part, 7)),
    passage: orNull(core.word(part, 8)),
    positions: new Float32Array(array(0, 3 * vertices)),
    normals: new Float32Array(array(1, 3 * vertices)),
    uvs: new Float32Array(array(2, 2 * vertices)),
    indices: new Uint32Array(array(3, core.word(part, 5))),
  };
}

function configureMesh(core: Core, mesh: Pointer, options: MeshOptions): void {
  knownOptions(options, ["tileLength", "wallHeight", ...MESH_FLAGS]);
  const tile = finite("tileLength", options.tileLength ?? 2);
  const wall = finite("wallHeight", options.wallHeight ?? 3);
  let flags = 0;
  for (const [bit, name] of MESH_FLAGS.entries()) {
    if (flag(name, options[name] ?? false)) flags |= 1 << bit;
  }
  core.check(core.c.migung_mesh_set_size(mesh, tile, wall, core.error));
  core.check(core.c.migung_mesh_set_flags(mesh, flags, core.error));
}

export function mesh(core: Core, dungeon: Pointer, floor: number, options: MeshOptions): Mesh {
  const { c } = core;
  const built = core.made(c.migung_mesh_new());
  try {
    configureMesh(core, built, options);
    core.check(c.migung_mesh_build(built, dungeon, floor, core.error));
    const parts = readAll(
      (index) => c.migung_mesh_part_at(built, index),
      (part) => readPart(core, part),
    );
    return { parts, floorSpacing: c.migung_mesh_floor_spacing(built) };
  } finally {
    c.migung_mesh_free(built);
  }
}
