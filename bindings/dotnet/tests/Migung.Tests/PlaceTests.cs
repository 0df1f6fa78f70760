using System.Linq;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class PlaceTests
    {
        private const string Marsh = "edition=2&shapes.cave=1"
            + "&terrain.lava.place=lake&terrain.lava.cost=0&terrain.lava.color=e2561f"
            + "&terrain.mud.place=patch&terrain.mud.count=8&terrain.mud.cost=3";

        public static void ADungeonListsItsTerrain()
        {
            using (Dungeon dungeon = Generate(Marsh))
            {
                Same(new[] { ":1", "lava:0", "mud:3" },
                    dungeon.TerrainKinds.Select(kind => $"{kind.Name}:{kind.Cost}"));
                Equal(0xE2561F, dungeon.TerrainKinds[1].Color);
                byte[] terrain = dungeon.Floors[0].Terrain.ToArray();
                Same(new byte[] { 0, 1, 2 }, terrain.Distinct().OrderBy(kind => kind));
                Same(terrain.Select(kind => (int)kind),
                    CellsOf(dungeon).Select(cell => dungeon.Floors[0].GetTerrain(cell)?.Index ?? 0));
                True(dungeon.Floors[0].GetTerrain(new Cell(-1, 0)) == null, "none is off the map");
            }
        }

        public static void AGridCostsWhatTheTerrainDoes()
        {
            using (Dungeon dungeon = Generate(Marsh))
            using (PathGrid grid = dungeon.Floors[0].CreateGrid())
            {
                Floor floor = dungeon.Floors[0];
                foreach (Cell cell in CellsOf(dungeon).Where(each => floor.GetTerrain(each) != null))
                    Equal(floor.GetTerrain(cell).Cost, (int)grid[cell]);
            }
        }

        public static void CombinedPartsKeepTheirTerrain()
        {
            using (Dungeon dungeon = Generate(Marsh))
            {
                var layout = new WorldLayout(dungeon, WorldAxes.Unity, 2, 3);
                Same(new[] { "Floor 2", "Water 1" }, MeshPart.CombineBySurface(layout.BuildMesh(0))
                    .Where(part => part.Terrain != 0)
                    .Select(part => $"{part.Surface} {part.Terrain}"));
            }
        }

        public static void APlainFloorHasNoTerrain()
        {
            using (Dungeon dungeon = Generate(ThreeLockedFloors))
            {
                Floor floor = dungeon.Floors[0];
                Equal(0, floor.Terrain.Length);
                True(floor.GetTerrain(floor.Start.Cell) == null, "the start has no terrain");
                True(floor.Doors.All(door => door.OtherRoom == null), "no wall is shared");
            }
        }

        public static void RoomsNameTheirShapes()
        {
            using (Dungeon dungeon = Generate("edition=2&shapes.cave=1"))
            {
                Same(new[] { "cave", "plain" },
                    dungeon.Floors[0].Rooms.Select(room => room.Shape).Distinct().OrderBy(name => name));
            }
        }

        public static void BothRoomsListADoorInASharedWall()
        {
            using (Dungeon dungeon = Generate("edition=2&map.layout=building"))
            {
                Floor floor = dungeon.Floors[0];
                Door door = floor.Doors.First(each => each.OtherRoom != null);
                True(door.Room != door.OtherRoom, "its rooms differ");
                True(floor.Rooms[door.Room].Doors.Contains(door.Index), "its room lists it");
                True(floor.Rooms[door.OtherRoom.Value].Doors.Contains(door.Index), "so does the other");
            }
        }
    }
}
