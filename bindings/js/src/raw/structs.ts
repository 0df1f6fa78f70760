// Generated from migung.h by `make bindings`. Do not edit.

import type { Pointer } from "./functions.js";

export interface migung_error {
  status: number;
  line: number;
  column: number;
  key: Pointer;
  message: Pointer;
}

export const migung_error = {
  size: 1280,
  read: (view: DataView, at: Pointer): migung_error => ({
    status: view.getInt32(at, true),
    line: view.getInt32(at + 4, true),
    column: view.getInt32(at + 8, true),
    key: at + 12,
    message: at + 256,
  }),
  write(view: DataView, at: Pointer, from: migung_error): void {
    view.setInt32(at, from.status, true);
    view.setInt32(at + 4, from.line, true);
    view.setInt32(at + 8, from.column, true);
  },
};

export interface migung_allocator {
  allocate: Pointer;
  release: Pointer;
  context: Pointer;
}

export const migung_allocator = {
  size: 12,
  read: (view: DataView, at: Pointer): migung_allocator => ({
    allocate: view.getUint32(at, true),
    release: view.getUint32(at + 4, true),
    context: view.getUint32(at + 8, true),
  }),
  write(view: DataView, at: Pointer, from: migung_allocator): void {
    view.setUint32(at, from.allocate, true);
    view.setUint32(at + 4, from.release, true);
    view.setUint32(at + 8, from.context, true);
  },
};

export interface migung_option {
  key: Pointer;
  default_value: Pointer;
  help: Pointer;
  type: number;
  min: number;
  max: number;
  choices: Pointer;
}

export const migung_option = {
  size: 28,
  read: (view: DataView, at: Pointer): migung_option => ({
    key: view.getUint32(at, true),
    default_value: view.getUint32(at + 4, true),
    help: view.getUint32(at + 8, true),
    type: view.getInt32(at + 12, true),
    min: view.getInt32(at + 16, true),
    max: view.getInt32(at + 20, true),
    choices: view.getUint32(at + 24, true),
  }),
  write(view: DataView, at: Pointer, from: migung_option): void {
    view.setUint32(at, from.key, true);
    view.setUint32(at + 4, from.default_value, true);
    view.setUint32(at + 8, from.help, true);
    view.setInt32(at + 12, from.type, true);
    view.setInt32(at + 16, from.min, true);
    view.setInt32(at + 20, from.max, true);
    view.setUint32(at + 24, from.choices, true);
  },
};

export interface migung_preset {
  name: Pointer;
  help: Pointer;
}

export const migung_preset = {
  size: 8,
  read: (view: DataView, at: Pointer): migung_preset => ({
    name: view.getUint32(at, true),
    help: view.getUint32(at + 4, true),
  }),
  write(view: DataView, at: Pointer, from: migung_preset): void {
    view.setUint32(at, from.name, true);
    view.setUint32(at + 4, from.help, true);
  },
};

export interface migung_tile_traits {
  name: Pointer;
  tile: number;
  walkable: number;
  opaque: number;
  built: number;
  room_floor: number;
  passage: number;
  floor_step: number;
}

export const migung_tile_traits = {
  size: 32,
  read: (view: DataView, at: Pointer): migung_tile_traits => ({
    name: view.getUint32(at, true),
    tile: view.getInt32(at + 4, true),
    walkable: view.getInt32(at + 8, true),
    opaque: view.getInt32(at + 12, true),
    built: view.getInt32(at + 16, true),
    room_floor: view.getInt32(at + 20, true),
    passage: view.getInt32(at + 24, true),
    floor_step: view.getInt32(at + 28, true),
  }),
  write(view: DataView, at: Pointer, from: migung_tile_traits): void {
    view.setUint32(at, from.name, true);
    view.setInt32(at + 4, from.tile, true);
    view.setInt32(at + 8, from.walkable, true);
    view.setInt32(at + 12, from.opaque, true);
    view.setInt32(at + 16, from.built, true);
    view.setInt32(at + 20, from.room_floor, true);
    view.setInt32(at + 24, from.passage, true);
    view.setInt32(at + 28, from.floor_step, true);
  },
};

