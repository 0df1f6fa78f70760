// Generated from migung.h by `make bindings`. Do not edit.

/** An address in the module's memory. */
export type Pointer = number;

export interface Functions {
  migung_version(): Pointer;
  migung_option_count(): number;
  migung_option_at(index: number): Pointer;
  migung_option_pattern_count(): number;
  migung_option_pattern_at(index: number): Pointer;
  migung_recipe_new(): Pointer;
  migung_recipe_new_with(allocator: Pointer): Pointer;
  migung_recipe_copy(recipe: Pointer): Pointer;
  migung_recipe_free(recipe: Pointer): void;
  migung_recipe_swap(a: Pointer, b: Pointer): void;
  migung_recipe_set(recipe: Pointer, key: Pointer, value: Pointer, error: Pointer): number;
  migung_recipe_get(recipe: Pointer, key: Pointer, buffer: Pointer, capacity: number): number;
  migung_recipe_visit(recipe: Pointer, which: number, visitor: Pointer, context: Pointer): number;
  migung_recipe_code(recipe: Pointer, buffer: Pointer, capacity: number): number;
  migung_recipe_set_code(recipe: Pointer, code: Pointer, error: Pointer): number;
  migung_recipe_validate(recipe: Pointer, error: Pointer): number;
  migung_recipe_warnings(recipe: Pointer, visitor: Pointer, context: Pointer): number;
  migung_seed_parse(text: Pointer, seed: Pointer, error: Pointer): number;
  migung_seed_from_text(text: Pointer): bigint;
  migung_seed_derive(seed: bigint, number: bigint): bigint;
  migung_preset_count(): number;
  migung_preset_at(index: number): Pointer;
  migung_recipe_use_preset(recipe: Pointer, name: Pointer, error: Pointer): number;
  migung_generate(recipe: Pointer, seed: bigint, dungeon: Pointer, error: Pointer): number;
  migung_dungeon_free(dungeon: Pointer): void;
  migung_dungeon_width(dungeon: Pointer): number;
  migung_dungeon_height(dungeon: Pointer): number;
  migung_dungeon_seed(dungeon: Pointer): bigint;
  migung_dungeon_recipe(dungeon: Pointer): Pointer;
  migung_dungeon_hash(dungeon: Pointer): bigint;
  migung_floor_count(dungeon: Pointer): number;
  migung_floor_at(dungeon: Pointer, index: number): Pointer;
  migung_name_count(dungeon: Pointer): number;
  migung_name_at(dungeon: Pointer, name: number): Pointer;
  migung_name_find(dungeon: Pointer, text: Pointer): number;
  migung_tiles(floor: Pointer): Pointer;
  migung_tile_at(floor: Pointer, x: number, y: number): number;
  migung_tile_traits_of(tile: number): Pointer;
  migung_tile_kind_count(): number;
  migung_tile_kind_at(index: number): Pointer;
  migung_tile_is_walkable(tile: number): number;
  migung_terrain_count(dungeon: Pointer): number;
  migung_terrain_at(dungeon: Pointer, index: number): Pointer;
  migung_terrain_find(dungeon: Pointer, name: Pointer): number;
  migung_floor_terrain(floor: Pointer): Pointer;
  migung_floor_terrain_at(floor: Pointer, x: number, y: number): number;
  migung_door_kind_count(): number;
  migung_door_traits_of(kind: number): Pointer;
  migung_node_count(floor: Pointer): number;
  migung_node_at(floor: Pointer, index: number): Pointer;
  migung_room_count(floor: Pointer): number;
  migung_room_at(floor: Pointer, index: number): Pointer;
  migung_door_count(floor: Pointer): number;
  migung_door_at(floor: Pointer, index: number): Pointer;
  migung_passage_count(floor: Pointer): number;
  migung_passage_at(floor: Pointer, index: number): Pointer;
  migung_marker_count(floor: Pointer): number;
  migung_marker_at(floor: Pointer, index: number): Pointer;
  migung_room_on_tile(floor: Pointer, x: number, y: number): number;
  migung_door_on_tile(floor: Pointer, x: number, y: number): number;
  migung_marker_on_tile(floor: Pointer, x: number, y: number): number;
  migung_room_door(floor: Pointer, room: number, nth: number): number;
  migung_passage_door(floor: Pointer, passage: number, nth: number): number;
  migung_floor_start(floor: Pointer): Pointer;
  migung_floor_exit(floor: Pointer): Pointer;
  migung_floor_flow_name(floor: Pointer): Pointer;
  migung_floor_flow_text(floor: Pointer): Pointer;
  migung_lock_count(floor: Pointer): number;
  migung_lock_at(floor: Pointer, index: number): Pointer;
  migung_players_copy(dungeon: Pointer, copy: Pointer, error: Pointer): number;
  migung_recipe_keep_room(
    recipe: Pointer,
    dungeon: Pointer,
    floor: number,
    room: number,
    error: Pointer,
  ): number;
  migung_editable_copy(dungeon: Pointer, copy: Pointer, error: Pointer): number;
  migung_dungeon_set_tile(
    dungeon: Pointer,
    floor: number,
    x: number,
    y: number,
    tile: number,
    terrain: number,
    error: Pointer,
  ): number;
  migung_grid_new(
    width: number,
    height: number,
    terrain: Pointer,
    allocator: Pointer,
    grid: Pointer,
    error: Pointer,
  ): number;
  migung_grid_free(grid: Pointer): void;
  migung_grid_width(grid: Pointer): number;
  migung_grid_height(grid: Pointer): number;
  migung_grid_at(grid: Pointer, x: number, y: number): number;
  migung_grid_set(grid: Pointer, x: number, y: number, terrain: number, error: Pointer): number;
  migung_grid_blocked_directions(grid: Pointer, x: number, y: number): number;
  migung_grid_set_blocked_directions(
    grid: Pointer,
    x: number,
    y: number,
    directions: number,
    error: Pointer,
  ): number;
  migung_search_new(): Pointer;
  migung_search_new_with(allocator: Pointer): Pointer;
  migung_search_free(search: Pointer): void;
  migung_search_set_moves(search: Pointer, moves: number, error: Pointer): number;
  migung_search_set_costs(
    search: Pointer,
    straight: number,
    diagonal: number,
    error: Pointer,
  ): number;
  migung_search_set_method(search: Pointer, method: number, error: Pointer): number;
  migung_search_set_heuristic(search: Pointer, heuristic: number, error: Pointer): number;
  migung_search_set_size(search: Pointer, size: number, error: Pointer): number;
  migung_search_set_reach(search: Pointer, reach: bigint, error: Pointer): number;
  migung_search_set_nearest(search: Pointer, on: number): void;
  migung_search_set_blocked_ends(search: Pointer, on: number): void;
  migung_search_set_cut_corners(search: Pointer, on: number): void;
  migung_find_path(
    search: Pointer,
    grid: Pointer,
    from_x: number,
    from_y: number,
    to_x: number,
    to_y: number,
    path: Pointer,
    error: Pointer,
  ): number;
  migung_search_set_trace(search: Pointer, visitor: Pointer, context: Pointer): void;
  migung_smooth_path(
    search: Pointer,
    grid: Pointer,
    cells: Pointer,
    cell_count: number,
    radius: number,
    waypoints: Pointer,
    waypoint_count: Pointer,
    error: Pointer,
  ): number;
  migung_field_new(): Pointer;
  migung_field_new_with(allocator: Pointer): Pointer;
  migung_field_free(field: Pointer): void;
  migung_field_fill(
    field: Pointer,
    search: Pointer,
    grid: Pointer,
    goals: Pointer,
    goal_count: number,
    reach: number,
    error: Pointer,
  ): number;
  migung_field_fill_with_costs(
    field: Pointer,
    search: Pointer,
    grid: Pointer,
    goals: Pointer,
    costs: Pointer,
    goal_count: number,
    reach: number,
    error: Pointer,
  ): number;
  migung_field_flee(
    field: Pointer,
    search: Pointer,
    grid: Pointer,
    threat: Pointer,
    daring: number,
    error: Pointer,
  ): number;
  migung_field_at(field: Pointer, x: number, y: number): number;
  migung_field_costs(field: Pointer): Pointer;
  migung_field_step(field: Pointer, cell: Pointer): number;
  migung_floor_grid(
    dungeon: Pointer,
    floor: number,
    keys: bigint,
    grid: Pointer,
    error: Pointer,
  ): number;
  migung_floor_grid_with_secrets(
    dungeon: Pointer,
    floor: number,
    keys: bigint,
    grid: Pointer,
    error: Pointer,
  ): number;
  migung_traveller_new(dungeon: Pointer): Pointer;
  migung_traveller_free(traveller: Pointer): void;
  migung_traveller_set_keys(
    traveller: Pointer,
    floor: number,
    keys: bigint,
    error: Pointer,
  ): number;
  migung_traveller_set_small_keys(
    traveller: Pointer,
    floor: number,
    count: number,
    error: Pointer,
  ): number;
  migung_traveller_set_secrets(traveller: Pointer, known: number): void;
  migung_traveller_set_prop(
    traveller: Pointer,
    floor: number,
    x: number,
    y: number,
    cost: number,
    error: Pointer,
  ): number;
  migung_traveller_grid(traveller: Pointer, floor: number, grid: Pointer, error: Pointer): number;
  migung_find_route(
    traveller: Pointer,
    search: Pointer,
    from: Pointer,
    to: Pointer,
    route: Pointer,
    error: Pointer,
  ): number;
  migung_walk_through(traveller: Pointer, search: Pointer, route: Pointer, error: Pointer): number;
  migung_floor_sight_grid(dungeon: Pointer, floor: number, grid: Pointer, error: Pointer): number;
  migung_view_new(): Pointer;
  migung_view_new_with(allocator: Pointer): Pointer;
  migung_view_free(view: Pointer): void;
  migung_view_fill(
    view: Pointer,
    grid: Pointer,
    x: number,
    y: number,
    radius: number,
    error: Pointer,
  ): number;
  migung_view_at(view: Pointer, x: number, y: number): number;
  migung_view_count(view: Pointer): number;
  migung_view_cells(view: Pointer): Pointer;
  migung_line_of_sight(
    grid: Pointer,
    from_x: number,
    from_y: number,
    to_x: number,
    to_y: number,
    radius: number,
    seen: Pointer,
    error: Pointer,
  ): number;
  migung_line_of_fire(
    grid: Pointer,
    from_x: number,
    from_y: number,
    to_x: number,
    to_y: number,
    cells: Pointer,
    capacity: number,
    count: Pointer,
    error: Pointer,
  ): number;
  migung_autotile_at(floor: Pointer, scheme: number, alike: Pointer, x: number, y: number): number;
  migung_autotile_fill(
    floor: Pointer,
    scheme: number,
    alike: Pointer,
    values: Pointer,
    length: number,
    error: Pointer,
  ): number;
  migung_blob_index(mask: number): number;
  migung_blob_mask(index: number): number;
  migung_floor_outlines(
    dungeon: Pointer,
    floor: number,
    blocks: number,
    outlines: Pointer,
    error: Pointer,
  ): number;
  migung_outlines_free(outlines: Pointer): void;
  migung_outline_count(outlines: Pointer): number;
  migung_outline_at(outlines: Pointer, index: number): Pointer;
  migung_floor_boxes(
    dungeon: Pointer,
    floor: number,
    blocks: number,
    boxes: Pointer,
    error: Pointer,
  ): number;
  migung_boxes_free(boxes: Pointer): void;
  migung_box_count(boxes: Pointer): number;
  migung_box_at(boxes: Pointer, index: number): Pointer;
  migung_mesh_new(): Pointer;
  migung_mesh_new_with(allocator: Pointer): Pointer;
  migung_mesh_free(mesh: Pointer): void;
  migung_mesh_set_size(
    mesh: Pointer,
    tile_length: number,
    wall_height: number,
    error: Pointer,
  ): number;
  migung_mesh_set_flags(mesh: Pointer, flags: number, error: Pointer): number;
  migung_mesh_floor_spacing(mesh: Pointer): number;
  migung_mesh_build(mesh: Pointer, dungeon: Pointer, floor: number, error: Pointer): number;
  migung_mesh_part_count(mesh: Pointer): number;
  migung_mesh_part_at(mesh: Pointer, index: number): Pointer;
  migung_world_point(mesh: Pointer, floor: number, x: number, y: number, point: Pointer): void;
  migung_world_locate(mesh: Pointer, dungeon: Pointer, point: Pointer, place: Pointer): number;
  migung_world_room(mesh: Pointer, floor: number, room: Pointer, placement: Pointer): void;
  migung_world_door(mesh: Pointer, floor: number, door: Pointer, placement: Pointer): void;
  migung_world_marker(mesh: Pointer, floor: number, marker: Pointer, placement: Pointer): void;
  migung_check(dungeon: Pointer, visitor: Pointer, context: Pointer, error: Pointer): number;
  migung_metric_count(): number;
  migung_metric_at(index: number): Pointer;
  migung_metric_find(name: Pointer): number;
  migung_measure(dungeon: Pointer, values: Pointer, count: number, error: Pointer): number;
  migung_builder_new(recipe: Pointer, seed: bigint): Pointer;
  migung_builder_free(builder: Pointer): void;
  migung_builder_name(builder: Pointer, text: Pointer, name: Pointer, error: Pointer): number;
  migung_builder_add_floor(
    builder: Pointer,
    tiles: Pointer,
    length: number,
    error: Pointer,
  ): number;
  migung_builder_set_terrain(
    builder: Pointer,
    terrain: Pointer,
    length: number,
    error: Pointer,
  ): number;
  migung_builder_set_flow(builder: Pointer, name: Pointer, text: Pointer, error: Pointer): number;
  migung_builder_add_node(builder: Pointer, node: Pointer, size: number, error: Pointer): number;
  migung_builder_add_room(builder: Pointer, room: Pointer, size: number, error: Pointer): number;
  migung_builder_add_door(builder: Pointer, door: Pointer, size: number, error: Pointer): number;
  migung_builder_add_marker(
    builder: Pointer,
    marker: Pointer,
    size: number,
    error: Pointer,
  ): number;
  migung_builder_add_lock(builder: Pointer, lock: Pointer, size: number, error: Pointer): number;
  migung_builder_finish(builder: Pointer, dungeon: Pointer, error: Pointer): number;
  js_recipe_visit(recipe: Pointer, which: number): number;
  js_recipe_warnings(recipe: Pointer): number;
  js_search_set_trace(search: Pointer, wanted: number): void;
  js_check(dungeon: Pointer, error: Pointer): number;
  js_field_window(field: Pointer, goals: Pointer, count: number, window: Pointer): void;
  js_field_copy(field: Pointer, width: number, window: Pointer, costs: Pointer): void;
}
