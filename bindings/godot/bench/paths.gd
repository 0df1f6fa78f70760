extends SceneTree
## Times the same queries through MigungSearch and AStarGrid2D, in alternating rounds.

const SIZE := "map.width=256&map.height=256"
const FLOORS: Dictionary[String, String] = {
	"defaults": SIZE,
	"many loops": SIZE + "&corridors.loops=1",
	"halls": "preset=halls&" + SIZE,
	"caverns": "preset=caverns&" + SIZE,
}
const QUERIES := 200
const ROUNDS := 5


func _init() -> void:
	print("| Floor | Moves | Mean length | migung, µs | AStarGrid2D, µs | Jumping, µs | Speed |")
	for label: String in FLOORS:
		var dungeon := Migung.generate(FLOORS[label], 1)
		if dungeon == null:
			printerr(Migung.get_error().message)
			quit(1)
			return
		for moves: int in [8, 4]:
			_compare(label, _plain_grid(dungeon.get_floor(0)), moves)
	quit()


## Without costs or one-way doors, which the peer's jumping would ignore.
func _plain_grid(level: MigungFloor) -> MigungGrid:
	var grid := MigungGrid.create(level.get_size())
	for cell: Vector2i in _cells(grid):
		grid.set_cost(cell, int(level.is_walkable(cell)))
	return grid


func _cells(grid: MigungGrid) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y: int in grid.get_size().y:
		for x: int in grid.get_size().x:
			cells.append(Vector2i(x, y))
	return cells


func _make_peer(grid: MigungGrid, moves: int, jumping: bool) -> AStarGrid2D:
	var peer := AStarGrid2D.new()
	peer.region = Rect2i(Vector2i.ZERO, grid.get_size())
	peer.jumping_enabled = jumping
	if moves == 8:
		peer.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
		peer.default_estimate_heuristic = AStarGrid2D.HEURISTIC_OCTILE
	else:
		peer.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_NEVER
		peer.default_estimate_heuristic = AStarGrid2D.HEURISTIC_MANHATTAN
	peer.default_compute_heuristic = peer.default_estimate_heuristic
	peer.update()
	for cell: Vector2i in _cells(grid):
		peer.set_point_solid(cell, grid.get_cost(cell) == 0)
	return peer


func _pick_ends(grid: MigungGrid) -> Array[Vector2i]:
	var open := _cells(grid).filter(func(cell: Vector2i) -> bool: return grid.get_cost(cell) > 0)
	var ends: Array[Vector2i] = []
	seed(1)
	for i: int in 2 * QUERIES:
		ends.append(open.pick_random())
	return ends


func _length(path: PackedVector2Array) -> float:
	var length := 0.0
	for i: int in range(1, path.size()):
		length += path[i].distance_to(path[i - 1])
	return length


## Microseconds a query, for each finder. GDScript has only a wall clock, so this keeps the best
## time of each query, rounded up to the clock's next tick.
func _time(finders: Array[Callable], ends: Array[Vector2i]) -> Array[float]:
	var means: Array[float] = [0.0, 0.0, 0.0]
	for i: int in QUERIES:
		var best: Array[float] = [INF, INF, INF]
		for turn: int in ROUNDS * finders.size():
			var which := turn % finders.size()
			var started := Time.get_ticks_usec()
			finders[which].call(ends[2 * i], ends[2 * i + 1])
			best[which] = minf(best[which], Time.get_ticks_usec() - started + 1)
		for which: int in finders.size():
			means[which] += best[which] / QUERIES
	return means


func _compare(label: String, grid: MigungGrid, moves: int) -> void:
	var search := MigungSearch.new()
	search.set_moves(moves)
	search.set_costs(1000, 1414)
	var plain := _make_peer(grid, moves, false)
	var jumping := _make_peer(grid, moves, true)
	var finders: Array[Callable] = [
		func(a: Vector2i, b: Vector2i) -> PackedVector2Array: return search.find_path(grid, a, b),
		func(a: Vector2i, b: Vector2i) -> PackedVector2Array: return plain.get_point_path(a, b),
		func(a: Vector2i, b: Vector2i) -> PackedVector2Array: return jumping.get_point_path(a, b),
	]
	var ends := _pick_ends(grid)
	var mean_length := 0.0
	for i: int in QUERIES:
		var ours := _length(finders[0].call(ends[2 * i], ends[2 * i + 1]))
		var theirs := _length(finders[1].call(ends[2 * i], ends[2 * i + 1]))
		assert(absf(ours - theirs) < 0.1, "the paths differ in length")
		mean_length += ours / QUERIES
	var times := _time(finders, ends)
	var row := [label, moves, mean_length] + Array(times) + [minf(times[1], times[2]) / times[0]]
	print("| %s | %d | %.0f | %.0f | %.0f | %.0f | %.1f × |" % row)
