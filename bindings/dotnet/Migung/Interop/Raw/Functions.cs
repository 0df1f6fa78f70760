// Generated from migung.h by `make bindings`. Do not edit.

using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    internal static unsafe partial class Native
    {
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int migung_key_visitor(IntPtr argument0, byte* argument1, byte* argument2);

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void migung_warning_visitor(IntPtr argument0, migung_error* argument1);

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void migung_trace_visitor(IntPtr argument0, migung_trace_event* argument1);

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate int migung_fault_visitor(IntPtr argument0, migung_fault* argument1);

#if !MIGUNG_LINKED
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
        public static extern IntPtr migung_recipe_new_with(migung_allocator* allocator);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_recipe_copy(NativeHandle recipe);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_recipe_free(IntPtr recipe);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_recipe_swap(NativeHandle a, NativeHandle b);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_set(NativeHandle recipe, byte[] key, byte[] value, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_get(NativeHandle recipe, byte[] key, byte* buffer, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_visit(NativeHandle recipe, int which, migung_key_visitor visitor, IntPtr context);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_code(NativeHandle recipe, byte* buffer, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_set_code(NativeHandle recipe, byte[] code, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_validate(NativeHandle recipe, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_warnings(NativeHandle recipe, migung_warning_visitor visitor, IntPtr context);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_seed_parse(byte[] text, ulong* seed, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong migung_seed_from_text(byte[] text);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern ulong migung_seed_derive(ulong seed, ulong number);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_preset_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_preset* migung_preset_at(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_use_preset(NativeHandle recipe, byte[] name, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_generate(NativeHandle recipe, ulong seed, out IntPtr dungeon, migung_error* error);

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
        public static extern int migung_name_find(NativeHandle dungeon, byte[] text);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* migung_tiles(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte migung_tile_at(IntPtr floor, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_tile_traits* migung_tile_traits_of(byte tile);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_tile_kind_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_tile_traits* migung_tile_kind_at(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_tile_is_walkable(byte tile);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_terrain_count(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_terrain* migung_terrain_at(NativeHandle dungeon, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_terrain_find(NativeHandle dungeon, byte[] name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* migung_floor_terrain(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte migung_floor_terrain_at(IntPtr floor, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_door_kind_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_door_traits* migung_door_traits_of(int kind);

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
        public static extern int migung_room_on_tile(IntPtr floor, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_door_on_tile(IntPtr floor, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_marker_on_tile(IntPtr floor, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_room_door(IntPtr floor, int room, int nth);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_passage_door(IntPtr floor, int passage, int nth);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_marker* migung_floor_start(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_marker* migung_floor_exit(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* migung_floor_flow_name(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* migung_floor_flow_text(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_lock_count(IntPtr floor);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_lock* migung_lock_at(IntPtr floor, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_players_copy(NativeHandle dungeon, out IntPtr copy, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_recipe_keep_room(NativeHandle recipe, NativeHandle dungeon, int floor, int room, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_editable_copy(NativeHandle dungeon, out IntPtr copy, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_dungeon_set_tile(NativeHandle dungeon, int floor, int x, int y, byte tile, int terrain, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_new(int width, int height, byte* terrain, migung_allocator* allocator, out IntPtr grid, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_grid_free(IntPtr grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_width(NativeHandle grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_height(NativeHandle grid);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte migung_grid_at(NativeHandle grid, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_set(NativeHandle grid, int x, int y, byte terrain, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint migung_grid_blocked_directions(NativeHandle grid, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_grid_set_blocked_directions(NativeHandle grid, int x, int y, uint directions, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_search_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_search_new_with(migung_allocator* allocator);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_search_free(IntPtr search);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_moves(NativeHandle search, int moves, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_costs(NativeHandle search, int straight, int diagonal, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_method(NativeHandle search, int method, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_heuristic(NativeHandle search, int heuristic, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_size(NativeHandle search, int size, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_search_set_reach(NativeHandle search, long reach, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_search_set_nearest(NativeHandle search, int on);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_search_set_blocked_ends(NativeHandle search, int on);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_search_set_cut_corners(NativeHandle search, int on);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_find_path(NativeHandle search, NativeHandle grid, int from_x, int from_y, int to_x, int to_y, migung_path** path, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_search_set_trace(NativeHandle search, migung_trace_visitor visitor, IntPtr context);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_smooth_path(NativeHandle search, NativeHandle grid, Cell* cells, int cell_count, int radius, Cell* waypoints, int* waypoint_count, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_field_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_field_new_with(migung_allocator* allocator);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_field_free(IntPtr field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_field_fill(NativeHandle field, NativeHandle search, NativeHandle grid, Cell* goals, int goal_count, uint reach, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_field_fill_with_costs(NativeHandle field, NativeHandle search, NativeHandle grid, Cell* goals, uint* costs, int goal_count, uint reach, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_field_flee(NativeHandle field, NativeHandle search, NativeHandle grid, NativeHandle threat, int daring, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint migung_field_at(NativeHandle field, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint* migung_field_costs(NativeHandle field);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_field_step(NativeHandle field, Cell* cell);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_grid(NativeHandle dungeon, int floor, ulong keys, out IntPtr grid, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_grid_with_secrets(NativeHandle dungeon, int floor, ulong keys, out IntPtr grid, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_traveller_new(NativeHandle dungeon);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_traveller_free(IntPtr traveller);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_traveller_set_keys(NativeHandle traveller, int floor, ulong keys, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_traveller_set_small_keys(NativeHandle traveller, int floor, int count, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_traveller_set_secrets(NativeHandle traveller, int known);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_traveller_set_prop(NativeHandle traveller, int floor, int x, int y, int cost, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_traveller_grid(NativeHandle traveller, int floor, out IntPtr grid, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_find_route(NativeHandle traveller, NativeHandle search, Place* from, Place* to, migung_route** route, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_walk_through(NativeHandle traveller, NativeHandle search, migung_route** route, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_sight_grid(NativeHandle dungeon, int floor, out IntPtr grid, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_view_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_view_new_with(migung_allocator* allocator);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_view_free(IntPtr view);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_view_fill(NativeHandle view, NativeHandle grid, int x, int y, int radius, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_view_at(NativeHandle view, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_view_count(NativeHandle view);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern Cell* migung_view_cells(NativeHandle view);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_line_of_sight(NativeHandle grid, int from_x, int from_y, int to_x, int to_y, int radius, int* seen, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_line_of_fire(NativeHandle grid, int from_x, int from_y, int to_x, int to_y, Cell* cells, int capacity, int* count, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_autotile_at(IntPtr floor, int scheme, byte[] alike, int x, int y);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_autotile_fill(IntPtr floor, int scheme, byte[] alike, byte* values, UIntPtr length, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_blob_index(int mask);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_blob_mask(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_outlines(NativeHandle dungeon, int floor, int blocks, out IntPtr outlines, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_outlines_free(IntPtr outlines);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_outline_count(NativeHandle outlines);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_outline* migung_outline_at(NativeHandle outlines, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_floor_boxes(NativeHandle dungeon, int floor, int blocks, out IntPtr boxes, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_boxes_free(IntPtr boxes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_box_count(NativeHandle boxes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_box* migung_box_at(NativeHandle boxes, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_mesh_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_mesh_new_with(migung_allocator* allocator);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_mesh_free(IntPtr mesh);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_set_size(NativeHandle mesh, float tile_length, float wall_height, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_set_flags(NativeHandle mesh, uint flags, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern float migung_mesh_floor_spacing(NativeHandle mesh);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_build(NativeHandle mesh, NativeHandle dungeon, int floor, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_mesh_part_count(NativeHandle mesh);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_mesh_part* migung_mesh_part_at(NativeHandle mesh, int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_world_point(NativeHandle mesh, int floor, float x, float y, migung_vector* point);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_world_locate(NativeHandle mesh, NativeHandle dungeon, migung_vector* point, Place* place);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_world_room(NativeHandle mesh, int floor, migung_room* room, migung_placement* placement);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_world_door(NativeHandle mesh, int floor, migung_door* door, migung_placement* placement);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_world_marker(NativeHandle mesh, int floor, migung_marker* marker, migung_placement* placement);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_check(NativeHandle dungeon, migung_fault_visitor visitor, IntPtr context, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_metric_count();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern migung_metric* migung_metric_at(int index);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_metric_find(byte[] name);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_measure(NativeHandle dungeon, int* values, int count, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr migung_builder_new(NativeHandle recipe, ulong seed);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void migung_builder_free(IntPtr builder);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_name(NativeHandle builder, byte[] text, int* name, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_add_floor(NativeHandle builder, byte* tiles, UIntPtr length, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_set_terrain(NativeHandle builder, byte* terrain, UIntPtr length, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_set_flow(NativeHandle builder, byte[] name, byte[] text, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_add_node(NativeHandle builder, migung_node* node, UIntPtr size, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_add_room(NativeHandle builder, migung_room* room, UIntPtr size, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_add_door(NativeHandle builder, migung_door* door, UIntPtr size, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_add_marker(NativeHandle builder, migung_marker* marker, UIntPtr size, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_add_lock(NativeHandle builder, migung_lock* @lock, UIntPtr size, migung_error* error);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int migung_builder_finish(NativeHandle builder, out IntPtr dungeon, migung_error* error);
#endif
    }
}