export interface migung_terrain {
  name: Pointer;
  cost: number;
  color: number;
}

export const migung_terrain = {
  size: 12,
  read: (view: DataView, at: Pointer): migung_terrain => ({
    name: view.getUint32(at, true),
    cost: view.getInt32(at + 4, true),
    color: view.getInt32(at + 8, true),
  }),
  write(view: DataView, at: Pointer, from: migung_terrain): void {
    view.setUint32(at, from.name, true);
    view.setInt32(at + 4, from.cost, true);
    view.setInt32(at + 8, from.color, true);
  },
};

export interface migung_node {
  x: number;
  y: number;
  w: number;
  h: number;
  parent: number;
  first_child: number;
}

export const migung_node = {
  size: 24,
  read: (view: DataView, at: Pointer): migung_node => ({
    x: view.getInt32(at, true),
    y: view.getInt32(at + 4, true),
    w: view.getInt32(at + 8, true),
    h: view.getInt32(at + 12, true),
    parent: view.getInt32(at + 16, true),
    first_child: view.getInt32(at + 20, true),
  }),
  write(view: DataView, at: Pointer, from: migung_node): void {
    view.setInt32(at, from.x, true);
    view.setInt32(at + 4, from.y, true);
    view.setInt32(at + 8, from.w, true);
    view.setInt32(at + 12, from.h, true);
    view.setInt32(at + 16, from.parent, true);
    view.setInt32(at + 20, from.first_child, true);
  },
};

export interface migung_room {
  x: number;
  y: number;
  w: number;
  h: number;
  leaf: number;
  role: number;
  prefab: number;
  mirrored: number;
  turns: number;
  depth: number;
  on_route: number;
  door_count: number;
  flow: number;
  shape: number;
}

export const migung_room = {
  size: 56,
  read: (view: DataView, at: Pointer): migung_room => ({
    x: view.getInt32(at, true),
    y: view.getInt32(at + 4, true),
    w: view.getInt32(at + 8, true),
    h: view.getInt32(at + 12, true),
    leaf: view.getInt32(at + 16, true),
    role: view.getInt32(at + 20, true),
    prefab: view.getInt32(at + 24, true),
    mirrored: view.getInt32(at + 28, true),
    turns: view.getInt32(at + 32, true),
    depth: view.getInt32(at + 36, true),
    on_route: view.getInt32(at + 40, true),
    door_count: view.getInt32(at + 44, true),
    flow: view.getInt32(at + 48, true),
    shape: view.getInt32(at + 52, true),
  }),
  write(view: DataView, at: Pointer, from: migung_room): void {
    view.setInt32(at, from.x, true);
    view.setInt32(at + 4, from.y, true);
    view.setInt32(at + 8, from.w, true);
    view.setInt32(at + 12, from.h, true);
    view.setInt32(at + 16, from.leaf, true);
    view.setInt32(at + 20, from.role, true);
    view.setInt32(at + 24, from.prefab, true);
    view.setInt32(at + 28, from.mirrored, true);
    view.setInt32(at + 32, from.turns, true);
    view.setInt32(at + 36, from.depth, true);
    view.setInt32(at + 40, from.on_route, true);
    view.setInt32(at + 44, from.door_count, true);
    view.setInt32(at + 48, from.flow, true);
    view.setInt32(at + 52, from.shape, true);
  },
};

export interface migung_door_traits {
  name: Pointer;
  has_leaf: number;
  locked: number;
  hidden: number;
  one_way: number;
}

export const migung_door_traits = {
  size: 20,
  read: (view: DataView, at: Pointer): migung_door_traits => ({
    name: view.getUint32(at, true),
    has_leaf: view.getInt32(at + 4, true),
    locked: view.getInt32(at + 8, true),
    hidden: view.getInt32(at + 12, true),
    one_way: view.getInt32(at + 16, true),
  }),
  write(view: DataView, at: Pointer, from: migung_door_traits): void {
    view.setUint32(at, from.name, true);
    view.setInt32(at + 4, from.has_leaf, true);
    view.setInt32(at + 8, from.locked, true);
    view.setInt32(at + 12, from.hidden, true);
    view.setInt32(at + 16, from.one_way, true);
  },
};

