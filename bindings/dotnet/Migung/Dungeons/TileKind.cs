using Migung.Interop;

namespace Migung
{
    /// <summary>A tile's value is the character that draws it.</summary>
    public enum TileKind : byte
    {
        Rock = (byte)' ',
        Wall = (byte)'#',
        /// <summary>The floor of a room.</summary>
        Floor = (byte)'.',
        Corridor = (byte)',',
        Doorway = (byte)'+',
        StairsUp = (byte)'<',
        StairsDown = (byte)'>',
        /// <summary>Or a pit: it blocks walking, not sight.</summary>
        Water = (byte)'~',
    }

    public static class TileKindExtensions
    {
        /// <summary>A byte that is no tile is like rock, under the name "unknown".</summary>
        public static TileTraits GetTraits(this TileKind tile) => TileTraits.Of(tile);

        /// <summary>True for floor, corridor, doorway and stairs.</summary>
        public static bool IsWalkable(this TileKind tile) =>
            Native.migung_tile_is_walkable((byte)tile) != 0;
    }
}
