using System;
using System.Collections.Generic;
using System.Linq;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class PathTests
    {
        private static readonly Cell Corner = new Cell(0, 0);

        public static void PathsFollowTheRulesAndTheEdits()
        {
            var grid = new PathGrid(3, 2);
            var search = new PathSearch();
            var goal = new Cell(2, 0);
            Same(new[] { Corner, new Cell(1, 0), goal }, search.FindPath(grid, Corner, goal).Cells);
            Same(new[] { goal }, search.FindPath(grid, goal, goal).Cells);
            grid[1, 0] = 9;
            Equal(9, (int)grid[1, 0]);
            Equal(28, search.FindPath(grid, Corner, goal).Cost);
            Equal(6, search.SetCosts(2, 3).FindPath(grid, Corner, goal).Cost);
            search.SetMoves(4).SetHeuristic(Heuristic.Manhattan);
            Equal(8, search.FindPath(grid, Corner, goal).Cost);
            Throws<MigungException>(
                () => search.SetMethod(SearchMethod.JumpPoint).FindPath(grid, Corner, goal));
        }

        public static void NoPathIsNoErrorButOffTheMapIs()
        {
            var grid = new PathGrid(2, 2, new byte[] { 1, 0, 0, 1 });
            var search = new PathSearch();
            GridPath path = search.FindPath(grid, Corner, new Cell(1, 1));
            True(!path.Found && path.Cells.Count == 0, "no corner is cut");
            Throws<MigungException>(() => search.FindPath(grid, Corner, new Cell(2, 0)));
            Throws<MigungException>(() => grid[2, 0] = 1);
            Throws<MigungException>(() => search.SetMoves(6));
            Throws<MigungException>(() => new PathGrid(0, 0, new byte[0]));
            Throws<ArgumentException>(() => new PathGrid(3, 3, new byte[8]));
            Throws<ArgumentNullException>(() => search.FindPath(null, Corner, Corner));
        }

        public static void EveryKindOfQueryAgrees()
        {
            Floor floor = Generate("preset=crypt").Floors[0];
            Cell start = floor.Start.Cell;
            Cell exit = floor.Exit.Cell;
            PathGrid grid = floor.CreateGrid();
            var search = new PathSearch();
            GridPath path = search.FindPath(grid, start, exit);

            var cells = new List<Cell> { Corner };
            long cost;
            True(search.TryFindPath(grid, start, exit, cells, out cost), "there is a path");
            Same(path.Cells, cells);
            Equal(path.Cost, cost);

            IReadOnlyList<TraceEvent> trace;
            GridPath traced = search.SetMethod(SearchMethod.AStar).TracePath(grid, start, exit, out trace);
            Equal(path.Cost, traced.Cost);
            Equal(traced.Expanded, trace.Count(step => step.Closed));
            True(trace.All(step => step.F == step.G + step.H), "f is g + h");
            Equal(exit, trace.Last().Cell);

            Throws<MigungException>(() => search.TracePath(grid, start, new Cell(-1, 0), out trace));
            Equal(path.Cost, search.FindPath(grid, start, exit).Cost);
        }

        public static void AFieldLeadsToTheNearestGoal()
        {
            var grid = new PathGrid(7, 1);
            var field = new DistanceField();
            field.Fill(new PathSearch(), grid, new[] { Corner, new Cell(6, 0) }, 20);
            var costs = new uint[field.Width * field.Height];
            field.CopyTo(costs);
            Same(new uint[] { 0, 10, 20, DistanceField.Unreached, 20, 10, 0 }, costs);
            Throws<ArgumentException>(() => field.CopyTo(new uint[6]));

            Cell next;
            True(field.TryStep(new Cell(4, 0), out next) && next == new Cell(5, 0), "it steps east");
            True(!field.TryStep(Corner, out next), "a goal is the end");

            field.Fill(new PathSearch(), grid, Corner);
            Equal(60U, field[6, 0]);
            Throws<MigungException>(() => field.Fill(new PathSearch(), grid, new Cell(9, 9)));
            Equal(0, field.Width);
            Equal(DistanceField.Unreached, field[0, 0]);
        }

        public static void RoutesUseSecretDoorsOnlyWhenAsked()
        {
            Dungeon dungeon = Generate("edition=2&corridors.loops=1&doors.secret_share=1");
            Floor floor = dungeon.Floors[0];
            Door door = floor.Doors.First(each => each.Kind == DoorKind.Secret);
            True(door.Kind.GetTraits().IsHidden, "it is hidden");
            var doorway = new Place(0, door.Bounds.X, door.Bounds.Y);
            var cell = new Cell(doorway.X, doorway.Y);

            var search = new PathSearch();
            True(!search.FindPath(floor.CreateGrid(), floor.Start.Cell, cell).Found, "it is wall");
            True(search.FindPath(floor.CreateGridWithSecrets(), floor.Start.Cell, cell).Found, "it opens");

            var traveller = new Traveller(dungeon);
            True(!traveller.FindRoute(search, floor.Start.Place, doorway).Found, "none is known at first");
            foreach (bool known in new[] { true, false })
            {
                traveller.SetSecrets(known);
                Equal(known, traveller.FindRoute(search, floor.Start.Place, doorway).Found);
                True(traveller.WalkThrough(search).Found, "the floor can be won");
            }
        }

        public static void AFloorStartsUnderTheStairsAbove()
        {
            Recipe recipe = Recipe.FromCode("edition=2&floors.continues=true");
            Cell stairs = recipe.Generate(7).Floors[0].Exit.Cell;
            Floor below = recipe.Set("floors.first", 2).Set("floors.entry", stairs).Generate(7).Floors[0];
            Equal(stairs, below.Start.Cell);
            Equal(TileKind.StairsUp, below[stairs]);
        }

        public static void RoutesNeedTheirKeys()
        {
            Dungeon dungeon = Generate(ThreeLockedFloors);
            var traveller = new Traveller(dungeon);
            var search = new PathSearch();
            Floor top = dungeon.Floors[0];
            Place exit = dungeon.Floors[2].Exit.Place;
            True(!search.FindPath(top.CreateGrid(0), top.Start.Cell, top.Exit.Cell).Found, "it is shut");
            True(!traveller.FindRoute(search, top.Start.Place, exit).Found, "the way is locked");

            Route tour = traveller.WalkThrough(search);
            foreach (Floor floor in dungeon.Floors)
            {
                Marker key = floor.Markers.Single(marker => marker.Kind == "key");
                True(tour.Places.Contains(key.Place), "the walk-through fetches the key");
                traveller.SetKeys(floor.Index, 1UL << key.Lock.Value);
            }
            Route direct = traveller.FindRoute(search, top.Start.Place, exit);
            Equal(exit, direct.Places.Last());
            Equal(dungeon.Floors.Sum(
                floor => search.FindPath(floor.CreateGrid(), floor.Start.Cell, floor.Exit.Cell).Cost),
                direct.Cost);
            Throws<MigungException>(() => traveller.SetKeys(3, 1));
        }
    }
}
