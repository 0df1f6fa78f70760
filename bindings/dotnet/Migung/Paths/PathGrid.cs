using System;
using System.Runtime.InteropServices;
using Migung.Interop;
using static Migung.Interop.Marshalling;

namespace Migung
{
    /// <summary>
    /// Cells to find paths over. Each has a terrain cost, by which a step into it is multiplied: 0
    /// is blocked and 1 is plain ground. Threads may share a grid while none changes it.
    /// </summary>
    public sealed unsafe class PathGrid : IDisposable
    {
        private readonly NativeHandle handle;

        /// <summary>Brings a traveller's grid up to date. Null for any other.</summary>
        private readonly Action refresh;

        /// <summary>Plain ground, with sides from 1 to 8192.</summary>
        public PathGrid(int width, int height) : this(Create(width, height, null))
        {
        }

        /// <summary>Copies width × height costs, row after row.</summary>
        public PathGrid(int width, int height, ReadOnlySpan<byte> terrain)
            : this(CreateFrom(width, height, terrain))
        {
        }

        internal PathGrid(IntPtr pointer)
            : this(new NativeHandle(pointer, Native.migung_grid_free), null)
        {
        }

        internal PathGrid(NativeHandle handle, Action refresh)
        {
            this.handle = handle;
            this.refresh = refresh;
            Width = Native.migung_grid_width(handle);
            Height = Native.migung_grid_height(handle);
        }

        public int Width { get; }
        public int Height { get; }

        internal NativeHandle Handle
        {
            get
            {
                refresh?.Invoke();
                return handle;
            }
        }

        private NativeHandle Writable => refresh == null
            ? handle
            : throw new InvalidOperationException("This grid is a traveller's; use their SetProp.");

        /// <summary>A cell's cost, which reads as 0 off the map. Setting takes constant time.</summary>
        public byte this[int x, int y]
        {
            get => Native.migung_grid_at(Handle, x, y);
            set
            {
                migung_error error;
                Check(Native.migung_grid_set(Writable, x, y, value, &error), &error);
            }
        }

        public byte this[Cell cell]
        {
            get => this[cell.X, cell.Y];
            set => this[cell.X, cell.Y] = value;
        }

        /// <summary>The directions in which no step may leave a cell; none off the map.</summary>
        public GridDirections GetBlockedDirections(Cell cell) =>
            (GridDirections)Native.migung_grid_blocked_directions(Handle, cell.X, cell.Y);

        /// <summary>
        /// Replaces them, for a ledge or a thin wall. A diagonal step needs both ways round its corner.
        /// </summary>
        public void SetBlockedDirections(Cell cell, GridDirections directions)
        {
            migung_error error;
            Check(Native.migung_grid_set_blocked_directions(
                Writable, cell.X, cell.Y, (uint)directions, &error), &error);
        }

        public void Dispose() => handle.Dispose();

        private static IntPtr CreateFrom(int width, int height, ReadOnlySpan<byte> terrain)
        {
            if (terrain.Length != (long)width * height)
            {
                throw new ArgumentException(
                    $"{terrain.Length} costs do not fill a {width} x {height} grid.", nameof(terrain));
            }
            fixed (byte* costs = &MemoryMarshal.GetReference(terrain))
                return Create(width, height, costs);
        }

        private static IntPtr Create(int width, int height, byte* terrain)
        {
            migung_error error;
            Check(Native.migung_grid_new(
                width, height, terrain, null, out IntPtr grid, &error), &error);
            return grid;
        }
    }
}
