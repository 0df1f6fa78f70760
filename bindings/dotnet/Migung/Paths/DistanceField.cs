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

        public const int DefaultDaring = Native.MIGUNG_DEFAULT_DARING;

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
            Conclude(grid, status, &error);
        }

        /// <summary>Likewise, for one goal.</summary>
        public void Fill(PathSearch search, PathGrid grid, Cell goal, uint reach = Unreached) =>
            Fill(search, grid, new ReadOnlySpan<Cell>(&goal, 1), reach);

        /// <summary>
        /// Likewise, where ending at each goal has a cost of its own, so that a walker passes a poor
        /// goal for a better one.
        /// </summary>
        public void Fill(PathSearch search, PathGrid grid, ReadOnlySpan<Cell> goals,
            ReadOnlySpan<uint> startingCosts, uint reach = Unreached)
        {
            if (startingCosts.Length != goals.Length)
                throw new ArgumentException("Each goal needs one cost.", nameof(startingCosts));
            migung_error error;
            int status;
            fixed (Cell* cells = &MemoryMarshal.GetReference(goals))
            fixed (uint* costs = &MemoryMarshal.GetReference(startingCosts))
            {
                status = Native.migung_field_fill_with_costs(
                    handle, NotNull(search, nameof(search)).Handle,
                    NotNull(grid, nameof(grid)).Handle, cells, costs, goals.Length, reach, &error);
            }
            Conclude(grid, status, &error);
        }

        /// <summary>
        /// Fills the field so that its steps lead away from the goals of another, over the cells that
        /// it reached. The higher the daring, from 101 to 1000, the sooner a walker leaves a corner.
        /// </summary>
        public void Flee(
            PathSearch search, PathGrid grid, DistanceField threat, int daring = DefaultDaring)
        {
            migung_error error;
            int status = Native.migung_field_flee(handle, NotNull(search, nameof(search)).Handle,
                NotNull(grid, nameof(grid)).Handle, NotNull(threat, nameof(threat)).handle,
                daring, &error);
            Conclude(grid, status, &error);
        }

        /// <summary>One step along a cheapest way. False at its end or an unreached cell.</summary>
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

        private void Conclude(PathGrid grid, int status, migung_error* error)
        {
            Width = status == 0 ? grid.Width : 0;
            Height = status == 0 ? grid.Height : 0;
            Check(status, error);
        }
    }
}
