/** An address in the module's memory. */
export type Pointer = number;
type Status = number;

/** What the module exports, as migung.h and this package's C declare it. The build reads this list. */
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(memory: Pointer): void;

  migung_version(): Pointer;
  migung_option_at(index: number): Pointer;
  migung_option_pattern_at(index: number): Pointer;
  migung_preset_at(index: number): Pointer;
  migung_metric_at(index: number): Pointer;

  migung_recipe_new(): Pointer;
  migung_recipe_copy(recipe: Pointer): Pointer;
  migung_recipe_free(recipe: Pointer): void;
  migung_recipe_set(recipe: Pointer, key: Pointer, value: Pointer, error: Pointer): Status;
  migung_recipe_set_code(recipe: Pointer, code: Pointer, error: Pointer): Status;
  migung_recipe_use_preset(recipe: Pointer, name: Pointer, error: Pointer): Status;
  migung_recipe_get(recipe: Pointer, key: Pointer, buffer: Pointer, capacity: number): number;
  migung_recipe_code(recipe: Pointer, buffer: Pointer, capacity: number): number;
  migung_recipe_validate(recipe: Pointer, error: Pointer): Status;
  js_recipe_warnings(recipe: Pointer): number;
  js_recipe_visit(recipe: Pointer, which: number): Status;
  migung_seed_parse(text: Pointer, seed: Pointer, error: Pointer): Status;

  migung_generate(recipe: Pointer, seed: bigint, dungeon: Pointer, error: Pointer): Status;
  migung_dungeon_free(dungeon: Pointer): void;
  migung_dungeon_width(dungeon: Pointer): number;
  migung_dungeon_height(dungeon: Pointer): number;
  migung_dungeon_hash(dungeon: Pointer): bigint;
  migung_floor_count(dungeon: Pointer): number;
  migung_floor_at(dungeon: Pointer, index: number): Pointer;
  migung_name_at(dungeon: Pointer, name: number): Pointer;
  migung_tiles(floor: Pointer): Pointer;
  migung_node_at(floor: Pointer, index: number): Pointer;
  migung_room_at(floor: Pointer, index: number): Pointer;
  migung_door_at(floor: Pointer, index: number): Pointer;
  migung_passage_at(floor: Pointer, index: number): Pointer;
  migung_marker_at(floor: Pointer, index: number): Pointer;
  migung_room_door(floor: Pointer, room: number, nth: number): number;
  migung_passage_door(floor: Pointer, passage: number, nth: number): number;
  migung_tile_is_walkable(tile: number): number;
  migung_measure(dungeon: Pointer, values: Pointer, count: number, error: Pointer): Status;
  js_check(dungeon: Pointer, error: Pointer): Status;

  migung_grid_new(
    width: number,
    height: number,
    terrain: Pointer,
    allocator: Pointer,
    grid: Pointer,
    error: Pointer,
  ): Status;
  migung_grid_free(grid: Pointer): void;
  migung_grid_at(grid: Pointer, x: number, y: number): number;
  migung_grid_set(grid: Pointer, x: number, y: number, terrain: number, error: Pointer): Status;
  migung_floor_grid(
    dungeon: Pointer,
    floor: number,
    keys: bigint,
    grid: Pointer,
    error: Pointer,
  ): Status;

  migung_search_new(): Pointer;
  migung_search_set_moves(search: Pointer, moves: number, error: Pointer): Status;
  migung_search_set_costs(
    search: Pointer,
    straight: number,
    diagonal: number,
    error: Pointer,
  ): Status;
  migung_search_set_method(search: Pointer, method: number, error: Pointer): Status;
  migung_search_set_heuristic(search: Pointer, heuristic: number, error: Pointer): Status;
  js_search_set_trace(search: Pointer, wanted: number): void;
  migung_find_path(
    search: Pointer,
    grid: Pointer,
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    path: Pointer,
    error: Pointer,
  ): Status;

  migung_field_new(): Pointer;
  migung_field_free(field: Pointer): void;
  migung_field_fill(
    field: Pointer,
    search: Pointer,
    grid: Pointer,
    goals: Pointer,
    count: number,
    reach: number,
    error: Pointer,
  ): Status;
  js_field_window(field: Pointer, goals: Pointer, count: number, window: Pointer): void;
  js_field_copy(field: Pointer, width: number, window: Pointer, cells: Pointer): void;

  migung_traveller_new(dungeon: Pointer): Pointer;
  migung_traveller_free(traveller: Pointer): void;
  migung_traveller_set_keys(
    traveller: Pointer,
    floor: number,
    keys: bigint,
    error: Pointer,
  ): Status;
  migung_find_route(
    traveller: Pointer,
    search: Pointer,
    from: Pointer,
    to: Pointer,
    route: Pointer,
    error: Pointer,
  ): Status;
  migung_walk_through(traveller: Pointer, search: Pointer, route: Pointer, error: Pointer): Status;

  migung_autotile_fill(
    floor: Pointer,
    scheme: number,
    alike: Pointer,
    values: Pointer,
    length: number,
    error: Pointer,
  ): Status;
  migung_blob_mask(index: number): number;
  migung_floor_outlines(
    dungeon: Pointer,
    floor: number,
    blocks: number,
    outlines: Pointer,
    error: Pointer,
  ): Status;
  migung_outlines_free(outlines: Pointer): void;
  migung_outline_at(outlines: Pointer, index: number): Pointer;

  migung_mesh_new(): Pointer;
  migung_mesh_free(mesh: Pointer): void;
  migung_mesh_set_size(mesh: Pointer, tile: number, wall: number, error: Pointer): Status;
  migung_mesh_set_flags(mesh: Pointer, flags: number, error: Pointer): Status;
  migung_mesh_floor_spacing(mesh: Pointer): number;
  migung_mesh_build(mesh: Pointer, dungeon: Pointer, floor: number, error: Pointer): Status;
  migung_mesh_part_at(mesh: Pointer, index: number): Pointer;
}
