using System;
using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// A finished dungeon, from <see cref="Recipe.Generate"/>. Unless it is an editable copy, it
    /// never changes, so threads may share it. What has been read from it is a managed copy, and
    /// outlives it.
    /// </summary>
    public sealed unsafe class Dungeon : IDisposable
    {
        private readonly IReadOnlyList<string> names;

        internal Dungeon(IntPtr pointer)
        {
            Handle = new NativeHandle(pointer, Native.migung_dungeon_free);
            using (Handle.Borrow())
            {
                Width = Native.migung_dungeon_width(Handle);
                Height = Native.migung_dungeon_height(Handle);
                Seed = Native.migung_dungeon_seed(Handle);
                names = ToList(Native.migung_name_count(Handle),
                    i => FromUtf8(Native.migung_name_at(Handle, i)));
                TerrainKinds = ToList(Native.migung_terrain_count(Handle),
                    i => new TerrainKind(i, Native.migung_terrain_at(Handle, i)));
                Floors = ToList(Native.migung_floor_count(Handle), i => new Floor(this, i));
            }
        }

        public int Width { get; }
        public int Height { get; }
        public ulong Seed { get; }

        /// <summary>From the top down.</summary>
        public IReadOnlyList<Floor> Floors { get; }

        /// <summary>Kind 0 stands for no terrain, and the rest are in order of name.</summary>
        public IReadOnlyList<TerrainKind> TerrainKinds { get; }

        internal NativeHandle Handle { get; }

        /// <summary>A fingerprint of the floors. Format it with "x16" to match the JSON.</summary>
        public ulong ComputeHash() => Native.migung_dungeon_hash(Handle);

        /// <summary>A copy of the recipe that made it.</summary>
        public Recipe CopyRecipe()
        {
            using (Handle.Borrow())
            using (NativeHandle recipe = NativeHandle.Unowned(Native.migung_dungeon_recipe(Handle)))
                return new Recipe(Native.migung_recipe_copy(recipe));
        }

        /// <summary>
        /// A dungeon that is safe to show to players: no secret door or what lies behind it, no lock,
        /// role, prefab or flow, and no markers but starts and exits. It does not pass
        /// <see cref="Check"/>. Its recipe and seed still make the whole dungeon. Dispose it too.
        /// </summary>
        public Dungeon CreatePlayersCopy()
        {
            migung_error error;
            Marshalling.Check(Native.migung_players_copy(Handle, out IntPtr copy, &error), &error);
            return new Dungeon(copy);
        }

        /// <summary>
        /// An independent copy whose floors take <see cref="Floor.SetTile"/>. Its recipe and seed still
        /// make the dungeon without the edits. Dispose it too.
        /// </summary>
        public Dungeon CreateEditableCopy()
        {
            migung_error error;
            Marshalling.Check(Native.migung_editable_copy(Handle, out IntPtr copy, &error), &error);
            return new Dungeon(copy);
        }

        /// <summary>Tests every guarantee against the tiles. A sound dungeon has no faults.</summary>
        public IReadOnlyList<Fault> Check()
        {
            using (var faults = new Collector<Fault>())
            {
                migung_error error;
                int status = Native.migung_check(Handle, Visitors.Faults, faults.Context, &error);
                if (status != (int)MigungStatus.Unsound)
                    Marshalling.Check(status, &error);
                return faults.Finish();
            }
        }

        /// <summary>Each of <see cref="Metric.All"/> by its name. A share is from 0 to 1.</summary>
        public IReadOnlyDictionary<string, double> Measure()
        {
            IReadOnlyList<Metric> metrics = Metric.All;
            int* values = stackalloc int[metrics.Count];
            migung_error error;
            Marshalling.Check(Native.migung_measure(Handle, values, metrics.Count, &error), &error);

            var measured = new Dictionary<string, double>();
            for (int i = 0; i < metrics.Count; i++)
                measured.Add(metrics[i].Name, (double)values[i] / metrics[i].Scale);
            return measured;
        }

        public void Dispose() => Handle.Dispose();

        internal TerrainKind TerrainOf(int kind) => kind == 0 ? null : TerrainKinds[kind];

        internal string NameOf(int name) => name == Native.MIGUNG_NONE ? null : names[name];
    }
}
