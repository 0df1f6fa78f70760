using System;
using System.Numerics;

namespace Migung
{
    /// <summary>
    /// Lays a floor out in a 2D world whose Y runs up, as Unity's does. A tile is one unit wide, and
    /// the origin is the map's north-west corner.
    /// </summary>
    public static class FlatLayout
    {
        /// <summary>A tile's cell in the engine's grid, which is its bottom left corner.</summary>
        public static Cell ToGrid(Cell cell) => new Cell(cell.X, -1 - cell.Y);

        public static Vector2 CenterOf(Cell cell) => CenterOf(new TileRect(cell.X, cell.Y, 1, 1));

        public static Vector2 CenterOf(TileRect bounds) =>
            new Vector2(bounds.X + bounds.Width / 2f, -bounds.Y - bounds.Height / 2f);

        /// <summary>The tile that holds a point; false beside the map.</summary>
        public static bool TryGetCell(Dungeon dungeon, Vector2 point, out Cell cell)
        {
            if (dungeon == null)
                throw new ArgumentNullException(nameof(dungeon));
            double x = Math.Floor(point.X);
            double y = -1 - Math.Floor(point.Y);
            bool onMap = x >= 0 && x < dungeon.Width && y >= 0 && y < dungeon.Height;
            cell = onMap ? new Cell((int)x, (int)y) : default(Cell);
            return onMap;
        }
    }
}
