using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    // Autotiles, outlines and meshes.
    internal static unsafe partial class Native
    {
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_autotile_at(
            IntPtr floor, AutotileScheme scheme, byte[] alike, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_autotile_fill(
            IntPtr floor, AutotileScheme scheme, byte[] alike, byte* values, UIntPtr length,
            migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_blob_index(int mask);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_blob_mask(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_outlines(
            NativeHandle dungeon, int floor, Blocks blocks, out IntPtr outlines,
            migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_outlines_free(IntPtr outlines);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_outline_count(NativeHandle outlines);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_outline* migung_outline_at(NativeHandle outlines, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_mesh_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_mesh_free(IntPtr mesh);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_set_size(
            NativeHandle mesh, float tileLength, float wallHeight, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_set_flags(
            NativeHandle mesh, uint flags, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float migung_mesh_floor_spacing(NativeHandle mesh);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_build(
            NativeHandle mesh, NativeHandle dungeon, int floor, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_part_count(NativeHandle mesh);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_mesh_part* migung_mesh_part_at(NativeHandle mesh, int index);
    }
}
