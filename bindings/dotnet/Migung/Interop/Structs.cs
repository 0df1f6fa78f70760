// The structs of migung.h, under their C names. A test checks each field against the header.
#pragma warning disable CS0649 // The core writes them.

namespace Migung.Interop
{
    internal unsafe struct migung_error
    {
        public int status, line, column;
        public fixed byte key[244];
        public fixed byte message[1024];
    }

    internal unsafe struct migung_option
    {
        public byte* key, default_value, help;
        public int type, min, max;
        public byte* choices;
    }

    internal unsafe struct migung_preset
    {
        public byte* name, help;
    }

    internal struct migung_node
    {
        public int x, y, w, h, parent, first_child;
    }

    internal struct migung_room
    {
        public int x, y, w, h, leaf, role, prefab, mirrored, turns, depth, on_route, door_count;
    }

    internal struct migung_door
    {
        public int x, y, w, h, room, kind, @lock, passage, facing;
    }

    internal struct migung_passage
    {
        public int door_count;
    }

    internal struct migung_marker
    {
        public int x, y, kind, room, @lock, facing;
    }

    internal unsafe struct migung_path
    {
        public long cost, expanded;
        public int found, cell_count;
        public Cell* cells;
    }

    internal struct migung_trace_event
    {
        public long g, h, f;
        public int x, y, closed;
    }

    internal unsafe struct migung_route
    {
        public long cost, expanded;
        public int found, place_count;
        public Place* places;
    }

    internal unsafe struct migung_outline
    {
        public Cell* points;
        public int point_count, is_island;
    }

    internal unsafe struct migung_mesh_part
    {
        public float* positions, normals, uvs;
        public uint* indices;
        public int vertex_count, index_count, surface, room, passage;
    }

    internal unsafe struct migung_fault
    {
        public int guarantee, floor, x, y;
        public byte* message;
    }

    internal unsafe struct migung_metric
    {
        public byte* name, help;
        public int scale;
    }
}
