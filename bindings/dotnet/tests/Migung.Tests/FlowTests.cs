using System;
using System.Linq;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class FlowTests
    {
        private static readonly string Keep = "edition=2&flow.keep.map=" + Uri.EscapeDataString(
            "start[key] ---|lock| hub ---|lock gold| exit\nhub --- vault[key gold] --> start");

        public static void AFloorKnowsItsFlow()
        {
            using (Dungeon dungeon = Generate(Keep))
            {
                Floor floor = dungeon.Floors[0];
                Equal("keep", floor.FlowName);
                True(floor.FlowText.Contains("lock gold"), "the text is the flow's");
                Same(new[] { "small", "gold" }, floor.Locks.Select(each => each.IsSmall ? "small" : each.Name));
                Door oneWay = floor.Doors.Single(door => door.Kind.GetTraits().IsOneWay);
                Equal("start", floor.Rooms[oneWay.Room].Flow);
            }
        }

        public static void OtherFloorsHaveNone()
        {
            using (Dungeon dungeon = Generate(ThreeLockedFloors))
            {
                Floor floor = dungeon.Floors[0];
                True(floor.FlowName == null && floor.Rooms[0].Flow == null, "there is no flow");
                Equal(0, floor.Locks.Count);
            }
        }

        public static void ASmallKeyOpensASmallLock()
        {
            using (Dungeon dungeon = Generate(Keep))
            using (var traveller = new Traveller(dungeon))
            using (var search = new PathSearch())
            {
                Place start = dungeon.Floors[0].Start.Place;
                Place goldKey = dungeon.Floors[0].Markers.Single(marker => marker.Lock == 1).Place;
                True(!traveller.FindRoute(search, start, goldKey).Found, "the lock bars the way");
                traveller.SetSmallKeys(0, 1);
                True(traveller.FindRoute(search, start, goldKey).Found, "the small key opens it");
            }
        }

        public static void ALedgeIsPassedOneWay()
        {
            using (var grid = new PathGrid(3, 1))
            using (var search = new PathSearch())
            {
                grid.SetBlockedDirections(new Cell(1, 0), GridDirections.West);
                Equal(GridDirections.West, grid.GetBlockedDirections(new Cell(1, 0)));
                True(search.FindPath(grid, new Cell(0, 0), new Cell(2, 0)).Found, "east is open");
                True(!search.FindPath(grid, new Cell(2, 0), new Cell(0, 0)).Found, "west is not");
            }
        }

        public static void ThePlayersCopyHasNoLocks()
        {
            using (Dungeon whole = Generate(ThreeLockedFloors))
            using (Dungeon copy = whole.CreatePlayersCopy())
            {
                True(whole.Floors[0].Doors.Any(door => door.Lock != null), "there was a lock");
                True(copy.Floors[0].Doors.All(door => door.Lock == null), "the copy has none");
            }
        }
    }
}
