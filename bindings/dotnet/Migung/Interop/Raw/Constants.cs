// Generated from migung.h by `make bindings`. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    internal static unsafe partial class Native
    {
        public const ulong MIGUNG_ALL_KEYS = 18446744073709551615;
        public const int MIGUNG_BLOB_COUNT = 47;
        public const int MIGUNG_DEFAULT_DARING = 200;
        public const int MIGUNG_NONE = -1;
        public const uint MIGUNG_UNREACHED = 4294967295;

        public const int MIGUNG_OK = 0;
        public const int MIGUNG_BAD_INPUT = 1;
        public const int MIGUNG_NO_FIT = 2;
        public const int MIGUNG_UNSOUND = 3;
        public const int MIGUNG_NO_MEMORY = 4;
        public const int MIGUNG_IO_FAILED = 5;

        public const int MIGUNG_OPTION_INTEGER = 0;
        public const int MIGUNG_OPTION_FRACTION = 1;
        public const int MIGUNG_OPTION_BOOLEAN = 2;
        public const int MIGUNG_OPTION_INTEGER_LIST = 3;
        public const int MIGUNG_OPTION_RANGE = 4;
        public const int MIGUNG_OPTION_FLOORS = 5;
        public const int MIGUNG_OPTION_CHOICE = 6;
        public const int MIGUNG_OPTION_NAME = 7;
        public const int MIGUNG_OPTION_NAME_LIST = 8;
        public const int MIGUNG_OPTION_DRAWING = 9;
        public const int MIGUNG_OPTION_POINT = 10;
        public const int MIGUNG_OPTION_FLOW = 11;
        public const int MIGUNG_OPTION_MASK = 12;
        public const int MIGUNG_OPTION_COLOR = 13;
        public const int MIGUNG_OPTION_TEXT = 14;

        public const int MIGUNG_KEYS_ALL = 0;
        public const int MIGUNG_KEYS_CHANGED = 1;

        public const int MIGUNG_NAME_PLAIN = 0;
        public const int MIGUNG_NAME_START = 1;
        public const int MIGUNG_NAME_EXIT = 2;
        public const int MIGUNG_NAME_BOSS = 3;
        public const int MIGUNG_NAME_TREASURE = 4;
        public const int MIGUNG_NAME_KEY = 5;

        public const int MIGUNG_TILE_ROCK = 32;
        public const int MIGUNG_TILE_WALL = 35;
        public const int MIGUNG_TILE_FLOOR = 46;
        public const int MIGUNG_TILE_CORRIDOR = 44;
        public const int MIGUNG_TILE_DOORWAY = 43;
        public const int MIGUNG_TILE_STAIRS_UP = 60;
        public const int MIGUNG_TILE_STAIRS_DOWN = 62;
        public const int MIGUNG_TILE_WATER = 126;

        public const int MIGUNG_NORTH = 0;
        public const int MIGUNG_EAST = 1;
        public const int MIGUNG_SOUTH = 2;
        public const int MIGUNG_WEST = 3;

        public const int MIGUNG_DOOR_SHUT = 0;
        public const int MIGUNG_DOOR_ARCH = 1;
        public const int MIGUNG_DOOR_LOCKED = 2;
        public const int MIGUNG_DOOR_SECRET = 3;
        public const int MIGUNG_DOOR_ONE_WAY = 4;

        public const int MIGUNG_METHOD_AUTO = 0;
        public const int MIGUNG_METHOD_ASTAR = 1;
        public const int MIGUNG_METHOD_JPS = 2;

        public const int MIGUNG_HEURISTIC_OCTILE = 0;
        public const int MIGUNG_HEURISTIC_MANHATTAN = 1;

        public const int MIGUNG_AUTOTILE_SIDES = 0;
        public const int MIGUNG_AUTOTILE_NEIGHBOURS = 1;
        public const int MIGUNG_AUTOTILE_BLOB = 2;

        public const int MIGUNG_NEIGHBOUR_N = 1;
        public const int MIGUNG_NEIGHBOUR_NE = 2;
        public const int MIGUNG_NEIGHBOUR_E = 4;
        public const int MIGUNG_NEIGHBOUR_SE = 8;
        public const int MIGUNG_NEIGHBOUR_S = 16;
        public const int MIGUNG_NEIGHBOUR_SW = 32;
        public const int MIGUNG_NEIGHBOUR_W = 64;
        public const int MIGUNG_NEIGHBOUR_NW = 128;

        public const int MIGUNG_BLOCKS_SIGHT = 0;
        public const int MIGUNG_BLOCKS_WALKING = 1;

        public const int MIGUNG_MESH_CEILINGS = 1;
        public const int MIGUNG_MESH_CLOCKWISE = 2;
        public const int MIGUNG_MESH_LEFT_HANDED = 4;

        public const int MIGUNG_SURFACE_FLOOR = 0;
        public const int MIGUNG_SURFACE_WALL = 1;
        public const int MIGUNG_SURFACE_CEILING = 2;
        public const int MIGUNG_SURFACE_WATER = 3;
        public const int MIGUNG_SURFACE_STAIRS = 4;
        public const int MIGUNG_SURFACE_WALL_TOP = 5;
        public const int MIGUNG_SURFACE_OUTSIDE = 6;
    }
}
