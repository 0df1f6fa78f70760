using System;
using System.Collections.Generic;
using System.Linq;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class EditingTests
    {
        private static readonly Cell Corner = new Cell(0, 0);

        public static void TilesBoxesAndATravellersGridFollowEdits()
        {
            Dungeon original = Generate("");
            Dungeon copy = original.CreateEditableCopy();
            Equal(original.ComputeHash(), copy.ComputeHash());
            Floor floor = copy.Floors[0];
            PathGrid grid = new Traveller(copy).CreateGrid(0);
            var random = new Random(1);
            TileKind[] kinds = { TileKind.Floor, TileKind.Wall, TileKind.Water };
            for (int edit = 0; edit < 200; edit++)
            {
                var cell = new Cell(random.Next(20), random.Next(20));
                TileKind tile = kinds[random.Next(kinds.Length)];
                floor.SetTile(cell, tile);
                Equal(tile, floor[cell]);
                Equal(tile == TileKind.Floor, grid[cell] == 1);
            }
            IReadOnlyList<TileRect> boxes = floor.GetBoxes(Blocks.Walking);
            foreach (Cell cell in CellsOf(copy))
                Equal(1 - grid[cell], boxes.Count(box => box.Contains(cell)));
            True(original.ComputeHash() != copy.ComputeHash(), "only the copy has changed");
        }

        public static void AnEditSetsTerrainOrIsRefusedWhole()
        {
            Dungeon original = Generate("edition=2&terrain.mud.place=patch&terrain.mud.cost=3");
            Floor floor = original.CreateEditableCopy().Floors[0];
            TerrainKind mud = floor.Dungeon.TerrainKinds[1];
            Equal(null, floor.GetTerrain(Corner));
            floor.SetTile(Corner, TileKind.Floor, mud);
            Throws<MigungException>(() => floor.SetTile(Corner, TileKind.Wall, mud));
            Throws<MigungException>(() => floor.SetTile(new Cell(-1, 0), TileKind.Floor));
            Throws<MigungException>(() => original.Floors[0].SetTile(Corner, TileKind.Floor));
            Equal(TileKind.Floor, floor[Corner]);
            Equal(mud, floor.GetTerrain(Corner));
            Equal(3, (int)floor.CreateGrid()[Corner]);
        }

        public static void ATileTellsItsRoomDoorAndMarker()
        {
            Floor floor = Generate("locks.count=1").Floors[0];
            foreach (Cell cell in CellsOf(floor.Dungeon).Append(new Cell(-1, 0)))
            {
                Door door = floor.Doors.FirstOrDefault(each => each.Bounds.Contains(cell));
                Room inside = floor.Rooms.FirstOrDefault(each => each.Bounds.Contains(cell));
                Equal(door, floor.GetDoor(cell));
                Equal(door == null ? inside : floor.Rooms[door.Room], floor.GetRoom(cell));
                Equal(floor.Markers.FirstOrDefault(each => each.Cell == cell), floor.GetMarker(cell));
            }
        }

        public static void ATravellersGridFollowsTheirKeysAndProps()
        {
            Floor floor = Generate("locks.count=1").Floors[0];
            var traveller = new Traveller(floor.Dungeon);
            PathGrid grid = traveller.CreateGrid(0);
            var search = new PathSearch();
            Func<bool> canLeave = () => search.FindPath(grid, floor.Start.Cell, floor.Exit.Cell).Found;
            Equal(false, canLeave());
            traveller.SetKeys(0, 1);
            Equal(true, canLeave());
            traveller.SetProp(floor.Exit.Place, 0);
            Equal(false, canLeave());
            traveller.RemoveProp(floor.Exit.Place);
            Equal(true, canLeave());

            Throws<InvalidOperationException>(() => grid[Corner] = 1);
            Throws<MigungException>(() => traveller.CreateGrid(1));
            Throws<MigungException>(() => traveller.SetProp(new Place(0, -1, 0), 0));
            grid.Dispose();
            Equal(true, traveller.FindRoute(search, floor.Start.Place, floor.Exit.Place).Found);
        }

        public static void SeedsComeFromTextAndFromOtherSeeds()
        {
            Equal(ulong.MaxValue, Seeds.FromText("18446744073709551615"));
            Equal(Seeds.FromText("moria"), Seeds.FromText(" Moria\n"));
            True(Seeds.FromText("미궁") != Seeds.FromText("미로"), "other letters count");
            Equal(64, Enumerable.Range(0, 64).Select(n => Seeds.Derive(7, (ulong)n)).Distinct().Count());
            Throws<ArgumentNullException>(() => Seeds.FromText(null));
        }
    }
}