export interface migung_door {
  x: number;
  y: number;
  w: number;
  h: number;
  room: number;
  kind: number;
  lock: number;
  passage: number;
  facing: number;
  other_room: number;
}

export const migung_door = {
  size: 40,
  read: (view: DataView, at: Pointer): migung_door => ({
    x: view.getInt32(at, true),
    y: view.getInt32(at + 4, true),
    w: view.getInt32(at + 8, true),
    h: view.getInt32(at + 12, true),
    room: view.getInt32(at + 16, true),
    kind: view.getInt32(at + 20, true),
    lock: view.getInt32(at + 24, true),
    passage: view.getInt32(at + 28, true),
    facing: view.getInt32(at + 32, true),
    other_room: view.getInt32(at + 36, true),
  }),
  write(view: DataView, at: Pointer, from: migung_door): void {
    view.setInt32(at, from.x, true);
    view.setInt32(at + 4, from.y, true);
    view.setInt32(at + 8, from.w, true);
    view.setInt32(at + 12, from.h, true);
    view.setInt32(at + 16, from.room, true);
    view.setInt32(at + 20, from.kind, true);
    view.setInt32(at + 24, from.lock, true);
    view.setInt32(at + 28, from.passage, true);
    view.setInt32(at + 32, from.facing, true);
    view.setInt32(at + 36, from.other_room, true);
  },
};

export interface migung_passage {
  door_count: number;
}

export const migung_passage = {
  size: 4,
  read: (view: DataView, at: Pointer): migung_passage => ({
    door_count: view.getInt32(at, true),
  }),
  write(view: DataView, at: Pointer, from: migung_passage): void {
    view.setInt32(at, from.door_count, true);
  },
};

export interface migung_marker {
  x: number;
  y: number;
  kind: number;
  room: number;
  lock: number;
  facing: number;
}

export const migung_marker = {
  size: 24,
  read: (view: DataView, at: Pointer): migung_marker => ({
    x: view.getInt32(at, true),
    y: view.getInt32(at + 4, true),
    kind: view.getInt32(at + 8, true),
    room: view.getInt32(at + 12, true),
    lock: view.getInt32(at + 16, true),
    facing: view.getInt32(at + 20, true),
  }),
  write(view: DataView, at: Pointer, from: migung_marker): void {
    view.setInt32(at, from.x, true);
    view.setInt32(at + 4, from.y, true);
    view.setInt32(at + 8, from.kind, true);
    view.setInt32(at + 12, from.room, true);
    view.setInt32(at + 16, from.lock, true);
    view.setInt32(at + 20, from.facing, true);
  },
};

export interface migung_lock {
  name: number;
}

export const migung_lock = {
  size: 4,
  read: (view: DataView, at: Pointer): migung_lock => ({
    name: view.getInt32(at, true),
  }),
  write(view: DataView, at: Pointer, from: migung_lock): void {
    view.setInt32(at, from.name, true);
  },
};

export interface migung_cell {
  x: number;
  y: number;
}

export const migung_cell = {
  size: 8,
  read: (view: DataView, at: Pointer): migung_cell => ({
    x: view.getInt32(at, true),
    y: view.getInt32(at + 4, true),
  }),
  write(view: DataView, at: Pointer, from: migung_cell): void {
    view.setInt32(at, from.x, true);
    view.setInt32(at + 4, from.y, true);
  },
};

export interface migung_path {
  cost: bigint;
  expanded: bigint;
  found: number;
  cell_count: number;
  cells: Pointer;
}

export const migung_path = {
  size: 32,
  read: (view: DataView, at: Pointer): migung_path => ({
    cost: view.getBigInt64(at, true),
    expanded: view.getBigInt64(at + 8, true),
    found: view.getInt32(at + 16, true),
    cell_count: view.getInt32(at + 20, true),
    cells: view.getUint32(at + 24, true),
  }),
  write(view: DataView, at: Pointer, from: migung_path): void {
    view.setBigInt64(at, from.cost, true);
    view.setBigInt64(at + 8, from.expanded, true);
    view.setInt32(at + 16, from.found, true);
    view.setInt32(at + 20, from.cell_count, true);
    view.setUint32(at + 24, from.cells, true);
  },
};

