using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    // Grids, paths, distance fields and routes.
    internal static unsafe partial class Native
    {
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void TraceVisitor(IntPtr context, migung_trace_event* step);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_new(
            int width, int height, byte* terrain, IntPtr allocator, out IntPtr grid,
            migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_grid_free(IntPtr grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_width(NativeHandle grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_height(NativeHandle grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte migung_grid_at(NativeHandle grid, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_set(
            NativeHandle grid, int x, int y, byte terrain, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_search_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_search_free(IntPtr search);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_moves(
            NativeHandle search, int moves, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_costs(
            NativeHandle search, int straight, int diagonal, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_method(
            NativeHandle search, SearchMethod method, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_heuristic(
            NativeHandle search, Heuristic heuristic, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_find_path(
            NativeHandle search, NativeHandle grid, int fromX, int fromY, int toX, int toY,
            migung_path** path, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_search_set_trace(
            NativeHandle search, TraceVisitor visitor, IntPtr context);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_field_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_field_free(IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_field_fill(
            NativeHandle field, NativeHandle search, NativeHandle grid, Cell* goals, int goalCount,
            uint reach, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint migung_field_at(NativeHandle field, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint* migung_field_costs(NativeHandle field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_field_step(NativeHandle field, Cell* cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_grid(
            NativeHandle dungeon, int floor, ulong keys, out IntPtr grid, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_traveller_new(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_traveller_free(IntPtr traveller);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_traveller_set_keys(
            NativeHandle traveller, int floor, ulong keys, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_find_route(
            NativeHandle traveller, NativeHandle search, Place* from, Place* to,
            migung_route** route, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_walk_through(
            NativeHandle traveller, NativeHandle search, migung_route** route, migung_error* error);
    }
}
