// Generated from migung.h by `make bindings`. Do not edit.

#if MIGUNG_LINKED
using System;
using System.Runtime.InteropServices;

namespace Migung.Interop
{
    internal static unsafe partial class Native
    {
        public static byte* migung_version()
        {
            if (IsInProgram)
                return InProgram.migung_version();
            else
                return InLibrary.migung_version();
        }

        public static int migung_option_count()
        {
            if (IsInProgram)
                return InProgram.migung_option_count();
            else
                return InLibrary.migung_option_count();
        }

        public static migung_option* migung_option_at(int index)
        {
            if (IsInProgram)
                return InProgram.migung_option_at(index);
            else
                return InLibrary.migung_option_at(index);
        }

        public static int migung_option_pattern_count()
        {
            if (IsInProgram)
                return InProgram.migung_option_pattern_count();
            else
                return InLibrary.migung_option_pattern_count();
        }

        public static migung_option* migung_option_pattern_at(int index)
        {
            if (IsInProgram)
                return InProgram.migung_option_pattern_at(index);
            else
                return InLibrary.migung_option_pattern_at(index);
        }

        public static IntPtr migung_recipe_new()
        {
            if (IsInProgram)
                return InProgram.migung_recipe_new();
            else
                return InLibrary.migung_recipe_new();
        }

        public static IntPtr migung_recipe_new_with(migung_allocator* allocator)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_new_with(allocator);
            else
                return InLibrary.migung_recipe_new_with(allocator);
        }