export interface migung_trace_event {
  g: bigint;
  h: bigint;
  f: bigint;
  x: number;
  y: number;
  closed: number;
}

export const migung_trace_event = {
  size: 40,
  read: (view: DataView, at: Pointer): migung_trace_event => ({
    g: view.getBigInt64(at, true),
    h: view.getBigInt64(at + 8, true),
    f: view.getBigInt64(at + 16, true),
    x: view.getInt32(at + 24, true),
    y: view.getInt32(at + 28, true),
    closed: view.getInt32(at + 32, true),
  }),
  write(view: DataView, at: Pointer, from: migung_trace_event): void {
    view.setBigInt64(at, from.g, true);
    view.setBigInt64(at + 8, from.h, true);
    view.setBigInt64(at + 16, from.f, true);
    view.setInt32(at + 24, from.x, true);
    view.setInt32(at + 28, from.y, true);
    view.setInt32(at + 32, from.closed, true);
  },
};

export interface migung_place {
  floor: number;
  x: number;
  y: number;
}

export const migung_place = {
  size: 12,
  read: (view: DataView, at: Pointer): migung_place => ({
    floor: view.getInt32(at, true),
    x: view.getInt32(at + 4, true),
    y: view.getInt32(at + 8, true),
  }),
  write(view: DataView, at: Pointer, from: migung_place): void {
    view.setInt32(at, from.floor, true);
    view.setInt32(at + 4, from.x, true);
    view.setInt32(at + 8, from.y, true);
  },
};

export interface migung_route {
  cost: bigint;
  expanded: bigint;
  found: number;
  place_count: number;
  places: Pointer;
}

export const migung_route = {
  size: 32,
  read: (view: DataView, at: Pointer): migung_route => ({
    cost: view.getBigInt64(at, true),
    expanded: view.getBigInt64(at + 8, true),
    found: view.getInt32(at + 16, true),
    place_count: view.getInt32(at + 20, true),
    places: view.getUint32(at + 24, true),
  }),
  write(view: DataView, at: Pointer, from: migung_route): void {
    view.setBigInt64(at, from.cost, true);
    view.setBigInt64(at + 8, from.expanded, true);
    view.setInt32(at + 16, from.found, true);
    view.setInt32(at + 20, from.place_count, true);
    view.setUint32(at + 24, from.places, true);
  },
};

export interface migung_outline {
  points: Pointer;
  point_count: number;
  is_island: number;
}

export const migung_outline = {
  size: 12,
  read: (view: DataView, at: Pointer): migung_outline => ({
    points: view.getUint32(at, true),
    point_count: view.getInt32(at + 4, true),
    is_island: view.getInt32(at + 8, true),
  }),
  write(view: DataView, at: Pointer, from: migung_outline): void {
    view.setUint32(at, from.points, true);
    view.setInt32(at + 4, from.point_count, true);
    view.setInt32(at + 8, from.is_island, true);
  },
};

export interface migung_box {
  x: number;
  y: number;
  w: number;
  h: number;
}

export const migung_box = {
  size: 16,
  read: (view: DataView, at: Pointer): migung_box => ({
    x: view.getInt32(at, true),
    y: view.getInt32(at + 4, true),
    w: view.getInt32(at + 8, true),
    h: view.getInt32(at + 12, true),
  }),
  write(view: DataView, at: Pointer, from: migung_box): void {
    view.setInt32(at, from.x, true);
    view.setInt32(at + 4, from.y, true);
    view.setInt32(at + 8, from.w, true);
    view.setInt32(at + 12, from.h, true);
  },
};

export interface migung_mesh_part {
  positions: Pointer;
  normals: Pointer;
  uvs: Pointer;
  indices: Pointer;
  vertex_count: number;
  index_count: number;
  surface: number;
  room: number;
  passage: number;
  terrain: number;
}

