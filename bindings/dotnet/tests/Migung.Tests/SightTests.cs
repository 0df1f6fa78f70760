using System;
using System.Collections.Generic;
using System.Linq;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class SightTests
    {
        private static readonly Cell Corner = new Cell(0, 0);

        public static void ARefilledViewAgreesWithLinesOfSightAndOfFire()
        {
            Dungeon dungeon = Generate("preset=crypt");
            Floor floor = dungeon.Floors[0];
            PathGrid grid = floor.CreateSightGrid();
            var view = new FieldOfView();
            var listed = new List<Cell>();
            foreach (Marker marker in floor.Markers.Take(6))
            {
                Cell eye = marker.Cell;
                int radius = eye.X % 5;
                view.Fill(grid, eye, radius);
                view.GetCells(listed);
                Cell[] seen = CellsOf(dungeon).Where(to => grid.HasLineOfSight(eye, to, radius)).ToArray();
                Same(seen, CellsOf(dungeon).Where(cell => view[cell]));
                Same(seen, listed.OrderBy(cell => cell.Y).ThenBy(cell => cell.X));
                Equal(seen.Length, view.Count);
                Equal(eye, listed[0]);
                Same(seen, seen.Select(cell => grid.GetLineOfFire(eye, cell).Last()));
            }
            foreach (Door door in floor.Doors)
                Equal(door.Kind == DoorKind.Arch, grid[door.Bounds.X, door.Bounds.Y] != 0);
        }

        public static void AWallStopsAShotAndIsSeenItself()
        {
            var grid = new PathGrid(4, 1, new byte[] { 1, 0, 1, 1 });
            Same(new[] { Corner, new Cell(1, 0) }, grid.GetLineOfFire(Corner, new Cell(3, 0)));
            True(grid.HasLineOfSight(Corner, new Cell(1, 0)), "the wall is seen");
            True(!grid.HasLineOfSight(Corner, new Cell(2, 0)), "nothing behind it is");
        }

        public static void ARefusedViewSeesWhatItDid()
        {
            var grid = new PathGrid(3, 3);
            var view = new FieldOfView();
            view.Fill(grid, new Cell(1, 1), 1);
            Throws<MigungException>(() => view.Fill(grid, new Cell(3, 0)));
            Throws<MigungException>(() => view.Fill(grid, Corner, -1));
            Throws<ArgumentNullException>(() => view.Fill(null, Corner));
            Throws<MigungException>(() => grid.GetLineOfFire(Corner, new Cell(int.MaxValue, 0)));
            Throws<MigungException>(() => grid.HasLineOfSight(new Cell(-1, 0), Corner));
            Equal(5, view.Count);
            view.Dispose();
            Throws<ObjectDisposedException>(() => view.GetCells(new List<Cell>()));
        }
    }
}
