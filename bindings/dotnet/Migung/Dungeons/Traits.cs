using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>What a kind of tile is.</summary>
    public sealed unsafe class TileTraits
    {
        private static readonly TileTraits[] Known = new TileTraits[256];

        private TileTraits(migung_tile_traits* traits)
        {
            Name = FromUtf8(traits->name);
            Kind = (TileKind)traits->tile;
            IsWalkable = traits->walkable != 0;
            IsOpaque = traits->opaque != 0;
            IsBuilt = traits->built != 0;
            IsRoomFloor = traits->room_floor != 0;
            IsPassage = traits->passage != 0;
            FloorStep = traits->floor_step;
        }

        /// <summary>Every kind of tile, in the order of their characters.</summary>
        public static IReadOnlyList<TileTraits> All => ToList(
            Native.migung_tile_kind_count(), i => new TileTraits(Native.migung_tile_kind_at(i)));

        /// <summary>Such as "stairs_up".</summary>
        public string Name { get; }

        public TileKind Kind { get; }
        public bool IsWalkable { get; }

        /// <summary>It fills its square to the ceiling, and so blocks sight.</summary>
        public bool IsOpaque { get; }

        /// <summary>Anything but rock.</summary>
        public bool IsBuilt { get; }

        /// <summary>Stairs too.</summary>
        public bool IsRoomFloor { get; }

        /// <summary>A corridor or a doorway.</summary>
        public bool IsPassage { get; }

        /// <summary>What taking it adds to the floor's index: -1 or 1 for stairs, or 0.</summary>
        public int FloorStep { get; }

        // Read only once, as a game may ask for every tile of every frame.
        internal static TileTraits Of(TileKind tile) => Known[(byte)tile]
            ?? (Known[(byte)tile] = new TileTraits(Native.migung_tile_traits_of((byte)tile)));
    }

    /// <summary>What a kind of door is.</summary>
    public sealed unsafe class DoorTraits
    {
        internal DoorTraits(DoorKind kind)
        {
            migung_door_traits* traits = Native.migung_door_traits_of((int)kind);
            Name = FromUtf8(traits->name);
            Kind = kind;
            HasLeaf = traits->has_leaf != 0;
            IsLocked = traits->locked != 0;
            IsHidden = traits->hidden != 0;
            IsOneWay = traits->one_way != 0;
        }

        public static IReadOnlyList<DoorTraits> All =>
            ToList(Native.migung_door_kind_count(), i => new DoorTraits((DoorKind)i));

        /// <summary>As in dungeon JSON.</summary>
        public string Name { get; }

        public DoorKind Kind { get; }

        /// <summary>Something stands in the doorway until it is opened.</summary>
        public bool HasLeaf { get; }

        /// <summary>It has a lock, and opens only for that key.</summary>
        public bool IsLocked { get; }

        /// <summary>Players take it for a wall, so their map must not show it.</summary>
        public bool IsHidden { get; }

        /// <summary>It is passed only into its room, against its facing.</summary>
        public bool IsOneWay { get; }
    }

    public static class DoorKindExtensions
    {
        /// <summary>A number that is no kind is like a shut door, named "unknown".</summary>
        public static DoorTraits GetTraits(this DoorKind kind) => new DoorTraits(kind);
    }
}
