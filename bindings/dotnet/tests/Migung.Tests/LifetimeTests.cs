using System;
using System.Diagnostics;
using System.Linq;
using System.Threading.Tasks;
using static Migung.Tests.Support;

namespace Migung.Tests
{
    internal static class LifetimeTests
    {
        public static void ASpanOutlivesItsDungeon()
        {
            Dungeon disposed = Generate("");
            TileKind[] expected = disposed.Floors[0].Tiles.ToArray();
            ReadOnlySpan<TileKind> ofDisposed = disposed.Floors[0].Tiles;
            ReadOnlySpan<TileKind> ofCollected = Generate("").Floors[0].Tiles;
            disposed.Dispose();
            ReuseFreedMemory();
            Same(expected, ofDisposed.ToArray());
            Same(expected, ofCollected.ToArray());
        }

        public static void ATravellerKeepsTheDungeonAlive()
        {
            Dungeon dungeon = Generate(ThreeLockedFloors);
            var traveller = new Traveller(dungeon);
            dungeon.Dispose();
            dungeon.Dispose();
            ReuseFreedMemory();
            Same(new Traveller(Generate(ThreeLockedFloors)).WalkThrough(new PathSearch()).Places,
                traveller.WalkThrough(new PathSearch()).Places);
            Throws<ObjectDisposedException>(() => dungeon.Floors[0].Rooms.ToArray());
        }

        public static void WhatIsDisposedThrows()
        {
            var recipe = new Recipe();
            Dungeon dungeon = recipe.Generate(1);
            PathGrid grid = dungeon.Floors[0].CreateGrid();
            var layout = new WorldLayout(dungeon, WorldAxes.Godot);
            recipe.Dispose();
            dungeon.Dispose();
            grid.Dispose();
            Throws<ObjectDisposedException>(() => recipe.Generate(1));
            Throws<ObjectDisposedException>(() => recipe.Copy());
            Throws<ObjectDisposedException>(() => dungeon.Floors[0].ToText());
            Throws<ObjectDisposedException>(() => dungeon.Check());
            Throws<ObjectDisposedException>(() => new Traveller(dungeon));
            Throws<ObjectDisposedException>(() => layout.BuildMesh(0));
            Throws<ObjectDisposedException>(
                () => new PathSearch().FindPath(grid, new Cell(0, 0), new Cell(1, 1)));
        }

        public static void ThreadsShareARecipeWhileTheCollectorRuns()
        {
            Recipe recipe = Recipe.FromPreset("crypt");
            string expected = recipe.Generate(3).Floors[0].ToText();
            Parallel.For(0, 200, i =>
            {
                Floor floor = recipe.Generate(3).Floors[0];
                if (i % 10 == 0)
                    GC.Collect();
                Equal(expected, floor.ToText());
            });
        }

        public static void ForgottenHandlesAreFreed()
        {
            // Each grid holds more than a megabyte, so a leak would pass the bound three times over.
            long before = Process.GetCurrentProcess().WorkingSet64;
            for (int i = 0; i < 300; i++)
            {
                Equal(1024, new PathGrid(1024, 1024).Width);
                if (i % 5 == 0)
                    Collect();
            }
            long growth = Process.GetCurrentProcess().WorkingSet64 - before;
            True(before > 0 && growth < 100 << 20, $"a growth of {growth} bytes is small");
        }

        private static void Collect()
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }

        private static void ReuseFreedMemory()
        {
            Collect();
            for (ulong seed = 100; seed < 120; seed++)
                Generate(seed % 2 == 0 ? "" : ThreeLockedFloors, seed);
        }
    }
}
