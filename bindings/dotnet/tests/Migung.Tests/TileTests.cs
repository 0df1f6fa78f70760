using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using System.Text.RegularExpressions;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    public static class TileTests
    {
        private static readonly string[] TiledNames = { "ground", "terrain", "shadows", "walls", "door tiles" };

        public static void LayersAreThoseOfTheCommandsTiledMap()
        {
            var seen = new HashSet<DoorKind>();
            foreach (string preset in new[] { "keep", "ruin", "manor", "halls", "tower" })
            {
                string map = Command($"generate --preset {preset} --seed 7 --floor 1 --format tmx");
                using (Dungeon dungeon = Generate("preset=" + preset))
                {
                    seen.UnionWith(dungeon.Floors[0].Doors.Select(door => door.Kind));
                    for (int layer = 0; layer < TiledNames.Length; layer++)
                        Same(ReadLayer(map, TiledNames[layer], dungeon), Paint(dungeon, (TileLayer)layer));
                }
            }
            Equal(DoorTraits.All.Count, seen.Count);
        }

        public static void MarkersHaveTheirIconOrAPlainShape()
        {
            Same(new[] { 54, 55, 60, 64, 79 },
                new[] { "start", "exit", "key", "chest", "sword" }.Select(Tileset.OfMarker));
            foreach (string kind in new[] { "rat", "보물 창고", "" })
                True(Tileset.OfMarker(kind) >= 80 && Tileset.OfMarker(kind) < 88, kind + " is a shape");
            using (Dungeon dungeon = Generate("preset=crypt"))
            {
                Floor floor = dungeon.Floors[0];
                int[] tiles = Paint(dungeon, TileLayer.Markers);
                Equal(Tileset.Start + 1, tiles[floor.Start.Cell.Y * dungeon.Width + floor.Start.Cell.X]);
                Equal(floor.Markers.Count, new TileLayers(floor).GetTiles(TileLayer.Markers).Count());
            }
        }

        public static void TexturesCountRowsFromTheBottom()
        {
            Equal(new Cell(0, 10), Tileset.FromBottomLeft(0));
            Equal(new Cell(7, 0), Tileset.FromBottomLeft(87));
        }

        public static void AFlatLayoutHasNorthUp()
        {
            Equal(new Cell(3, -1), FlatLayout.ToGrid(new Cell(3, 0)));
            Equal(new Vector2(3, -3.5f), FlatLayout.CenterOf(new TileRect(1, 2, 4, 3)));
            using (Dungeon dungeon = Generate("preset=classic"))
            {
                foreach (Cell cell in CellsOf(dungeon))
                {
                    Cell corner = FlatLayout.ToGrid(cell);
                    Equal(new Vector2(corner.X + 0.5f, corner.Y + 0.5f), FlatLayout.CenterOf(cell));
                    True(FlatLayout.TryGetCell(dungeon, FlatLayout.CenterOf(cell), out Cell back), "it is on the map");
                    Equal(cell, back);
                }
                foreach (Vector2 point in new[] { new Vector2(1, 0.5f), new Vector2(-0.5f, -1), new Vector2(float.NaN) })
                    True(!FlatLayout.TryGetCell(dungeon, point, out Cell none), $"{point} is beside the map");
            }
        }

        // As a map stores them: each tile's number plus 1, and 0 for none.
        private static int[] Paint(Dungeon dungeon, TileLayer layer)
        {
            var tiles = new int[dungeon.Width * dungeon.Height];
            foreach (var placed in new TileLayers(dungeon.Floors[0]).GetTiles(layer))
                tiles[placed.Item1.Y * dungeon.Width + placed.Item1.X] = placed.Item2 + 1;
            return tiles;
        }

        private static IEnumerable<int> ReadLayer(string map, string name, Dungeon dungeon)
        {
            Match layer = Regex.Match(map, $"<layer [^>]*name=\"{name}\"[^>]*>\\s*<data[^>]*>([^<]*)");
            return layer.Success
                ? layer.Groups[1].Value.Split(',').Select(int.Parse)
                : new int[dungeon.Width * dungeon.Height];
        }
    }
}
