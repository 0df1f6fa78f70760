// Generated from migung.h by `make bindings`. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
#pragma warning disable CS0649 // The core writes the fields.

    internal unsafe struct migung_error
    {
        public int status;
        public int line;
        public int column;
        public fixed byte key[244];
        public fixed byte message[1024];
    }

    internal unsafe struct migung_allocator
    {
        public IntPtr allocate;
        public IntPtr release;
        public IntPtr context;
    }

    internal unsafe struct migung_option
    {
        public byte* key;
        public byte* default_value;
        public byte* help;
        public int type;
        public int min;
        public int max;
        public byte* choices;
    }

    internal unsafe struct migung_preset
    {
        public byte* name;
        public byte* help;
    }

    internal unsafe struct migung_tile_traits
    {
        public byte* name;
        public int tile;
        public int walkable;
        public int opaque;
        public int built;
        public int room_floor;
        public int passage;
        public int floor_step;
    }

    internal unsafe struct migung_terrain
    {
        public byte* name;
        public int cost;
        public int color;
    }

    internal unsafe struct migung_node
    {
        public int x;
        public int y;
        public int w;
        public int h;
        public int parent;
        public int first_child;
    }

    internal unsafe struct migung_room
    {
        public int x;
        public int y;
        public int w;
        public int h;
        public int leaf;
        public int role;
        public int prefab;
        public int mirrored;
        public int turns;
        public int depth;
        public int on_route;
        public int door_count;
        public int flow;
        public int shape;
    }

    internal unsafe struct migung_door_traits
    {
        public byte* name;
        public int has_leaf;
        public int locked;
        public int hidden;
        public int one_way;
    }

    internal unsafe struct migung_door
    {
        public int x;
        public int y;
        public int w;
        public int h;
        public int room;
        public int kind;
        public int @lock;
        public int passage;
        public int facing;
        public int other_room;
    }

    internal unsafe struct migung_passage
    {
        public int door_count;
    }

    internal unsafe struct migung_marker
    {
        public int x;
        public int y;
        public int kind;
        public int room;
        public int @lock;
        public int facing;
    }

    internal unsafe struct migung_lock
    {
        public int name;
    }

    internal unsafe struct migung_path
    {
        public long cost;
        public long expanded;
        public int found;
        public int cell_count;
        public Cell* cells;
    }

    internal unsafe struct migung_trace_event
    {
        public long g;
        public long h;
        public long f;
        public int x;
        public int y;
        public int closed;
    }

    internal unsafe struct migung_route
    {
        public long cost;
        public long expanded;
        public int found;
        public int place_count;
        public Place* places;
    }

    internal unsafe struct migung_outline
    {
        public Cell* points;
        public int point_count;
        public int is_island;
    }

    internal unsafe struct migung_box
    {
        public int x;
        public int y;
        public int w;
        public int h;
    }

    internal unsafe struct migung_mesh_part
    {
        public float* positions;
        public float* normals;
        public float* uvs;
        public uint* indices;
        public int vertex_count;
        public int index_count;
        public int surface;
        public int room;
        public int passage;
        public int terrain;
    }

    internal unsafe struct migung_vector
    {
        public float x;
        public float y;
        public float z;
    }

    internal unsafe struct migung_placement
    {
        public migung_vector position;
        public migung_vector scale;
        public float yaw_degrees;
    }

    internal unsafe struct migung_fault
    {
        public int guarantee;
        public int floor;
        public int x;
        public int y;
        public byte* message;
    }

    internal unsafe struct migung_metric
    {
        public byte* name;
        public byte* help;
        public int scale;
    }
}
