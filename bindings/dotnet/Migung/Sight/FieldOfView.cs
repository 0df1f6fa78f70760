using System;
using System.Collections.Generic;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// The cells that are seen from one cell. A grid's blocked cells are opaque, and are seen
    /// themselves. If one open cell sees another, the other sees it. It is a snapshot, and filling
    /// it again makes no garbage. Threads may share it between fills.
    /// </summary>
    public sealed unsafe class FieldOfView : IDisposable
    {
        private readonly NativeHandle handle =
            new NativeHandle(Native.migung_view_new(), Native.migung_view_free);

        /// <summary>How many cells are seen.</summary>
        public int Count => Native.migung_view_count(handle);

        /// <summary>Whether a cell is seen. False off the map.</summary>
        public bool this[int x, int y] => Native.migung_view_at(handle, x, y) != 0;

        public bool this[Cell cell] => this[cell.X, cell.Y];

        /// <summary>
        /// Replaces the view. A cell is in range if dx² + dy² ≤ radius², and 0 is no limit. If the
        /// core refuses, the view sees what it did.
        /// </summary>
        public void Fill(PathGrid grid, Cell from, int radius = 0)
        {
            migung_error error;
            Check(Native.migung_view_fill(
                handle, NotNull(grid, nameof(grid)).Handle, from.X, from.Y, radius, &error), &error);
        }

        /// <summary>Refills a list of yours with each seen cell, the viewer's first.</summary>
        public void GetCells(List<Cell> cells)
        {
            NotNull(cells, nameof(cells)).Clear();
            using (handle.Borrow())
            {
                Cell* seen = Native.migung_view_cells(handle);
                int count = Count;
                for (int i = 0; i < count; i++)
                    cells.Add(seen[i]);
            }
        }

        public void Dispose() => handle.Dispose();
    }
}