        public static IntPtr migung_recipe_copy(NativeHandle recipe)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_copy(recipe);
            else
                return InLibrary.migung_recipe_copy(recipe);
        }

        public static void migung_recipe_free(IntPtr recipe)
        {
            if (IsInProgram)
                InProgram.migung_recipe_free(recipe);
            else
                InLibrary.migung_recipe_free(recipe);
        }

        public static void migung_recipe_swap(NativeHandle a, NativeHandle b)
        {
            if (IsInProgram)
                InProgram.migung_recipe_swap(a, b);
            else
                InLibrary.migung_recipe_swap(a, b);
        }

        public static int migung_recipe_set(NativeHandle recipe, byte[] key, byte[] value, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_set(recipe, key, value, error);
            else
                return InLibrary.migung_recipe_set(recipe, key, value, error);
        }

        public static int migung_recipe_get(NativeHandle recipe, byte[] key, byte* buffer, UIntPtr capacity)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_get(recipe, key, buffer, capacity);
            else
                return InLibrary.migung_recipe_get(recipe, key, buffer, capacity);
        }

        public static int migung_recipe_visit(NativeHandle recipe, int which, migung_key_visitor visitor, IntPtr context)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_visit(recipe, which, visitor, context);
            else
                return InLibrary.migung_recipe_visit(recipe, which, visitor, context);
        }

        public static int migung_recipe_code(NativeHandle recipe, byte* buffer, UIntPtr capacity)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_code(recipe, buffer, capacity);
            else
                return InLibrary.migung_recipe_code(recipe, buffer, capacity);
        }

        public static int migung_recipe_set_code(NativeHandle recipe, byte[] code, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_set_code(recipe, code, error);
            else
                return InLibrary.migung_recipe_set_code(recipe, code, error);
        }

        public static int migung_recipe_validate(NativeHandle recipe, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_validate(recipe, error);
            else
                return InLibrary.migung_recipe_validate(recipe, error);
        }

        public static int migung_recipe_warnings(NativeHandle recipe, migung_warning_visitor visitor, IntPtr context)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_warnings(recipe, visitor, context);
            else
                return InLibrary.migung_recipe_warnings(recipe, visitor, context);
        }

        public static int migung_seed_parse(byte[] text, ulong* seed, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_seed_parse(text, seed, error);
            else
                return InLibrary.migung_seed_parse(text, seed, error);
        }

        public static ulong migung_seed_from_text(byte[] text)
        {
            if (IsInProgram)
                return InProgram.migung_seed_from_text(text);
            else
                return InLibrary.migung_seed_from_text(text);
        }

        public static ulong migung_seed_derive(ulong seed, ulong number)
        {
            if (IsInProgram)
                return InProgram.migung_seed_derive(seed, number);
            else
                return InLibrary.migung_seed_derive(seed, number);
        }

        public static int migung_preset_count()
        {
            if (IsInProgram)
                return InProgram.migung_preset_count();
            else
                return InLibrary.migung_preset_count();
        }

        public static migung_preset* migung_preset_at(int index)
        {
            if (IsInProgram)
                return InProgram.migung_preset_at(index);
            else
                return InLibrary.migung_preset_at(index);
        }

        public static int migung_recipe_use_preset(NativeHandle recipe, byte[] name, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_use_preset(recipe, name, error);
            else
                return InLibrary.migung_recipe_use_preset(recipe, name, error);
        }

        public static int migung_generate(NativeHandle recipe, ulong seed, out IntPtr dungeon, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_generate(recipe, seed, out dungeon, error);
            else
                return InLibrary.migung_generate(recipe, seed, out dungeon, error);
        }

        public static void migung_dungeon_free(IntPtr dungeon)
        {
            if (IsInProgram)
                InProgram.migung_dungeon_free(dungeon);
            else
                InLibrary.migung_dungeon_free(dungeon);
        }

        public static int migung_dungeon_width(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_dungeon_width(dungeon);
            else
                return InLibrary.migung_dungeon_width(dungeon);
        }

        public static int migung_dungeon_height(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_dungeon_height(dungeon);
            else
                return InLibrary.migung_dungeon_height(dungeon);
        }

        public static ulong migung_dungeon_seed(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_dungeon_seed(dungeon);
            else
                return InLibrary.migung_dungeon_seed(dungeon);
        }

        public static IntPtr migung_dungeon_recipe(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_dungeon_recipe(dungeon);
            else
                return InLibrary.migung_dungeon_recipe(dungeon);
        }

        public static ulong migung_dungeon_hash(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_dungeon_hash(dungeon);
            else
                return InLibrary.migung_dungeon_hash(dungeon);
        }

        public static int migung_floor_count(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_floor_count(dungeon);
            else
                return InLibrary.migung_floor_count(dungeon);
        }

        public static IntPtr migung_floor_at(NativeHandle dungeon, int index)
        {
            if (IsInProgram)
                return InProgram.migung_floor_at(dungeon, index);
            else
                return InLibrary.migung_floor_at(dungeon, index);
        }

        public static int migung_name_count(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_name_count(dungeon);
            else
                return InLibrary.migung_name_count(dungeon);
        }

        public static byte* migung_name_at(NativeHandle dungeon, int name)
        {
            if (IsInProgram)
                return InProgram.migung_name_at(dungeon, name);
            else
                return InLibrary.migung_name_at(dungeon, name);
        }

        public static int migung_name_find(NativeHandle dungeon, byte[] text)
        {
            if (IsInProgram)
                return InProgram.migung_name_find(dungeon, text);
            else
                return InLibrary.migung_name_find(dungeon, text);
        }

        public static byte* migung_tiles(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_tiles(floor);
            else
                return InLibrary.migung_tiles(floor);
        }

        public static byte migung_tile_at(IntPtr floor, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_tile_at(floor, x, y);
            else
                return InLibrary.migung_tile_at(floor, x, y);
        }

        public static migung_tile_traits* migung_tile_traits_of(byte tile)
        {
            if (IsInProgram)
                return InProgram.migung_tile_traits_of(tile);
            else
                return InLibrary.migung_tile_traits_of(tile);
        }

        public static int migung_tile_kind_count()
        {
            if (IsInProgram)
                return InProgram.migung_tile_kind_count();
            else
                return InLibrary.migung_tile_kind_count();
        }

        public static migung_tile_traits* migung_tile_kind_at(int index)
        {
            if (IsInProgram)
                return InProgram.migung_tile_kind_at(index);
            else
                return InLibrary.migung_tile_kind_at(index);
        }

        public static int migung_tile_is_walkable(byte tile)
        {
            if (IsInProgram)
                return InProgram.migung_tile_is_walkable(tile);
            else
                return InLibrary.migung_tile_is_walkable(tile);
        }

        public static int migung_terrain_count(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_terrain_count(dungeon);
            else
                return InLibrary.migung_terrain_count(dungeon);
        }

        public static migung_terrain* migung_terrain_at(NativeHandle dungeon, int index)
        {
            if (IsInProgram)
                return InProgram.migung_terrain_at(dungeon, index);
            else
                return InLibrary.migung_terrain_at(dungeon, index);
        }

        public static int migung_terrain_find(NativeHandle dungeon, byte[] name)
        {
            if (IsInProgram)
                return InProgram.migung_terrain_find(dungeon, name);
            else
                return InLibrary.migung_terrain_find(dungeon, name);
        }

        public static byte* migung_floor_terrain(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_floor_terrain(floor);
            else
                return InLibrary.migung_floor_terrain(floor);
        }

        public static byte migung_floor_terrain_at(IntPtr floor, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_floor_terrain_at(floor, x, y);
            else
                return InLibrary.migung_floor_terrain_at(floor, x, y);
        }

        public static int migung_door_kind_count()
        {
            if (IsInProgram)
                return InProgram.migung_door_kind_count();
            else
                return InLibrary.migung_door_kind_count();
        }

        public static migung_door_traits* migung_door_traits_of(int kind)
        {
            if (IsInProgram)
                return InProgram.migung_door_traits_of(kind);
            else
                return InLibrary.migung_door_traits_of(kind);
        }

        public static int migung_node_count(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_node_count(floor);
            else
                return InLibrary.migung_node_count(floor);
        }

        public static migung_node* migung_node_at(IntPtr floor, int index)
        {
            if (IsInProgram)
                return InProgram.migung_node_at(floor, index);
            else
                return InLibrary.migung_node_at(floor, index);
        }

        public static int migung_room_count(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_room_count(floor);
            else
                return InLibrary.migung_room_count(floor);
        }

        public static migung_room* migung_room_at(IntPtr floor, int index)
        {
            if (IsInProgram)
                return InProgram.migung_room_at(floor, index);
            else
                return InLibrary.migung_room_at(floor, index);
        }

        public static int migung_door_count(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_door_count(floor);
            else
                return InLibrary.migung_door_count(floor);
        }

        public static migung_door* migung_door_at(IntPtr floor, int index)
        {
            if (IsInProgram)
                return InProgram.migung_door_at(floor, index);
            else
                return InLibrary.migung_door_at(floor, index);
        }

        public static int migung_passage_count(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_passage_count(floor);
            else
                return InLibrary.migung_passage_count(floor);
        }

        public static migung_passage* migung_passage_at(IntPtr floor, int index)
        {
            if (IsInProgram)
                return InProgram.migung_passage_at(floor, index);
            else
                return InLibrary.migung_passage_at(floor, index);
        }

        public static int migung_marker_count(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_marker_count(floor);
            else
                return InLibrary.migung_marker_count(floor);
        }

        public static migung_marker* migung_marker_at(IntPtr floor, int index)
        {
            if (IsInProgram)
                return InProgram.migung_marker_at(floor, index);
            else
                return InLibrary.migung_marker_at(floor, index);
        }

        public static int migung_room_on_tile(IntPtr floor, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_room_on_tile(floor, x, y);
            else
                return InLibrary.migung_room_on_tile(floor, x, y);
        }

        public static int migung_door_on_tile(IntPtr floor, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_door_on_tile(floor, x, y);
            else
                return InLibrary.migung_door_on_tile(floor, x, y);
        }

        public static int migung_marker_on_tile(IntPtr floor, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_marker_on_tile(floor, x, y);
            else
                return InLibrary.migung_marker_on_tile(floor, x, y);
        }

        public static int migung_room_door(IntPtr floor, int room, int nth)
        {
            if (IsInProgram)
                return InProgram.migung_room_door(floor, room, nth);
            else
                return InLibrary.migung_room_door(floor, room, nth);
        }

        public static int migung_passage_door(IntPtr floor, int passage, int nth)
        {
            if (IsInProgram)
                return InProgram.migung_passage_door(floor, passage, nth);
            else
                return InLibrary.migung_passage_door(floor, passage, nth);
        }

        public static migung_marker* migung_floor_start(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_floor_start(floor);
            else
                return InLibrary.migung_floor_start(floor);
        }

        public static migung_marker* migung_floor_exit(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_floor_exit(floor);
            else
                return InLibrary.migung_floor_exit(floor);
        }

        public static byte* migung_floor_flow_name(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_floor_flow_name(floor);
            else
                return InLibrary.migung_floor_flow_name(floor);
        }

        public static byte* migung_floor_flow_text(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_floor_flow_text(floor);
            else
                return InLibrary.migung_floor_flow_text(floor);
        }

        public static int migung_lock_count(IntPtr floor)
        {
            if (IsInProgram)
                return InProgram.migung_lock_count(floor);
            else
                return InLibrary.migung_lock_count(floor);
        }

        public static migung_lock* migung_lock_at(IntPtr floor, int index)
        {
            if (IsInProgram)
                return InProgram.migung_lock_at(floor, index);
            else
                return InLibrary.migung_lock_at(floor, index);
        }

        public static int migung_players_copy(NativeHandle dungeon, out IntPtr copy, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_players_copy(dungeon, out copy, error);
            else
                return InLibrary.migung_players_copy(dungeon, out copy, error);
        }

        public static int migung_recipe_keep_room(NativeHandle recipe, NativeHandle dungeon, int floor, int room, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_recipe_keep_room(recipe, dungeon, floor, room, error);
            else
                return InLibrary.migung_recipe_keep_room(recipe, dungeon, floor, room, error);
        }

        public static int migung_editable_copy(NativeHandle dungeon, out IntPtr copy, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_editable_copy(dungeon, out copy, error);
            else
                return InLibrary.migung_editable_copy(dungeon, out copy, error);
        }

        public static int migung_dungeon_set_tile(NativeHandle dungeon, int floor, int x, int y, byte tile, int terrain, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_dungeon_set_tile(dungeon, floor, x, y, tile, terrain, error);
            else
                return InLibrary.migung_dungeon_set_tile(dungeon, floor, x, y, tile, terrain, error);
        }

        public static int migung_grid_new(int width, int height, byte* terrain, migung_allocator* allocator, out IntPtr grid, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_grid_new(width, height, terrain, allocator, out grid, error);
            else
                return InLibrary.migung_grid_new(width, height, terrain, allocator, out grid, error);
        }

        public static void migung_grid_free(IntPtr grid)
        {
            if (IsInProgram)
                InProgram.migung_grid_free(grid);
            else
                InLibrary.migung_grid_free(grid);
        }

        public static int migung_grid_width(NativeHandle grid)
        {
            if (IsInProgram)
                return InProgram.migung_grid_width(grid);
            else
                return InLibrary.migung_grid_width(grid);
        }

        public static int migung_grid_height(NativeHandle grid)
        {
            if (IsInProgram)
                return InProgram.migung_grid_height(grid);
            else
                return InLibrary.migung_grid_height(grid);
        }

        public static byte migung_grid_at(NativeHandle grid, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_grid_at(grid, x, y);
            else
                return InLibrary.migung_grid_at(grid, x, y);
        }

        public static int migung_grid_set(NativeHandle grid, int x, int y, byte terrain, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_grid_set(grid, x, y, terrain, error);
            else
                return InLibrary.migung_grid_set(grid, x, y, terrain, error);
        }

        public static uint migung_grid_blocked_directions(NativeHandle grid, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_grid_blocked_directions(grid, x, y);
            else
                return InLibrary.migung_grid_blocked_directions(grid, x, y);
        }

        public static int migung_grid_set_blocked_directions(NativeHandle grid, int x, int y, uint directions, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_grid_set_blocked_directions(grid, x, y, directions, error);
            else
                return InLibrary.migung_grid_set_blocked_directions(grid, x, y, directions, error);
        }

        public static IntPtr migung_search_new()
        {
            if (IsInProgram)
                return InProgram.migung_search_new();
            else
                return InLibrary.migung_search_new();
        }

        public static IntPtr migung_search_new_with(migung_allocator* allocator)
        {
            if (IsInProgram)
                return InProgram.migung_search_new_with(allocator);
            else
                return InLibrary.migung_search_new_with(allocator);
        }

        public static void migung_search_free(IntPtr search)
        {
            if (IsInProgram)
                InProgram.migung_search_free(search);
            else
                InLibrary.migung_search_free(search);
        }

        public static int migung_search_set_moves(NativeHandle search, int moves, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_search_set_moves(search, moves, error);
            else
                return InLibrary.migung_search_set_moves(search, moves, error);
        }

        public static int migung_search_set_costs(NativeHandle search, int straight, int diagonal, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_search_set_costs(search, straight, diagonal, error);
            else
                return InLibrary.migung_search_set_costs(search, straight, diagonal, error);
        }

        public static int migung_search_set_method(NativeHandle search, int method, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_search_set_method(search, method, error);
            else
                return InLibrary.migung_search_set_method(search, method, error);
        }

        public static int migung_search_set_heuristic(NativeHandle search, int heuristic, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_search_set_heuristic(search, heuristic, error);
            else
                return InLibrary.migung_search_set_heuristic(search, heuristic, error);
        }

        public static int migung_search_set_size(NativeHandle search, int size, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_search_set_size(search, size, error);
            else
                return InLibrary.migung_search_set_size(search, size, error);
        }

        public static int migung_search_set_reach(NativeHandle search, long reach, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_search_set_reach(search, reach, error);
            else
                return InLibrary.migung_search_set_reach(search, reach, error);
        }

        public static void migung_search_set_nearest(NativeHandle search, int on)
        {
            if (IsInProgram)
                InProgram.migung_search_set_nearest(search, on);
            else
                InLibrary.migung_search_set_nearest(search, on);
        }

        public static void migung_search_set_blocked_ends(NativeHandle search, int on)
        {
            if (IsInProgram)
                InProgram.migung_search_set_blocked_ends(search, on);
            else
                InLibrary.migung_search_set_blocked_ends(search, on);
        }

        public static void migung_search_set_cut_corners(NativeHandle search, int on)
        {
            if (IsInProgram)
                InProgram.migung_search_set_cut_corners(search, on);
            else
                InLibrary.migung_search_set_cut_corners(search, on);
        }

        public static int migung_find_path(NativeHandle search, NativeHandle grid, int from_x, int from_y, int to_x, int to_y, migung_path** path, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_find_path(search, grid, from_x, from_y, to_x, to_y, path, error);
            else
                return InLibrary.migung_find_path(search, grid, from_x, from_y, to_x, to_y, path, error);
        }

        public static void migung_search_set_trace(NativeHandle search, migung_trace_visitor visitor, IntPtr context)
        {
            if (IsInProgram)
                InProgram.migung_search_set_trace(search, visitor, context);
            else
                InLibrary.migung_search_set_trace(search, visitor, context);
        }

        public static int migung_smooth_path(NativeHandle search, NativeHandle grid, Cell* cells, int cell_count, int radius, Cell* waypoints, int* waypoint_count, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_smooth_path(search, grid, cells, cell_count, radius, waypoints, waypoint_count, error);
            else
                return InLibrary.migung_smooth_path(search, grid, cells, cell_count, radius, waypoints, waypoint_count, error);
        }

        public static IntPtr migung_field_new()
        {
            if (IsInProgram)
                return InProgram.migung_field_new();
            else
                return InLibrary.migung_field_new();
        }

        public static IntPtr migung_field_new_with(migung_allocator* allocator)
        {
            if (IsInProgram)
                return InProgram.migung_field_new_with(allocator);
            else
                return InLibrary.migung_field_new_with(allocator);
        }

        public static void migung_field_free(IntPtr field)
        {
            if (IsInProgram)
                InProgram.migung_field_free(field);
            else
                InLibrary.migung_field_free(field);
        }

        public static int migung_field_fill(NativeHandle field, NativeHandle search, NativeHandle grid, Cell* goals, int goal_count, uint reach, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_field_fill(field, search, grid, goals, goal_count, reach, error);
            else
                return InLibrary.migung_field_fill(field, search, grid, goals, goal_count, reach, error);
        }

        public static int migung_field_fill_with_costs(NativeHandle field, NativeHandle search, NativeHandle grid, Cell* goals, uint* costs, int goal_count, uint reach, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_field_fill_with_costs(field, search, grid, goals, costs, goal_count, reach, error);
            else
                return InLibrary.migung_field_fill_with_costs(field, search, grid, goals, costs, goal_count, reach, error);
        }

        public static int migung_field_flee(NativeHandle field, NativeHandle search, NativeHandle grid, NativeHandle threat, int daring, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_field_flee(field, search, grid, threat, daring, error);
            else
                return InLibrary.migung_field_flee(field, search, grid, threat, daring, error);
        }

        public static uint migung_field_at(NativeHandle field, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_field_at(field, x, y);
            else
                return InLibrary.migung_field_at(field, x, y);
        }

        public static uint* migung_field_costs(NativeHandle field)
        {
            if (IsInProgram)
                return InProgram.migung_field_costs(field);
            else
                return InLibrary.migung_field_costs(field);
        }

        public static int migung_field_step(NativeHandle field, Cell* cell)
        {
            if (IsInProgram)
                return InProgram.migung_field_step(field, cell);
            else
                return InLibrary.migung_field_step(field, cell);
        }

        public static int migung_floor_grid(NativeHandle dungeon, int floor, ulong keys, out IntPtr grid, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_floor_grid(dungeon, floor, keys, out grid, error);
            else
                return InLibrary.migung_floor_grid(dungeon, floor, keys, out grid, error);
        }

        public static int migung_floor_grid_with_secrets(NativeHandle dungeon, int floor, ulong keys, out IntPtr grid, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_floor_grid_with_secrets(dungeon, floor, keys, out grid, error);
            else
                return InLibrary.migung_floor_grid_with_secrets(dungeon, floor, keys, out grid, error);
        }

        public static IntPtr migung_traveller_new(NativeHandle dungeon)
        {
            if (IsInProgram)
                return InProgram.migung_traveller_new(dungeon);
            else
                return InLibrary.migung_traveller_new(dungeon);
        }

        public static void migung_traveller_free(IntPtr traveller)
        {
            if (IsInProgram)
                InProgram.migung_traveller_free(traveller);
            else
                InLibrary.migung_traveller_free(traveller);
        }

        public static int migung_traveller_set_keys(NativeHandle traveller, int floor, ulong keys, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_traveller_set_keys(traveller, floor, keys, error);
            else
                return InLibrary.migung_traveller_set_keys(traveller, floor, keys, error);
        }

        public static int migung_traveller_set_small_keys(NativeHandle traveller, int floor, int count, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_traveller_set_small_keys(traveller, floor, count, error);
            else
                return InLibrary.migung_traveller_set_small_keys(traveller, floor, count, error);
        }

        public static void migung_traveller_set_secrets(NativeHandle traveller, int known)
        {
            if (IsInProgram)
                InProgram.migung_traveller_set_secrets(traveller, known);
            else
                InLibrary.migung_traveller_set_secrets(traveller, known);
        }

        public static int migung_traveller_set_prop(NativeHandle traveller, int floor, int x, int y, int cost, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_traveller_set_prop(traveller, floor, x, y, cost, error);
            else
                return InLibrary.migung_traveller_set_prop(traveller, floor, x, y, cost, error);
        }

        public static int migung_traveller_grid(NativeHandle traveller, int floor, out IntPtr grid, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_traveller_grid(traveller, floor, out grid, error);
            else
                return InLibrary.migung_traveller_grid(traveller, floor, out grid, error);
        }

        public static int migung_find_route(NativeHandle traveller, NativeHandle search, Place* from, Place* to, migung_route** route, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_find_route(traveller, search, from, to, route, error);
            else
                return InLibrary.migung_find_route(traveller, search, from, to, route, error);
        }

        public static int migung_walk_through(NativeHandle traveller, NativeHandle search, migung_route** route, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_walk_through(traveller, search, route, error);
            else
                return InLibrary.migung_walk_through(traveller, search, route, error);
        }

        public static int migung_floor_sight_grid(NativeHandle dungeon, int floor, out IntPtr grid, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_floor_sight_grid(dungeon, floor, out grid, error);
            else
                return InLibrary.migung_floor_sight_grid(dungeon, floor, out grid, error);
        }

        public static IntPtr migung_view_new()
        {
            if (IsInProgram)
                return InProgram.migung_view_new();
            else
                return InLibrary.migung_view_new();
        }

        public static IntPtr migung_view_new_with(migung_allocator* allocator)
        {
            if (IsInProgram)
                return InProgram.migung_view_new_with(allocator);
            else
                return InLibrary.migung_view_new_with(allocator);
        }

        public static void migung_view_free(IntPtr view)
        {
            if (IsInProgram)
                InProgram.migung_view_free(view);
            else
                InLibrary.migung_view_free(view);
        }

        public static int migung_view_fill(NativeHandle view, NativeHandle grid, int x, int y, int radius, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_view_fill(view, grid, x, y, radius, error);
            else
                return InLibrary.migung_view_fill(view, grid, x, y, radius, error);
        }

        public static int migung_view_at(NativeHandle view, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_view_at(view, x, y);
            else
                return InLibrary.migung_view_at(view, x, y);
        }

        public static int migung_view_count(NativeHandle view)
        {
            if (IsInProgram)
                return InProgram.migung_view_count(view);
            else
                return InLibrary.migung_view_count(view);
        }

        public static Cell* migung_view_cells(NativeHandle view)
        {
            if (IsInProgram)
                return InProgram.migung_view_cells(view);
            else
                return InLibrary.migung_view_cells(view);
        }

        public static int migung_line_of_sight(NativeHandle grid, int from_x, int from_y, int to_x, int to_y, int radius, int* seen, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_line_of_sight(grid, from_x, from_y, to_x, to_y, radius, seen, error);
            else
                return InLibrary.migung_line_of_sight(grid, from_x, from_y, to_x, to_y, radius, seen, error);
        }

        public static int migung_line_of_fire(NativeHandle grid, int from_x, int from_y, int to_x, int to_y, Cell* cells, int capacity, int* count, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_line_of_fire(grid, from_x, from_y, to_x, to_y, cells, capacity, count, error);
            else
                return InLibrary.migung_line_of_fire(grid, from_x, from_y, to_x, to_y, cells, capacity, count, error);
        }

        public static int migung_autotile_at(IntPtr floor, int scheme, byte[] alike, int x, int y)
        {
            if (IsInProgram)
                return InProgram.migung_autotile_at(floor, scheme, alike, x, y);
            else
                return InLibrary.migung_autotile_at(floor, scheme, alike, x, y);
        }

        public static int migung_autotile_fill(IntPtr floor, int scheme, byte[] alike, byte* values, UIntPtr length, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_autotile_fill(floor, scheme, alike, values, length, error);
            else
                return InLibrary.migung_autotile_fill(floor, scheme, alike, values, length, error);
        }

        public static int migung_blob_index(int mask)
        {
            if (IsInProgram)
                return InProgram.migung_blob_index(mask);
            else
                return InLibrary.migung_blob_index(mask);
        }

        public static int migung_blob_mask(int index)
        {
            if (IsInProgram)
                return InProgram.migung_blob_mask(index);
            else
                return InLibrary.migung_blob_mask(index);
        }

        public static int migung_floor_outlines(NativeHandle dungeon, int floor, int blocks, out IntPtr outlines, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_floor_outlines(dungeon, floor, blocks, out outlines, error);
            else
                return InLibrary.migung_floor_outlines(dungeon, floor, blocks, out outlines, error);
        }

        public static void migung_outlines_free(IntPtr outlines)
        {
            if (IsInProgram)
                InProgram.migung_outlines_free(outlines);
            else
                InLibrary.migung_outlines_free(outlines);
        }

        public static int migung_outline_count(NativeHandle outlines)
        {
            if (IsInProgram)
                return InProgram.migung_outline_count(outlines);
            else
                return InLibrary.migung_outline_count(outlines);
        }

        public static migung_outline* migung_outline_at(NativeHandle outlines, int index)
        {
            if (IsInProgram)
                return InProgram.migung_outline_at(outlines, index);
            else
                return InLibrary.migung_outline_at(outlines, index);
        }

        public static int migung_floor_boxes(NativeHandle dungeon, int floor, int blocks, out IntPtr boxes, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_floor_boxes(dungeon, floor, blocks, out boxes, error);
            else
                return InLibrary.migung_floor_boxes(dungeon, floor, blocks, out boxes, error);
        }

        public static void migung_boxes_free(IntPtr boxes)
        {
            if (IsInProgram)
                InProgram.migung_boxes_free(boxes);
            else
                InLibrary.migung_boxes_free(boxes);
        }

        public static int migung_box_count(NativeHandle boxes)
        {
            if (IsInProgram)
                return InProgram.migung_box_count(boxes);
            else
                return InLibrary.migung_box_count(boxes);
        }

        public static migung_box* migung_box_at(NativeHandle boxes, int index)
        {
            if (IsInProgram)
                return InProgram.migung_box_at(boxes, index);
            else
                return InLibrary.migung_box_at(boxes, index);
        }

        public static IntPtr migung_mesh_new()
        {
            if (IsInProgram)
                return InProgram.migung_mesh_new();
            else
                return InLibrary.migung_mesh_new();
        }

        public static IntPtr migung_mesh_new_with(migung_allocator* allocator)
        {
            if (IsInProgram)
                return InProgram.migung_mesh_new_with(allocator);
            else
                return InLibrary.migung_mesh_new_with(allocator);
        }

        public static void migung_mesh_free(IntPtr mesh)
        {
            if (IsInProgram)
                InProgram.migung_mesh_free(mesh);
            else
                InLibrary.migung_mesh_free(mesh);
        }

        public static int migung_mesh_set_size(NativeHandle mesh, float tile_length, float wall_height, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_mesh_set_size(mesh, tile_length, wall_height, error);
            else
                return InLibrary.migung_mesh_set_size(mesh, tile_length, wall_height, error);
        }

        public static int migung_mesh_set_flags(NativeHandle mesh, uint flags, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_mesh_set_flags(mesh, flags, error);
            else
                return InLibrary.migung_mesh_set_flags(mesh, flags, error);
        }

        public static float migung_mesh_floor_spacing(NativeHandle mesh)
        {
            if (IsInProgram)
                return InProgram.migung_mesh_floor_spacing(mesh);
            else
                return InLibrary.migung_mesh_floor_spacing(mesh);
        }

        public static int migung_mesh_build(NativeHandle mesh, NativeHandle dungeon, int floor, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_mesh_build(mesh, dungeon, floor, error);
            else
                return InLibrary.migung_mesh_build(mesh, dungeon, floor, error);
        }

        public static int migung_mesh_part_count(NativeHandle mesh)
        {
            if (IsInProgram)
                return InProgram.migung_mesh_part_count(mesh);
            else
                return InLibrary.migung_mesh_part_count(mesh);
        }

        public static migung_mesh_part* migung_mesh_part_at(NativeHandle mesh, int index)
        {
            if (IsInProgram)
                return InProgram.migung_mesh_part_at(mesh, index);
            else
                return InLibrary.migung_mesh_part_at(mesh, index);
        }

        public static void migung_world_point(NativeHandle mesh, int floor, float x, float y, migung_vector* point)
        {
            if (IsInProgram)
                InProgram.migung_world_point(mesh, floor, x, y, point);
            else
                InLibrary.migung_world_point(mesh, floor, x, y, point);
        }

        public static int migung_world_locate(NativeHandle mesh, NativeHandle dungeon, migung_vector* point, Place* place)
        {
            if (IsInProgram)
                return InProgram.migung_world_locate(mesh, dungeon, point, place);
            else
                return InLibrary.migung_world_locate(mesh, dungeon, point, place);
        }

        public static void migung_world_room(NativeHandle mesh, int floor, migung_room* room, migung_placement* placement)
        {
            if (IsInProgram)
                InProgram.migung_world_room(mesh, floor, room, placement);
            else
                InLibrary.migung_world_room(mesh, floor, room, placement);
        }

        public static void migung_world_door(NativeHandle mesh, int floor, migung_door* door, migung_placement* placement)
        {
            if (IsInProgram)
                InProgram.migung_world_door(mesh, floor, door, placement);
            else
                InLibrary.migung_world_door(mesh, floor, door, placement);
        }

        public static void migung_world_marker(NativeHandle mesh, int floor, migung_marker* marker, migung_placement* placement)
        {
            if (IsInProgram)
                InProgram.migung_world_marker(mesh, floor, marker, placement);
            else
                InLibrary.migung_world_marker(mesh, floor, marker, placement);
        }

        public static int migung_check(NativeHandle dungeon, migung_fault_visitor visitor, IntPtr context, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_check(dungeon, visitor, context, error);
            else
                return InLibrary.migung_check(dungeon, visitor, context, error);
        }

        public static int migung_metric_count()
        {
            if (IsInProgram)
                return InProgram.migung_metric_count();
            else
                return InLibrary.migung_metric_count();
        }

        public static migung_metric* migung_metric_at(int index)
        {
            if (IsInProgram)
                return InProgram.migung_metric_at(index);
            else
                return InLibrary.migung_metric_at(index);
        }

        public static int migung_metric_find(byte[] name)
        {
            if (IsInProgram)
                return InProgram.migung_metric_find(name);
            else
                return InLibrary.migung_metric_find(name);
        }

        public static int migung_measure(NativeHandle dungeon, int* values, int count, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_measure(dungeon, values, count, error);
            else
                return InLibrary.migung_measure(dungeon, values, count, error);
        }

        public static IntPtr migung_builder_new(NativeHandle recipe, ulong seed)
        {
            if (IsInProgram)
                return InProgram.migung_builder_new(recipe, seed);
            else
                return InLibrary.migung_builder_new(recipe, seed);
        }

        public static void migung_builder_free(IntPtr builder)
        {
            if (IsInProgram)
                InProgram.migung_builder_free(builder);
            else
                InLibrary.migung_builder_free(builder);
        }

        public static int migung_builder_name(NativeHandle builder, byte[] text, int* name, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_name(builder, text, name, error);
            else
                return InLibrary.migung_builder_name(builder, text, name, error);
        }

        public static int migung_builder_add_floor(NativeHandle builder, byte* tiles, UIntPtr length, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_add_floor(builder, tiles, length, error);
            else
                return InLibrary.migung_builder_add_floor(builder, tiles, length, error);
        }

        public static int migung_builder_set_terrain(NativeHandle builder, byte* terrain, UIntPtr length, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_set_terrain(builder, terrain, length, error);
            else
                return InLibrary.migung_builder_set_terrain(builder, terrain, length, error);
        }

        public static int migung_builder_set_flow(NativeHandle builder, byte[] name, byte[] text, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_set_flow(builder, name, text, error);
            else
                return InLibrary.migung_builder_set_flow(builder, name, text, error);
        }

        public static int migung_builder_add_node(NativeHandle builder, migung_node* node, UIntPtr size, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_add_node(builder, node, size, error);
            else
                return InLibrary.migung_builder_add_node(builder, node, size, error);
        }

        public static int migung_builder_add_room(NativeHandle builder, migung_room* room, UIntPtr size, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_add_room(builder, room, size, error);
            else
                return InLibrary.migung_builder_add_room(builder, room, size, error);
        }

        public static int migung_builder_add_door(NativeHandle builder, migung_door* door, UIntPtr size, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_add_door(builder, door, size, error);
            else
                return InLibrary.migung_builder_add_door(builder, door, size, error);
        }

        public static int migung_builder_add_marker(NativeHandle builder, migung_marker* marker, UIntPtr size, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_add_marker(builder, marker, size, error);
            else
                return InLibrary.migung_builder_add_marker(builder, marker, size, error);
        }

        public static int migung_builder_add_lock(NativeHandle builder, migung_lock* @lock, UIntPtr size, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_add_lock(builder, @lock, size, error);
            else
                return InLibrary.migung_builder_add_lock(builder, @lock, size, error);
        }

        public static int migung_builder_finish(NativeHandle builder, out IntPtr dungeon, migung_error* error)
        {
            if (IsInProgram)
                return InProgram.migung_builder_finish(builder, out dungeon, error);
            else
                return InLibrary.migung_builder_finish(builder, out dungeon, error);
        }

        private static class InProgram
        {
            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte* migung_version();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_option_count();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_option* migung_option_at(int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_option_pattern_count();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_option* migung_option_pattern_at(int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_recipe_new();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_recipe_new_with(migung_allocator* allocator);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_recipe_copy(NativeHandle recipe);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_recipe_free(IntPtr recipe);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_recipe_swap(NativeHandle a, NativeHandle b);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_set(NativeHandle recipe, byte[] key, byte[] value, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_get(NativeHandle recipe, byte[] key, byte* buffer, UIntPtr capacity);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_visit(NativeHandle recipe, int which, migung_key_visitor visitor, IntPtr context);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_code(NativeHandle recipe, byte* buffer, UIntPtr capacity);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_set_code(NativeHandle recipe, byte[] code, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_validate(NativeHandle recipe, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_warnings(NativeHandle recipe, migung_warning_visitor visitor, IntPtr context);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_seed_parse(byte[] text, ulong* seed, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern ulong migung_seed_from_text(byte[] text);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern ulong migung_seed_derive(ulong seed, ulong number);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_preset_count();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_preset* migung_preset_at(int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_use_preset(NativeHandle recipe, byte[] name, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_generate(NativeHandle recipe, ulong seed, out IntPtr dungeon, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_dungeon_free(IntPtr dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_dungeon_width(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_dungeon_height(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern ulong migung_dungeon_seed(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_dungeon_recipe(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern ulong migung_dungeon_hash(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_floor_count(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_floor_at(NativeHandle dungeon, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_name_count(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte* migung_name_at(NativeHandle dungeon, int name);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_name_find(NativeHandle dungeon, byte[] text);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte* migung_tiles(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte migung_tile_at(IntPtr floor, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_tile_traits* migung_tile_traits_of(byte tile);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_tile_kind_count();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_tile_traits* migung_tile_kind_at(int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_tile_is_walkable(byte tile);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_terrain_count(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_terrain* migung_terrain_at(NativeHandle dungeon, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_terrain_find(NativeHandle dungeon, byte[] name);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte* migung_floor_terrain(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte migung_floor_terrain_at(IntPtr floor, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_door_kind_count();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_door_traits* migung_door_traits_of(int kind);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_node_count(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_node* migung_node_at(IntPtr floor, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_room_count(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_room* migung_room_at(IntPtr floor, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_door_count(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_door* migung_door_at(IntPtr floor, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_passage_count(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_passage* migung_passage_at(IntPtr floor, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_marker_count(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_marker* migung_marker_at(IntPtr floor, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_room_on_tile(IntPtr floor, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_door_on_tile(IntPtr floor, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_marker_on_tile(IntPtr floor, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_room_door(IntPtr floor, int room, int nth);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_passage_door(IntPtr floor, int passage, int nth);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_marker* migung_floor_start(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_marker* migung_floor_exit(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte* migung_floor_flow_name(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte* migung_floor_flow_text(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_lock_count(IntPtr floor);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_lock* migung_lock_at(IntPtr floor, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_players_copy(NativeHandle dungeon, out IntPtr copy, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_recipe_keep_room(NativeHandle recipe, NativeHandle dungeon, int floor, int room, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_editable_copy(NativeHandle dungeon, out IntPtr copy, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_dungeon_set_tile(NativeHandle dungeon, int floor, int x, int y, byte tile, int terrain, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_grid_new(int width, int height, byte* terrain, migung_allocator* allocator, out IntPtr grid, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_grid_free(IntPtr grid);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_grid_width(NativeHandle grid);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_grid_height(NativeHandle grid);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern byte migung_grid_at(NativeHandle grid, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_grid_set(NativeHandle grid, int x, int y, byte terrain, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern uint migung_grid_blocked_directions(NativeHandle grid, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_grid_set_blocked_directions(NativeHandle grid, int x, int y, uint directions, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_search_new();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_search_new_with(migung_allocator* allocator);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_search_free(IntPtr search);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_search_set_moves(NativeHandle search, int moves, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_search_set_costs(NativeHandle search, int straight, int diagonal, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_search_set_method(NativeHandle search, int method, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_search_set_heuristic(NativeHandle search, int heuristic, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_search_set_size(NativeHandle search, int size, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_search_set_reach(NativeHandle search, long reach, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_search_set_nearest(NativeHandle search, int on);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_search_set_blocked_ends(NativeHandle search, int on);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_search_set_cut_corners(NativeHandle search, int on);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_find_path(NativeHandle search, NativeHandle grid, int from_x, int from_y, int to_x, int to_y, migung_path** path, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_search_set_trace(NativeHandle search, migung_trace_visitor visitor, IntPtr context);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_smooth_path(NativeHandle search, NativeHandle grid, Cell* cells, int cell_count, int radius, Cell* waypoints, int* waypoint_count, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_field_new();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_field_new_with(migung_allocator* allocator);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_field_free(IntPtr field);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_field_fill(NativeHandle field, NativeHandle search, NativeHandle grid, Cell* goals, int goal_count, uint reach, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_field_fill_with_costs(NativeHandle field, NativeHandle search, NativeHandle grid, Cell* goals, uint* costs, int goal_count, uint reach, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_field_flee(NativeHandle field, NativeHandle search, NativeHandle grid, NativeHandle threat, int daring, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern uint migung_field_at(NativeHandle field, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern uint* migung_field_costs(NativeHandle field);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_field_step(NativeHandle field, Cell* cell);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_floor_grid(NativeHandle dungeon, int floor, ulong keys, out IntPtr grid, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_floor_grid_with_secrets(NativeHandle dungeon, int floor, ulong keys, out IntPtr grid, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_traveller_new(NativeHandle dungeon);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_traveller_free(IntPtr traveller);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_traveller_set_keys(NativeHandle traveller, int floor, ulong keys, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_traveller_set_small_keys(NativeHandle traveller, int floor, int count, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_traveller_set_secrets(NativeHandle traveller, int known);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_traveller_set_prop(NativeHandle traveller, int floor, int x, int y, int cost, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_traveller_grid(NativeHandle traveller, int floor, out IntPtr grid, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_find_route(NativeHandle traveller, NativeHandle search, Place* from, Place* to, migung_route** route, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_walk_through(NativeHandle traveller, NativeHandle search, migung_route** route, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_floor_sight_grid(NativeHandle dungeon, int floor, out IntPtr grid, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_view_new();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_view_new_with(migung_allocator* allocator);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_view_free(IntPtr view);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_view_fill(NativeHandle view, NativeHandle grid, int x, int y, int radius, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_view_at(NativeHandle view, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_view_count(NativeHandle view);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern Cell* migung_view_cells(NativeHandle view);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_line_of_sight(NativeHandle grid, int from_x, int from_y, int to_x, int to_y, int radius, int* seen, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_line_of_fire(NativeHandle grid, int from_x, int from_y, int to_x, int to_y, Cell* cells, int capacity, int* count, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_autotile_at(IntPtr floor, int scheme, byte[] alike, int x, int y);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_autotile_fill(IntPtr floor, int scheme, byte[] alike, byte* values, UIntPtr length, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_blob_index(int mask);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_blob_mask(int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_floor_outlines(NativeHandle dungeon, int floor, int blocks, out IntPtr outlines, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_outlines_free(IntPtr outlines);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_outline_count(NativeHandle outlines);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_outline* migung_outline_at(NativeHandle outlines, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_floor_boxes(NativeHandle dungeon, int floor, int blocks, out IntPtr boxes, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_boxes_free(IntPtr boxes);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_box_count(NativeHandle boxes);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_box* migung_box_at(NativeHandle boxes, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_mesh_new();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_mesh_new_with(migung_allocator* allocator);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_mesh_free(IntPtr mesh);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_mesh_set_size(NativeHandle mesh, float tile_length, float wall_height, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_mesh_set_flags(NativeHandle mesh, uint flags, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern float migung_mesh_floor_spacing(NativeHandle mesh);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_mesh_build(NativeHandle mesh, NativeHandle dungeon, int floor, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_mesh_part_count(NativeHandle mesh);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_mesh_part* migung_mesh_part_at(NativeHandle mesh, int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_world_point(NativeHandle mesh, int floor, float x, float y, migung_vector* point);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_world_locate(NativeHandle mesh, NativeHandle dungeon, migung_vector* point, Place* place);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_world_room(NativeHandle mesh, int floor, migung_room* room, migung_placement* placement);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_world_door(NativeHandle mesh, int floor, migung_door* door, migung_placement* placement);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_world_marker(NativeHandle mesh, int floor, migung_marker* marker, migung_placement* placement);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_check(NativeHandle dungeon, migung_fault_visitor visitor, IntPtr context, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_metric_count();

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern migung_metric* migung_metric_at(int index);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_metric_find(byte[] name);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_measure(NativeHandle dungeon, int* values, int count, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern IntPtr migung_builder_new(NativeHandle recipe, ulong seed);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern void migung_builder_free(IntPtr builder);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_name(NativeHandle builder, byte[] text, int* name, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_add_floor(NativeHandle builder, byte* tiles, UIntPtr length, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_set_terrain(NativeHandle builder, byte* terrain, UIntPtr length, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_set_flow(NativeHandle builder, byte[] name, byte[] text, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_add_node(NativeHandle builder, migung_node* node, UIntPtr size, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_add_room(NativeHandle builder, migung_room* room, UIntPtr size, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_add_door(NativeHandle builder, migung_door* door, UIntPtr size, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_add_marker(NativeHandle builder, migung_marker* marker, UIntPtr size, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_add_lock(NativeHandle builder, migung_lock* @lock, UIntPtr size, migung_error* error);

            [DllImport("__Internal", CallingConvention = Cdecl)]
            public static extern int migung_builder_finish(NativeHandle builder, out IntPtr dungeon, migung_error* error);
        }

        private static class InLibrary
        {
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
        }
    }
}
#endif