export const migung_mesh_part = {
  size: 40,
  read: (view: DataView, at: Pointer): migung_mesh_part => ({
    positions: view.getUint32(at, true),
    normals: view.getUint32(at + 4, true),
    uvs: view.getUint32(at + 8, true),
    indices: view.getUint32(at + 12, true),
    vertex_count: view.getInt32(at + 16, true),
    index_count: view.getInt32(at + 20, true),
    surface: view.getInt32(at + 24, true),
    room: view.getInt32(at + 28, true),
    passage: view.getInt32(at + 32, true),
    terrain: view.getInt32(at + 36, true),
  }),
  write(view: DataView, at: Pointer, from: migung_mesh_part): void {
    view.setUint32(at, from.positions, true);
    view.setUint32(at + 4, from.normals, true);
    view.setUint32(at + 8, from.uvs, true);
    view.setUint32(at + 12, from.indices, true);
    view.setInt32(at + 16, from.vertex_count, true);
    view.setInt32(at + 20, from.index_count, true);
    view.setInt32(at + 24, from.surface, true);
    view.setInt32(at + 28, from.room, true);
    view.setInt32(at + 32, from.passage, true);
    view.setInt32(at + 36, from.terrain, true);
  },
};

export interface migung_vector {
  x: number;
  y: number;
  z: number;
}

export const migung_vector = {
  size: 12,
  read: (view: DataView, at: Pointer): migung_vector => ({
    x: view.getFloat32(at, true),
    y: view.getFloat32(at + 4, true),
    z: view.getFloat32(at + 8, true),
  }),
  write(view: DataView, at: Pointer, from: migung_vector): void {
    view.setFloat32(at, from.x, true);
    view.setFloat32(at + 4, from.y, true);
    view.setFloat32(at + 8, from.z, true);
  },
};

export interface migung_placement {
  position: migung_vector;
  scale: migung_vector;
  yaw_degrees: number;
}

export const migung_placement = {
  size: 28,
  read: (view: DataView, at: Pointer): migung_placement => ({
    position: migung_vector.read(view, at),
    scale: migung_vector.read(view, at + 12),
    yaw_degrees: view.getFloat32(at + 24, true),
  }),
  write(view: DataView, at: Pointer, from: migung_placement): void {
    migung_vector.write(view, at, from.position);
    migung_vector.write(view, at + 12, from.scale);
    view.setFloat32(at + 24, from.yaw_degrees, true);
  },
};

export interface migung_fault {
  guarantee: number;
  floor: number;
  x: number;
  y: number;
  message: Pointer;
}

export const migung_fault = {
  size: 20,
  read: (view: DataView, at: Pointer): migung_fault => ({
    guarantee: view.getInt32(at, true),
    floor: view.getInt32(at + 4, true),
    x: view.getInt32(at + 8, true),
    y: view.getInt32(at + 12, true),
    message: view.getUint32(at + 16, true),
  }),
  write(view: DataView, at: Pointer, from: migung_fault): void {
    view.setInt32(at, from.guarantee, true);
    view.setInt32(at + 4, from.floor, true);
    view.setInt32(at + 8, from.x, true);
    view.setInt32(at + 12, from.y, true);
    view.setUint32(at + 16, from.message, true);
  },
};

export interface migung_metric {
  name: Pointer;
  help: Pointer;
  scale: number;
}

export const migung_metric = {
  size: 12,
  read: (view: DataView, at: Pointer): migung_metric => ({
    name: view.getUint32(at, true),
    help: view.getUint32(at + 4, true),
    scale: view.getInt32(at + 8, true),
  }),
  write(view: DataView, at: Pointer, from: migung_metric): void {
    view.setUint32(at, from.name, true);
    view.setUint32(at + 4, from.help, true);
    view.setInt32(at + 8, from.scale, true);
  },
};

export interface js_window {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const js_window = {
  size: 16,
  read: (view: DataView, at: Pointer): js_window => ({
    left: view.getInt32(at, true),
    top: view.getInt32(at + 4, true),
    right: view.getInt32(at + 8, true),
    bottom: view.getInt32(at + 12, true),
  }),
  write(view: DataView, at: Pointer, from: js_window): void {
    view.setInt32(at, from.left, true);
    view.setInt32(at + 4, from.top, true);
    view.setInt32(at + 8, from.right, true);
    view.setInt32(at + 12, from.bottom, true);
  },
};
