using System;

namespace Migung
{
    /// <summary>The numbers of the tiles in migung's tileset, row after row from the top left.</summary>
    public static class Tileset
    {
        public const int Columns = 8;
        public const int Rows = 11;

        /// <summary>A wall's number is its index in the <see cref="BlobSet"/>, which is less.</summary>
        public const int Rock = BlobSet.Count;
        public const int Floor = 48;
        public const int WornFloor = 49;
        public const int Corridor = 50;
        public const int Water = 51;
        public const int StairsUp = 52;
        public const int StairsDown = 53;
        public const int Start = 54;
        public const int Exit = 55;

        /// <summary>In a wall that runs east and west.</summary>
        public const int Door = 56;
        public const int SideDoor = 57;
        public const int LockedDoor = 58;
        public const int LockedSideDoor = 59;
        public const int Key = 60;
        public const int ShadowNorth = 61;
        public const int ShadowWest = 62;
        public const int ShadowBoth = 63;

        /// <summary>Past the picture's last tile. Terrain of kind 1 has it, and so on.</summary>
        public const int FirstTerrain = Columns * Rows;

        private const int FirstIcon = 64;
        private const int FirstShape = 80;

        private static readonly string[] Icons =
        {
            "chest", "torch", "altar", "monster", "skull", "crown", "trap", "potion",
            "gem", "coin", "person", "pillar", "barrel", "fountain", "book", "sword",
        };

        /// <summary>The icon of that very name, or else a plain shape that the name picks.</summary>
        public static int OfMarker(string kind)
        {
            switch (kind ?? throw new ArgumentNullException(nameof(kind)))
            {
                case "start":
                    return Start;
                case "exit":
                    return Exit;
                case "key":
                    return Key;
                default:
                    int icon = Array.IndexOf(Icons, kind);
                    return icon >= 0 ? FirstIcon + icon : ShapeOf(kind);
            }
        }

        /// <summary>A tile's column and row, counted from the bottom left as Unity's textures are.</summary>
        public static Cell FromBottomLeft(int tile) => tile >= 0 && tile < FirstTerrain
            ? new Cell(tile % Columns, Rows - 1 - tile / Columns)
            : throw new ArgumentOutOfRangeException(nameof(tile));

        // Not GetHashCode, which differs from run to run.
        private static int ShapeOf(string kind)
        {
            int sum = 0;
            foreach (char letter in kind)
                sum = (sum + letter) % (FirstTerrain - FirstShape);
            return FirstShape + sum;
        }
    }
}
