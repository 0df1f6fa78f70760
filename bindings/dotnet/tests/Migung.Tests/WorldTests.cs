using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class WorldTests
    {
        public static void NorthIsEachEnginesForward()
        {
            Dungeon dungeon = Generate(ThreeLockedFloors);
            var place = new Place(1, 3, 5);
            Near(new Vector3(7, -3.75f, -11), new WorldLayout(dungeon, WorldAxes.Unity).CenterOf(place));
            Near(new Vector3(7, -3.75f, 11), new WorldLayout(dungeon, WorldAxes.Godot).CenterOf(place));
            Throws<MigungException>(() => new WorldLayout(dungeon, WorldAxes.Unity, float.NaN));
        }

        public static void TilesGoToTheWorldAndBack()
        {
            foreach (WorldLayout layout in LayoutsOf(Generate(ThreeLockedFloors)))
            {
                foreach (Cell cell in CellsOf(layout.Dungeon))
                {
                    var place = new Place((cell.X + cell.Y) % 3, cell.X, cell.Y);
                    Vector3 center = layout.CenterOf(place);
                    Equal(place, PlaceAt(layout, center));
                    Equal(place, PlaceAt(layout, center + new Vector3(0.74f, 3.9f, -0.74f)));
                    Equal(place, PlaceAt(layout, center + new Vector3(-0.74f, -0.9f, 0.74f)));
                }
                Equal(new Place(0, 1, 1), PlaceAt(layout, layout.CenterOf(new Place(-9, 1, 1))));
                Equal(new Place(2, 1, 1), PlaceAt(layout, layout.CenterOf(new Place(9, 1, 1))));
                Equal(null, PlaceAt(layout, layout.ToWorld(0, -0.1f, 1)));
                Equal(null, PlaceAt(layout, layout.ToWorld(0, 1, 50.1f)));
                Equal(null, PlaceAt(layout, new Vector3(1, float.NaN, 0)));
                Equal(null, PlaceAt(layout, new Vector3(1e30f, 0, 0)));
            }
        }

        public static void APrefabsModelLinesUpInAllEightPoses()
        {
            CheckPoses("######", "#A..B#", "#....#", "#C...#", "######");
            // With a thick wall and a missing corner, the drawing's middle is not the floor's.
            CheckPoses("#######__", "###A..#__", "###...###", "###....B#", "###C....#", "#########");
        }

        public static void ADoorsLeafFillsItsDoorwayAndFacesOut()
        {
            foreach (WorldLayout layout in LayoutsOf(Generate(ThreeLockedFloors)))
            {
                Floor floor = layout.Dungeon.Floors[1];
                Equal(4, floor.Doors.Select(door => door.Facing).Distinct().Count());
                foreach (Door door in floor.Doors)
                {
                    Placement placement = layout.PlacementOf(door);
                    Func<float, float, Cell> under = (x, y) =>
                        PlaceAt(layout, placement.Transform(layout.ToWorld(0, x, y))).Value.Cell;
                    foreach (int side in new[] { -1, 1 })
                    {
                        True(door.Bounds.Contains(under(side * 0.49f, 0)), "it is in the doorway");
                        Equal(TileKind.Wall, floor[under(side * 0.51f, 0)]);
                    }
                    True(floor.Rooms[door.Room].Bounds.Contains(under(0, 1)), "the room is behind");
                }
            }
        }

        public static void AMarkerHasItsBackToItsWall()
        {
            foreach (WorldLayout layout in LayoutsOf(Generate("preset=crypt")))
            {
                Floor floor = layout.Dungeon.Floors[0];
                Marker[] markers = floor.Markers.Where(marker => marker.Facing != null).ToArray();
                Equal(4, markers.Select(marker => marker.Facing).Distinct().Count());
                foreach (Marker marker in markers)
                {
                    Placement placement = layout.PlacementOf(marker);
                    Equal(marker.Place, PlaceAt(layout, placement.Position));
                    Vector3 behind = placement.Transform(layout.ToWorld(0, 0, 1));
                    Equal(TileKind.Wall, floor[PlaceAt(layout, behind).Value.Cell]);
                    if (marker.Facing == Direction.East)
                        Equal(layout.Axes == WorldAxes.Unity ? 90 : -90, placement.YawDegrees);
                }
            }
        }

        public static void PathsRunBetweenPointsOfTheWorld()
        {
            Dungeon dungeon = Generate("floors.count=2");
            var traveller = new Traveller(dungeon);
            var search = new PathSearch();
            foreach (WorldLayout layout in LayoutsOf(dungeon))
            {
                Vector3 start = layout.CenterOf(dungeon.Floors[0].Start.Place);
                Vector3 exit = layout.CenterOf(dungeon.Floors[1].Exit.Place);
                Same(traveller.WalkThrough(search).Places.Select(layout.CenterOf),
                    layout.FindPath(traveller, search, start + new Vector3(0.3f, 1.8f, 0.3f), exit));
                Equal(0, layout.FindPath(traveller, search, start, -exit).Count);
                Throws<ArgumentException>(
                    () => layout.FindPath(new Traveller(Generate("")), search, start, exit));
            }
        }

        public static void PartitionLinesBorderEveryLeafOnce()
        {
            foreach (WorldLayout layout in LayoutsOf(Generate(ThreeLockedFloors)))
            {
                Dungeon dungeon = layout.Dungeon;
                int halfPerimeters = dungeon.Floors[2].Nodes.Where(node => node.FirstChild == null)
                    .Sum(leaf => leaf.Bounds.Width + leaf.Bounds.Height);
                var lines = layout.GetPartitionLines(2);
                Equal((halfPerimeters + dungeon.Width + dungeon.Height) * layout.TileLength,
                    lines.Sum(line => Vector3.Distance(line.Item1, line.Item2)));
                True(lines.All(line => line.Item1.Y == layout.OriginOf(2).Y), "they are on the floor");
            }
        }

        private static IEnumerable<WorldLayout> LayoutsOf(Dungeon dungeon) =>
            AllAxes.Select(axes => new WorldLayout(dungeon, axes, 1.5f, 4));

        private static Place? PlaceAt(WorldLayout layout, Vector3 point)
        {
            Place place;
            return layout.TryGetPlace(point, out place) ? place : (Place?)null;
        }

        private static void CheckPoses(params string[] drawing)
        {
            Recipe recipe = Recipe.FromCode("map.width=160&map.height=120&floors.count=2"
                + "&split.min_width=16&split.min_height=16&rooms.prefab_share=1"
                + "&prefab.p.rotate=true&prefab.p.mirror=true"
                + "&prefab.p.markers.A=A&prefab.p.markers.B=B&prefab.p.markers.C=C");
            Dungeon dungeon = recipe.Set("prefab.p.map", string.Join("\n", drawing)).Generate(7);
            var poses = new HashSet<string>();
            foreach (WorldLayout layout in LayoutsOf(dungeon))
            {
                foreach (Marker marker in dungeon.Floors.SelectMany(floor => floor.Markers)
                    .Where(marker => marker.Kind.Length == 1))
                {
                    Room room = dungeon.Floors[marker.Place.Floor].Rooms[marker.Room.Value];
                    int row = Array.FindIndex(drawing, line => line.Contains(marker.Kind));
                    float east = drawing[row].IndexOf(marker.Kind[0]) + 0.5f - drawing[0].Length / 2f;
                    float south = row + 0.5f - drawing.Length / 2f;
                    var inModel = new Vector3(east, 0, layout.Axes == WorldAxes.Unity ? -south : south);
                    Near(layout.CenterOf(marker.Place),
                        layout.PlacementOf(room).Transform(inModel * layout.TileLength));
                    poses.Add($"{room.Mirrored} {room.Turns} {marker.Kind}");
                }
            }
            Equal(8 * 3, poses.Count);
        }
    }
}
