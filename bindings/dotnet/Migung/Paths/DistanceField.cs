using System;
using System.Runtime.InteropServices;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// The cost from every cell to its nearest goal, so that any number of monsters share one
    /// search. It is a snapshot, and does not need the grid. Threads may share it between fills.
    /// </summary>
    public sealed unsafe class DistanceField : IDisposable
    {
        /// <summary>The cost of a cell that is blocked, cut off, too far or off the map.</summary>
        public const uint Unreached = uint.MaxValue;

        private readonly NativeHandle handle =
            new NativeHandle(Native.migung_field_new(), Native.migung_field_free);

        /// <summary>That of the grid that it was filled from; 0 while it is empty.</summary>
        public int Width { get; private set; }

        /// <summary>That of the grid that it was filled from; 0 while it is empty.</summary>
        public int Height { get; private set; }

        public uint this[int x, int y] => Native.migung_field_at(handle, x, y);

        public uint this[Cell cell] => this[cell.X, cell.Y];

        /// <summary>
        /// Fills the field by the search's moves and costs. Cells that cost more than <c>reach</c>
        /// stay unreached. If the core refuses, the field is left empty.
        /// </summary>
        public void Fill(
            PathSearch search, PathGrid grid, ReadOnlySpan<Cell> goals, uint reach = Unreached)
        {
            migung_error error;
            int status;
            fixed (Cell* cells = &MemoryMarshal.GetReference(goals))
            {
                status = Native.migung_field_fill(handle, NotNull(search, nameof(search)).Handle,
                    NotNull(grid, nameof(grid)).Handle, cells, goals.Length, reach, &error);
            }
            Width = status == 0 ? grid.Width : 0;
            Height = status == 0 ? grid.Height : 0;
            Check(status, &error);
        }

        /// <summary>Likewise, for one goal.</summary>
        public void Fill(PathSearch search, PathGrid grid, Cell goal, uint reach = Unreached) =>
            Fill(search, grid, new ReadOnlySpan<Cell>(&goal, 1), reach);

        /// <summary>One step along a cheapest way. False at a goal or an unreached cell.</summary>
        public bool TryStep(Cell from, out Cell next)
        {
            bool moved = Native.migung_field_step(handle, &from) != 0;
            next = from;
            return moved;
        }

        /// <summary>Copies all Width × Height costs, row after row.</summary>
        public void CopyTo(Span<uint> costs)
        {
            using (handle.Borrow())
                new ReadOnlySpan<uint>(Native.migung_field_costs(handle), Width * Height).CopyTo(costs);
        }

        public void Dispose() => handle.Dispose();
    }
}
