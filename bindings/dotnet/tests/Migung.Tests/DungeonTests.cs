using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class DungeonTests
    {
        public static void EveryPresetHashesAsInTheCommand()
        {
            Same(Command("presets").Trim().Split('\n').Select(line => line.Split(' ')[0]),
                Preset.All.Select(preset => preset.Name));
            foreach (Preset preset in Preset.All)
            {
                foreach (ulong seed in new[] { 0UL, 7UL, (1UL << 53) + 1, ulong.MaxValue })
                {
                    string json = Command($"generate --preset {preset.Name} --seed {seed} --format json");
                    Dungeon dungeon = Recipe.FromPreset(preset.Name).Generate(seed);
                    Equal(Regex.Match(json, "\"hash\": *\"(\\w+)\"").Groups[1].Value,
                        dungeon.ComputeHash().ToString("x16"));
                    Equal(seed, dungeon.Seed);
                    Equal(0, dungeon.Check().Count);
                }
            }
        }

        public static void TilesAreThoseOfTheCommand()
        {
            Floor floor = Generate("preset=temple").Floors[0];
            string[] rows = floor.ToText().Split('\n');
            string json = Command("generate --preset temple --seed 7 --format json");
            foreach (string row in rows.Take(floor.Dungeon.Height))
                True(json.Contains($"\"{row}\""), $"the command has the row {row}");
            foreach (Cell cell in CellsOf(floor.Dungeon))
                Equal(rows[cell.Y][cell.X], (char)floor[cell]);
            Equal(TileKind.Rock, floor[-1, 5]);
            Equal(TileKind.Rock, floor[5, int.MaxValue]);
        }

        public static void ContentsReferToEachOther()
        {
            foreach (Floor floor in Generate(ThreeLockedFloors).Floors)
            {
                foreach (Door door in floor.Doors)
                {
                    Equal(TileKind.Doorway, floor[door.Bounds.X, door.Bounds.Y]);
                    True(floor.Rooms[door.Room].Doors.Contains(door.Index), "its room lists it");
                    True(floor.Passages[door.Passage.Value].Doors.Contains(door.Index),
                        "its passage lists it");
                    Equal(door.Kind == DoorKind.Locked ? 0 : (int?)null, door.Lock);
                }
                foreach (Room room in floor.Rooms)
                {
                    PartitionNode leaf = floor.Nodes[room.Leaf];
                    Equal(null, leaf.FirstChild);
                    True(leaf.Bounds.Contains(new Cell(room.Bounds.X, room.Bounds.Y)), "it is inside");
                }
                Room first = floor.Rooms[floor.Start.Room.Value];
                True(first.Role == "start" && first.Depth == 0 && first.OnRoute, "it is the start");
                Equal("exit", floor.Exit.Kind);
                Equal(0, floor.Markers.Single(marker => marker.Kind == "key").Lock);
                Equal(null, floor.Nodes[0].Parent);
            }
        }

        public static void MetricsAreThoseOfTheCommand()
        {
            string[] table = Command("sweep --preset tower --seeds 7..7").Trim().Split('\n');
            List<string> columns = table[0].Trim().Split(',').ToList();
            IReadOnlyDictionary<string, double> measured = Generate("preset=tower").Measure();
            True(Metric.All.Any(metric => metric.IsShare), "shares are among them");
            foreach (Metric metric in Metric.All)
            {
                string value = table[1].Split(',')[columns.IndexOf(metric.Name)];
                Equal(double.Parse(value, CultureInfo.InvariantCulture), measured[metric.Name]);
            }
        }

        public static void AutotilesFollowTheNeighbours()
        {
            Floor floor = Generate("").Floors[0];
            byte[] blobs = floor.GetAutotiles(AutotileScheme.Blob, "#");
            foreach (Cell cell in CellsOf(floor.Dungeon))
            {
                int mask = floor.GetAutotile(AutotileScheme.Neighbours, "#", cell);
                Equal(floor[cell.X + 1, cell.Y] == TileKind.Wall, (mask & 4) != 0);
                Equal(BlobSet.IndexOf(mask), blobs[cell.Y * floor.Dungeon.Width + cell.X]);
            }
            Equal(255, BlobSet.MaskAt(46));
            Throws<ArgumentOutOfRangeException>(() => BlobSet.MaskAt(47));
            Throws<MigungException>(() => floor.GetAutotiles((AutotileScheme)9, "#"));
        }

        public static void TraitsDescribeEveryTileAndDoor()
        {
            Equal(Enum.GetValues(typeof(TileKind)).Length, TileTraits.All.Count);
            foreach (TileTraits traits in TileTraits.All)
            {
                Equal(traits.Name, traits.Kind.GetTraits().Name);
                Equal(traits.IsWalkable, traits.Kind.IsWalkable());
            }
            Equal(-1, TileKind.StairsUp.GetTraits().FloorStep);
            Equal("unknown", default(TileKind).GetTraits().Name);

            Equal(Enum.GetValues(typeof(DoorKind)).Length, DoorTraits.All.Count);
            Equal(false, DoorKind.Arch.GetTraits().HasLeaf);
            foreach (Door door in Generate("locks.count=1").Floors[0].Doors)
                Equal(door.Lock != null, door.Kind.GetTraits().IsLocked);
        }

        public static void OutlinesEncloseTheWalkableTiles()
        {
            Floor floor = Generate("preset=temple").Floors[0];
            int twiceTheArea = 0;
            foreach (WallOutline outline in floor.GetOutlines(Blocks.Walking))
            {
                IEnumerable<Cell> next = outline.Points.Skip(1).Concat(outline.Points.Take(1));
                int signed = outline.Points.Zip(next, (a, b) => a.X * b.Y - b.X * a.Y).Sum();
                Equal(signed < 0, outline.IsIsland);
                twiceTheArea += signed;
            }
            Equal(CellsOf(floor.Dungeon).Count(cell => floor[cell].IsWalkable()), twiceTheArea / 2);
        }
    }
}
