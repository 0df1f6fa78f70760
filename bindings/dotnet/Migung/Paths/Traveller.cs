using System;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// One who finds routes by the stairs, and through no door whose key they lack. They keep the
    /// dungeon's memory alive until they are disposed too. Keep one for each thread.
    /// </summary>
    public sealed unsafe class Traveller : IDisposable
    {
        public const ulong AllKeys = ulong.MaxValue;

        private readonly NativeHandle handle;

        /// <summary>One who holds no key and knows no secret door.</summary>
        public Traveller(Dungeon dungeon)
        {
            Dungeon = NotNull(dungeon, nameof(dungeon));
            using (dungeon.Handle.Borrow())
            {
                handle = new NativeHandle(Native.migung_traveller_new(dungeon.Handle),
                    Native.migung_traveller_free, dungeon.Handle);
            }
        }

        public Dungeon Dungeon { get; }

        /// <summary>Replaces the keys that are held for one floor. Bit 0 opens lock 0.</summary>
        public void SetKeys(int floor, ulong keys)
        {
            migung_error error;
            Check(Native.migung_traveller_set_keys(handle, floor, keys, &error), &error);
        }

        /// <summary>
        /// Replaces the number of small keys that are held for one floor. A route may pass that many
        /// small locks besides those that <see cref="SetKeys"/> opens, and does not use them up.
        /// </summary>
        public void SetSmallKeys(int floor, int count)
        {
            migung_error error;
            Check(Native.migung_traveller_set_small_keys(handle, floor, count, &error), &error);
        }

        /// <summary>Whether routes and the walk-through may use every secret door.</summary>
        public void SetSecrets(bool known) =>
            Native.migung_traveller_set_secrets(handle, known ? 1 : 0);

        /// <summary>
        /// Puts something of the game's own on a tile. A cost of 0 blocks it, and any other replaces
        /// that of its ground. A prop opens no wall or door, and outlasts changes of keys and tiles.
        /// </summary>
        public void SetProp(Place place, byte cost) => ReplaceProp(place, cost);

        public void RemoveProp(Place place) => ReplaceProp(place, Native.MIGUNG_NONE);

        /// <summary>
        /// A floor as they find it, for paths and fields. It follows their keys, secrets and props,
        /// and the dungeon's edits, and cannot be set. Use it on their thread, and dispose it too.
        /// </summary>
        public PathGrid CreateGrid(int floor)
        {
            using (handle.Borrow())
            {
                // The core keeps each floor's grid in one place for as long as the traveller lives.
                var borrowed = new NativeHandle(CurrentGrid(floor), _ => { }, handle);
                return new PathGrid(borrowed, () => CurrentGrid(floor));
            }
        }

        /// <summary>The way between two places, by the search's rules of movement.</summary>
        public Route FindRoute(PathSearch search, Place from, Place to)
        {
            migung_route* route;
            migung_error error;
            using (handle.Borrow())
            {
                Check(Native.migung_find_route(handle, NotNull(search, nameof(search)).Handle,
                    &from, &to, &route, &error), &error);
                return new Route(route);
            }
        }

        /// <summary>
        /// The way from the first start to the last exit that fetches every key, the nearest first.
        /// On a floor with a flow, it fetches those that it can, and covers little ground twice.
        /// The traveller's own keys are neither used nor changed.
        /// </summary>
        public Route WalkThrough(PathSearch search)
        {
            migung_route* route;
            migung_error error;
            using (handle.Borrow())
            {
                Check(Native.migung_walk_through(
                    handle, NotNull(search, nameof(search)).Handle, &route, &error), &error);
                return new Route(route);
            }
        }

        public void Dispose() => handle.Dispose();

        private void ReplaceProp(Place place, int cost)
        {
            migung_error error;
            Check(Native.migung_traveller_set_prop(
                handle, place.Floor, place.X, place.Y, cost, &error), &error);
        }

        private IntPtr CurrentGrid(int floor)
        {
            migung_error error;
            Check(Native.migung_traveller_grid(handle, floor, out IntPtr grid, &error), &error);
            return grid;
        }
    }
}
