using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    // The functions of migung.h, under their C names: first those for recipes and dungeons.
    internal static unsafe partial class Native
    {
        public const int None = -1;

        private const string Library = "migung";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int KeyVisitor(IntPtr context, byte* key, byte* value);

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int FaultVisitor(IntPtr context, migung_fault* fault);

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void WarningVisitor(IntPtr context, migung_error* warning);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* migung_version();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_option_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_option* migung_option_at(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_option_pattern_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_option* migung_option_pattern_at(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_recipe_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_recipe_copy(IntPtr recipe);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_recipe_free(IntPtr recipe);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_set(
            NativeHandle recipe, byte[] key, byte[] value, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_get(
            NativeHandle recipe, byte[] key, byte* buffer, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_visit(
            NativeHandle recipe, int which, KeyVisitor visitor, IntPtr context);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_code(
            NativeHandle recipe, byte* buffer, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_set_code(
            NativeHandle recipe, byte[] code, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_validate(NativeHandle recipe, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_warnings(
            NativeHandle recipe, WarningVisitor visitor, IntPtr context);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_seed_parse(byte[] text, ulong* seed, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_preset_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_preset* migung_preset_at(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_use_preset(
            NativeHandle recipe, byte[] name, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_generate(
            NativeHandle recipe, ulong seed, out IntPtr dungeon, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_dungeon_free(IntPtr dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_dungeon_width(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_dungeon_height(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong migung_dungeon_seed(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_dungeon_recipe(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong migung_dungeon_hash(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_count(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_floor_at(NativeHandle dungeon, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_name_count(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* migung_name_at(NativeHandle dungeon, int name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* migung_tiles(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_tile_is_walkable(byte tile);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_node_count(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_node* migung_node_at(IntPtr floor, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_room_count(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_room* migung_room_at(IntPtr floor, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_door_count(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_door* migung_door_at(IntPtr floor, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_passage_count(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_passage* migung_passage_at(IntPtr floor, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_marker_count(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_marker* migung_marker_at(IntPtr floor, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_room_door(IntPtr floor, int room, int nth);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_passage_door(IntPtr floor, int passage, int nth);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_marker* migung_floor_start(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_marker* migung_floor_exit(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_check(
            NativeHandle dungeon, FaultVisitor visitor, IntPtr context, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_metric_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_metric* migung_metric_at(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_measure(
            NativeHandle dungeon, int* values, int count, migung_error* error);
    }
}
