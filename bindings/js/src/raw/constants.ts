// Generated from migung.h by `make bindings`. Do not edit.

export const MIGUNG_ALL_KEYS = 18446744073709551615n;
export const MIGUNG_BLOB_COUNT = 47;
export const MIGUNG_DEFAULT_DARING = 200;
export const MIGUNG_NONE = -1;
export const MIGUNG_UNREACHED = 4294967295;

export const MIGUNG_OK = 0;
export const MIGUNG_BAD_INPUT = 1;
export const MIGUNG_NO_FIT = 2;
export const MIGUNG_UNSOUND = 3;
export const MIGUNG_NO_MEMORY = 4;
export const MIGUNG_IO_FAILED = 5;
export const migung_status_names = [
  "ok",
  "bad-input",
  "no-fit",
  "unsound",
  "no-memory",
  "io-failed",
] as const;

export const MIGUNG_OPTION_INTEGER = 0;
export const MIGUNG_OPTION_FRACTION = 1;
export const MIGUNG_OPTION_BOOLEAN = 2;
export const MIGUNG_OPTION_INTEGER_LIST = 3;
export const MIGUNG_OPTION_RANGE = 4;
export const MIGUNG_OPTION_FLOORS = 5;
export const MIGUNG_OPTION_CHOICE = 6;
export const MIGUNG_OPTION_NAME = 7;
export const MIGUNG_OPTION_NAME_LIST = 8;
export const MIGUNG_OPTION_DRAWING = 9;
export const MIGUNG_OPTION_POINT = 10;
export const MIGUNG_OPTION_FLOW = 11;
export const MIGUNG_OPTION_MASK = 12;
export const MIGUNG_OPTION_COLOR = 13;
export const MIGUNG_OPTION_TEXT = 14;
export const migung_option_type_names = [
  "integer",
  "fraction",
  "boolean",
  "integer-list",
  "range",
  "floors",
  "choice",
  "name",
  "name-list",
  "drawing",
  "point",
  "flow",
  "mask",
  "color",
  "text",
] as const;

export const MIGUNG_KEYS_ALL = 0;
export const MIGUNG_KEYS_CHANGED = 1;
export const migung_keys_names = ["all", "changed"] as const;

export const MIGUNG_NAME_PLAIN = 0;
export const MIGUNG_NAME_START = 1;
export const MIGUNG_NAME_EXIT = 2;
export const MIGUNG_NAME_BOSS = 3;
export const MIGUNG_NAME_TREASURE = 4;
export const MIGUNG_NAME_KEY = 5;
export const migung_name_names = ["plain", "start", "exit", "boss", "treasure", "key"] as const;

export const MIGUNG_TILE_ROCK = 32;
export const MIGUNG_TILE_WALL = 35;
export const MIGUNG_TILE_FLOOR = 46;
export const MIGUNG_TILE_CORRIDOR = 44;
export const MIGUNG_TILE_DOORWAY = 43;
export const MIGUNG_TILE_STAIRS_UP = 60;
export const MIGUNG_TILE_STAIRS_DOWN = 62;
export const MIGUNG_TILE_WATER = 126;

export const MIGUNG_NORTH = 0;
export const MIGUNG_EAST = 1;
export const MIGUNG_SOUTH = 2;
export const MIGUNG_WEST = 3;
export const migung_direction_names = ["north", "east", "south", "west"] as const;

export const MIGUNG_DOOR_SHUT = 0;
export const MIGUNG_DOOR_ARCH = 1;
export const MIGUNG_DOOR_LOCKED = 2;
export const MIGUNG_DOOR_SECRET = 3;
export const MIGUNG_DOOR_ONE_WAY = 4;
export const migung_door_kind_names = ["shut", "arch", "locked", "secret", "one-way"] as const;

export const MIGUNG_METHOD_AUTO = 0;
export const MIGUNG_METHOD_ASTAR = 1;
export const MIGUNG_METHOD_JPS = 2;
export const migung_method_names = ["auto", "astar", "jps"] as const;

export const MIGUNG_HEURISTIC_OCTILE = 0;
export const MIGUNG_HEURISTIC_MANHATTAN = 1;
export const migung_heuristic_names = ["octile", "manhattan"] as const;

export const MIGUNG_AUTOTILE_SIDES = 0;
export const MIGUNG_AUTOTILE_NEIGHBOURS = 1;
export const MIGUNG_AUTOTILE_BLOB = 2;
export const migung_autotile_names = ["sides", "neighbours", "blob"] as const;

export const MIGUNG_NEIGHBOUR_N = 1;
export const MIGUNG_NEIGHBOUR_NE = 2;
export const MIGUNG_NEIGHBOUR_E = 4;
export const MIGUNG_NEIGHBOUR_SE = 8;
export const MIGUNG_NEIGHBOUR_S = 16;
export const MIGUNG_NEIGHBOUR_SW = 32;
export const MIGUNG_NEIGHBOUR_W = 64;
export const MIGUNG_NEIGHBOUR_NW = 128;

export const MIGUNG_BLOCKS_SIGHT = 0;
export const MIGUNG_BLOCKS_WALKING = 1;
export const migung_blocks_names = ["sight", "walking"] as const;

export const MIGUNG_MESH_CEILINGS = 1;
export const MIGUNG_MESH_CLOCKWISE = 2;
export const MIGUNG_MESH_LEFT_HANDED = 4;

export const MIGUNG_SURFACE_FLOOR = 0;
export const MIGUNG_SURFACE_WALL = 1;
export const MIGUNG_SURFACE_CEILING = 2;
export const MIGUNG_SURFACE_WATER = 3;
export const MIGUNG_SURFACE_STAIRS = 4;
export const MIGUNG_SURFACE_WALL_TOP = 5;
export const MIGUNG_SURFACE_OUTSIDE = 6;
export const migung_surface_names = [
  "floor",
  "wall",
  "ceiling",
  "water",
  "stairs",
  "wall-top",
  "outside",
] as const;
