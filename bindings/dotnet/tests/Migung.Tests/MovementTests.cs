using System;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class MovementTests
    {
        private static readonly Cell Corner = new Cell(0, 0);

        public static void EachRuleCanBeTurnedOnAndOff()
        {
            var grid = new PathGrid(3, 2, new byte[] { 1, 0, 0, 0, 1, 1 });
            var goal = new Cell(2, 1);
            var search = new PathSearch();
            Equal(24, search.SetCutCorners(true).FindPath(grid, Corner, goal).Cost);
            Equal(false, search.SetReach(23).FindPath(grid, Corner, goal).Found);
            Equal(14, search.SetNearest(true).FindPath(grid, Corner, goal).Cost);
            Equal(true, search.SetReach(null).FindPath(grid, Corner, goal).Found);
            search.SetCutCorners(false).SetNearest(false);
            Equal(0, search.FindPath(grid, Corner, goal).Cells.Count);
            Equal(10, search.SetBlockedEnds(true).FindPath(grid, Corner, new Cell(1, 0)).Cost);
        }

        public static void ALargeBodyNeedsAWideGap()
        {
            var grid = new PathGrid(5, 2);
            var goal = new Cell(3, 0);
            PathSearch search = new PathSearch().SetSize(2);
            Equal(30, search.FindPath(grid, Corner, goal).Cost);
            grid[2, 1] = 0;
            Equal(false, search.FindPath(grid, Corner, goal).Found);
            Equal(30, search.SetSize(1).FindPath(grid, Corner, goal).Cost);
        }

        public static void SmoothingKeepsTheEndsAndTheCorners()
        {
            var grid = new PathGrid(3, 3, new byte[] { 1, 1, 1, 0, 0, 1, 0, 0, 1 });
            var search = new PathSearch();
            GridPath path = search.FindPath(grid, Corner, new Cell(2, 2));
            Same(new[] { Corner, new Cell(2, 0), new Cell(2, 2) },
                search.SmoothPath(grid, path.Cells, 0.5f));
            Equal(5, path.Cells.Count);
            Equal(0, search.SmoothPath(grid, new Cell[0]).Count);
            Throws<MigungException>(() => search.SmoothPath(grid, path.Cells, 0.6f));
            Throws<ArgumentOutOfRangeException>(() => search.SmoothPath(grid, path.Cells, float.NaN));
        }

        public static void AWalkerPassesAPoorGoal()
        {
            var field = new DistanceField();
            Cell[] goals = { Corner, new Cell(4, 0) };
            field.Fill(new PathSearch(), new PathGrid(5, 1), goals, new uint[] { 100, 7 });
            Equal(47u, field[Corner]);
            Equal(new Cell(4, 0), EndOfTheWay(field, Corner));
        }

        public static void OnlyTheDaringFleePastTheThreat()
        {
            var hall = new PathGrid(30, 2);
            var search = new PathSearch();
            var threat = new DistanceField();
            var flight = new DistanceField();
            threat.Fill(search, hall, new Cell(4, 0));
            flight.Flee(search, hall, threat);
            Equal(29, EndOfTheWay(flight, new Cell(2, 0)).X);
            flight.Flee(search, hall, threat, 101);
            True(EndOfTheWay(flight, new Cell(2, 0)).X < 4, "the timid stay");
            Throws<MigungException>(() => flight.Flee(search, hall, flight));
            Equal(0, flight.Width);
        }

        public static void BadRulesAreRefused()
        {
            var search = new PathSearch();
            Throws<MigungException>(() => search.SetSize(0));
            Throws<ArgumentOutOfRangeException>(() => search.SetReach(-1));
            Throws<ArgumentException>(() =>
                new DistanceField().Fill(search, new PathGrid(1, 1), new[] { Corner }, new uint[0]));
        }

        private static Cell EndOfTheWay(DistanceField field, Cell cell)
        {
            while (field.TryStep(cell, out Cell next))
                cell = next;
            return cell;
        }
    }
}
