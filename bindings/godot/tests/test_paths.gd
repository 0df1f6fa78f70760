extends "res://tests/case.gd"

var search: MigungSearch = MigungSearch.new()


func _grid(rows):
	var costs = Array("".join(rows).split()).map(func(tile): return int(tile != "#"))
	return MigungGrid.create(Vector2i(rows[0].length(), rows.size()), costs)


func test_paths_are_as_short_as_godots():
	var level = Migung.generate("preset=halls", 5).get_floor(0)
	var grid = level.make_grid()
	var peer = AStarGrid2D.new()
	peer.region = Rect2i(Vector2i.ZERO, level.get_size())
	peer.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
	peer.update()
	for y in peer.region.size.y:
		for x in peer.region.size.x:
			peer.set_point_solid(Vector2i(x, y), grid.get_cost(Vector2i(x, y)) == 0)
	search.set_moves(4)
	var field = MigungField.new()
	field.fill(search, grid, [level.get_start()])
	for marker in level.get_markers():
		var path = search.find_path(grid, level.get_start(), marker.cell)
		check_equal(path.size(), peer.get_id_path(level.get_start(), marker.cell).size())
		check_equal(search.get_cost(), 10 * (path.size() - 1))
		check_equal(field.get_costs()[marker.cell.y * grid.get_size().x + marker.cell.x], search.get_cost())


func test_each_setting_acts():
	var grid = _grid([".#..", "#...", "...."])
	var corner = Vector2i(3, 2)
	check(search.find_path(grid, Vector2i.ZERO, corner).is_empty() and not search.is_found())
	check_equal(Migung.get_error(), null)
	search.set_nearest(true)
	check_equal(search.find_path(grid, corner, Vector2i.ZERO)[-1], Vector2(1, 1))
	search.set_nearest(false)
	search.set_cut_corners(true)
	search.set_costs(2, 3)
	search.find_path(grid, Vector2i.ZERO, corner)
	check_equal(search.get_cost(), 8)
	search.set_reach(7)
	check(search.find_path(grid, Vector2i.ZERO, corner).is_empty())
	search.set_reach(Migung.NONE)
	search.set_blocked_ends(true)
	check_equal(search.find_path(grid, Vector2i(1, 0), Vector2i(3, 0)).size(), 3)
	search.set_blocked_ends(false)
	search.set_size(2)
	check(search.find_path(grid, Vector2i(2, 0), corner).is_empty())


func test_methods_and_heuristics():
	var grid = MigungGrid.create(Vector2i(20, 20))
	search.find_path(grid, Vector2i.ZERO, Vector2i(19, 7))
	var jumps = search.get_expanded()
	search.set_method(Migung.METHOD_ASTAR)
	var path = search.find_path(grid, Vector2i.ZERO, Vector2i(19, 7))
	check(search.get_expanded() > jumps)
	check_equal(search.smooth_path(grid, path, 0.5), PackedVector2Array([path[0], path[-1]]))
	search.set_method(Migung.METHOD_JPS)
	search.set_heuristic(Migung.HEURISTIC_MANHATTAN)
	search.find_path(grid, Vector2i.ZERO, Vector2i(19, 7))
	check_equal(Migung.get_error().status, Migung.BAD_INPUT)


func test_blocked_directions():
	var grid = _grid(["..."])
	grid.set_blocked_directions(Vector2i(1, 0), Migung.EAST)
	check_equal(grid.get_blocked_directions(Vector2i(1, 0)), Migung.EAST)
	check(search.find_path(grid, Vector2i(0, 0), Vector2i(2, 0)).is_empty())
	check_equal(search.find_path(grid, Vector2i(2, 0), Vector2i(0, 0)).size(), 3)


func test_fields_weigh_goals_and_flee():
	var grid = _grid(["......"])
	var field = MigungField.new()
	check(field.get_costs().is_empty())
	field.fill(search, grid, [Vector2i(0, 0), Vector2i(5, 0)], 30, [25, 0])
	check_equal(field.get_costs(), PackedInt64Array([25, -1, 30, 20, 10, 0]))
	field.fill(search, grid, [Vector2i(0, 0)])
	var away = MigungField.new()
	away.flee(search, grid, field)
	check_equal(field.get_step(Vector2i(2, 0)), Vector2i(1, 0))
	check_equal(away.get_step(Vector2i(2, 0)), Vector2i(3, 0))


func test_sight():
	var grid = _grid(["..#.."])
	var view = MigungView.new()
	view.fill(grid, Vector2i.ZERO)
	check_equal(view.get_cells().size(), 3)
	check(view.is_seen(Vector2i(2, 0)) and not grid.can_see(Vector2i.ZERO, Vector2i(3, 0)))
	check(not grid.can_see(Vector2i.ZERO, Vector2i(2, 0), 1))
	check_equal(grid.get_line_of_fire(Vector2i.ZERO, Vector2i(4, 0))[-1], Vector2(2, 0))


func test_a_travellers_grid_follows_keys_props_and_edits():
	var dungeon = Migung.generate("preset=keep", 1).make_editable_copy()
	var level = dungeon.get_floor(0)
	var traveller = dungeon.make_traveller()
	var grid = traveller.get_grid(0)
	var locked = level.get_doors().filter(func(door): return door.kind == "locked")[0]
	var secret = level.get_doors().filter(func(door): return door.kind == "secret")[0]
	check_equal(grid.get_cost(locked.rect.position) + grid.get_cost(secret.rect.position), 0)
	traveller.set_keys(0, 1 << locked.lock)
	traveller.set_secrets(true)
	check_equal(grid.get_cost(locked.rect.position) + grid.get_cost(secret.rect.position), 2)
	level.set_tile(Vector2i(0, 1), Migung.TILE_CORRIDOR)
	check_equal(grid.get_cost(Vector2i(0, 1)), 1)
	traveller.set_prop(Vector3i(0, 1, 0), 9)
	check_equal(grid.get_cost(Vector2i(0, 1)), 9)
	check(not grid.set_cost(Vector2i(0, 1), 1))
