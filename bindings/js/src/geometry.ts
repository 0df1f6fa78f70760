import { choice, finite, flag, knownOptions, text } from "./arguments.js";
import { type Core, orNull } from "./core.js";
import type { Pointer } from "./exports.js";
import {
  MIGUNG_MESH_CEILINGS,
  MIGUNG_MESH_CLOCKWISE,
  MIGUNG_MESH_LEFT_HANDED,
  migung_autotile_names,
  migung_blocks_names,
  migung_surface_names,
} from "./raw/constants.js";
import { migung_box, migung_cell, migung_mesh_part, migung_outline } from "./raw/structs.js";
import type { AutotileScheme, Mesh, MeshOptions, MeshPart, Outline, Rectangle } from "./types.js";

const MESH_FLAGS = [
  ["ceilings", MIGUNG_MESH_CEILINGS],
  ["clockwise", MIGUNG_MESH_CLOCKWISE],
  ["leftHanded", MIGUNG_MESH_LEFT_HANDED],
] as const;

export function autotiles(
  core: Core,
  floor: Pointer,
  length: number,
  scheme: AutotileScheme,
  alike: string,
): Uint8Array {
  const number = choice("scheme", scheme, migung_autotile_names);
  return core.withString(text("alike", alike), (tiles) =>
    core.withMemory(length, (values) => {
      core.check(core.c.migung_autotile_fill(floor, number, tiles, values, length, core.error));
      return core.copy(values, length);
    }),
  );
}

export function outlines(core: Core, dungeon: Pointer, floor: number, blocks: string): Outline[] {
  const { c, out, error } = core;
  const solid = choice("blocks", blocks, migung_blocks_names);
  const all = core.result(c.migung_floor_outlines(dungeon, floor, solid, out, error));
  try {
    const loops = core.readAll(migung_outline, (index) => c.migung_outline_at(all, index));
    return loops.map((outline) => ({
      points: core.readArray(migung_cell, outline.points, outline.point_count),
      island: outline.is_island !== 0,
    }));
  } finally {
    c.migung_outlines_free(all);
  }
}

export function boxes(core: Core, dungeon: Pointer, floor: number, blocks: string): Rectangle[] {
  const { c, out, error } = core;
  const solid = choice("blocks", blocks, migung_blocks_names);
  const all = core.result(c.migung_floor_boxes(dungeon, floor, solid, out, error));
  try {
    return core.readAll(migung_box, (index) => c.migung_box_at(all, index));
  } finally {
    c.migung_boxes_free(all);
  }
}

function copyPart(core: Core, part: migung_mesh_part): MeshPart {
  const array = (pointer: Pointer, length: number) => core.copy(pointer, 4 * length).buffer;
  return {
    surface: migung_surface_names[part.surface],
    room: orNull(part.room),
    passage: orNull(part.passage),
    terrain: part.terrain,
    positions: new Float32Array(array(part.positions, 3 * part.vertex_count)),
    normals: new Float32Array(array(part.normals, 3 * part.vertex_count)),
    uvs: new Float32Array(array(part.uvs, 2 * part.vertex_count)),
    indices: new Uint32Array(array(part.indices, part.index_count)),
  };
}

function configureMesh(core: Core, mesh: Pointer, options: MeshOptions): void {
  knownOptions(options, ["tileLength", "wallHeight", ...MESH_FLAGS.map(([name]) => name)]);
  const tile = finite("tileLength", options.tileLength ?? 2);
  const wall = finite("wallHeight", options.wallHeight ?? 3);
  let flags = 0;
  for (const [name, bit] of MESH_FLAGS) {
    if (flag(name, options[name] ?? false)) flags |= bit;
  }
  core.check(core.c.migung_mesh_set_size(mesh, tile, wall, core.error));
  core.check(core.c.migung_mesh_set_flags(mesh, flags, core.error));
}

/** Lends an empty mesh that has these options. */
export function withMesh<T>(core: Core, options: MeshOptions, use: (mesh: Pointer) => T): T {
  const mesh = core.made(core.c.migung_mesh_new());
  try {
    configureMesh(core, mesh, options);
    return use(mesh);
  } finally {
    core.c.migung_mesh_free(mesh);
  }
}

export function mesh(core: Core, dungeon: Pointer, floor: number, options: MeshOptions): Mesh {
  const { c } = core;
  return withMesh(core, options, (built) => {
    core.check(c.migung_mesh_build(built, dungeon, floor, core.error));
    const parts = core
      .readAll(migung_mesh_part, (index) => c.migung_mesh_part_at(built, index))
      .map((part) => copyPart(core, part));
    return { parts, floorSpacing: c.migung_mesh_floor_spacing(built) };
  });
}
