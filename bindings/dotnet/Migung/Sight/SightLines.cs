using System;
using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>Lines across a grid, which always agree with a <see cref="FieldOfView"/>.</summary>
    public static unsafe class SightLines
    {
        /// <summary>Whether a view from one cell has the other. A radius of 0 is no limit.</summary>
        public static bool HasLineOfSight(this PathGrid grid, Cell from, Cell to, int radius = 0)
        {
            int seen;
            migung_error error;
            Check(Native.migung_line_of_sight(NotNull(grid, nameof(grid)).Handle,
                from.X, from.Y, to.X, to.Y, radius, &seen, &error), &error);
            return seen != 0;
        }

        /// <summary>
        /// The cells that a shot crosses, from the first up to the target or to the blocked cell that
        /// stops it. It ends at the target exactly when that is seen.
        /// </summary>
        public static IReadOnlyList<Cell> GetLineOfFire(this PathGrid grid, Cell from, Cell to)
        {
            // At most 64 KiB, since a side is at most 8192.
            int capacity = Math.Max(NotNull(grid, nameof(grid)).Width, grid.Height);
            Cell* cells = stackalloc Cell[capacity];
            int count;
            migung_error error;
            Check(Native.migung_line_of_fire(
                grid.Handle, from.X, from.Y, to.X, to.Y, cells, capacity, &count, &error), &error);
            return ToArray<Cell>(cells, count);
        }
    }
}
