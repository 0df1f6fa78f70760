using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

// What a floor holds. A number that stands for a node, room, door or passage indexes that floor's
// list of them.
namespace Migung
{
    /// <summary>A node of the partition. Nodes are in the order of their making.</summary>
    public sealed unsafe class PartitionNode
    {
        internal PartitionNode(int index, migung_node* node)
        {
            Index = index;
            Bounds = new TileRect(node->x, node->y, node->w, node->h);
            Parent = Optional(node->parent);
            FirstChild = Optional(node->first_child);
        }

        public int Index { get; }
        public TileRect Bounds { get; }

        /// <summary>Null for node 0.</summary>
        public int? Parent { get; }

        /// <summary>The second child follows it. Null for a leaf.</summary>
        public int? FirstChild { get; }
    }

    public sealed unsafe class Room
    {
        internal Room(Floor floor, int index, migung_room* room, IReadOnlyList<int> doors)
        {
            Floor = floor.Index;
            Index = index;
            Bounds = new TileRect(room->x, room->y, room->w, room->h);
            Leaf = room->leaf;
            Role = floor.Dungeon.NameOf(room->role);
            Prefab = floor.Dungeon.NameOf(room->prefab);
            Shape = floor.Dungeon.NameOf(room->shape);
            Mirrored = room->mirrored != 0;
            Turns = room->turns;
            Depth = room->depth;
            OnRoute = room->on_route != 0;
            Flow = floor.Dungeon.NameOf(room->flow);
            Doors = doors;
        }

        public int Floor { get; }
        public int Index { get; }

        /// <summary>Bounds what is inside the outer wall.</summary>
        public TileRect Bounds { get; }

        /// <summary>Its node of the partition.</summary>
        public int Leaf { get; }

        /// <summary>"plain", "start", "exit", "boss", "treasure" or a role of the recipe's.</summary>
        public string Role { get; }

        /// <summary>The name of its prefab, or null for a plain room.</summary>
        public string Prefab { get; }

        /// <summary>Such as "cave" or "round". It is "plain" for a rectangle or a prefab.</summary>
        public string Shape { get; }

        /// <summary>True if the prefab's drawing was first flipped left to right.</summary>
        public bool Mirrored { get; }

        /// <summary>The quarter turns clockwise that it was then given, 0 to 3.</summary>
        public int Turns { get; }

        /// <summary>The fewest passages between the start room and this one.</summary>
        public int Depth { get; }

        /// <summary>True if the direct way from the start to the exit leads through it.</summary>
        public bool OnRoute { get; }

        /// <summary>Its id in the floor's flow. Null for a room between, or with no flow.</summary>
        public string Flow { get; }

        public IReadOnlyList<int> Doors { get; }
    }

    public enum DoorKind
    {
        /// <summary>Opens for anyone.</summary>
        Shut = 0,
        /// <summary>An opening with no leaf.</summary>
        Arch = 1,
        Locked = 2,
        /// <summary>Looks like the wall round it, and opens for one who has found it.</summary>
        Secret = 3,
        /// <summary>Is passed only into its room, against its facing.</summary>
        OneWay = 4,
    }

    /// <summary>A straight run of doorway tiles in a room's wall.</summary>
    public sealed unsafe class Door
    {
        internal Door(int floor, int index, migung_door* door)
        {
            Floor = floor;
            Index = index;
            Bounds = new TileRect(door->x, door->y, door->w, door->h);
            Room = door->room;
            OtherRoom = Optional(door->other_room);
            Kind = (DoorKind)door->kind;
            Lock = Optional(door->@lock);
            Passage = Optional(door->passage);
            Facing = (Direction)door->facing;
        }

        public int Floor { get; }
        public int Index { get; }
        public TileRect Bounds { get; }
        public int Room { get; }

        /// <summary>
        /// The room beyond a door in a shared wall; otherwise null. Both rooms list such a door, and
        /// it is a passage by itself.
        /// </summary>
        public int? OtherRoom { get; }

        public DoorKind Kind { get; }

        /// <summary>Counted from 0 on each floor. Null unless it is locked.</summary>
        public int? Lock { get; }

        /// <summary>Null for a door inside a prefab.</summary>
        public int? Passage { get; }

        /// <summary>Out of the room; south or east inside a prefab.</summary>
        public Direction Facing { get; }
    }

    /// <summary>
    /// A lock of a flow. A named one opens for the key of its number, which is kept. A small one
    /// opens for any small lock's key, which is used up.
    /// </summary>
    public sealed class FlowLock
    {
        internal FlowLock(string name) => Name = name;

        /// <summary>Null for a small lock.</summary>
        public string Name { get; }

        public bool IsSmall => Name == null;
    }

    /// <summary>A connected stretch of corridor, which joins the rooms of its doors.</summary>
    public sealed class Passage
    {
        internal Passage(int index, IReadOnlyList<int> doors)
        {
            Index = index;
            Doors = doors;
        }

        public int Index { get; }
        public IReadOnlyList<int> Doors { get; }
    }

    public sealed unsafe class Marker
    {
        internal Marker(Floor floor, migung_marker* marker)
        {
            Place = new Place(floor.Index, marker->x, marker->y);
            Kind = floor.Dungeon.NameOf(marker->kind);
            Room = Optional(marker->room);
            Lock = Optional(marker->@lock);
            Facing = (Direction?)Optional(marker->facing);
        }

        public Place Place { get; }
        public Cell Cell => Place.Cell;

        /// <summary>"start", "exit", "key" or a kind of the recipe's.</summary>
        public string Kind { get; }

        /// <summary>Null outside rooms.</summary>
        public int? Room { get; }

        /// <summary>What a key opens; otherwise null.</summary>
        public int? Lock { get; }

        /// <summary>Away from the wall behind it, or null.</summary>
        public Direction? Facing { get; }
    }
}
