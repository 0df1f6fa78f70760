extends "res://tests/case.gd"
## Mistakes give an error that a script can read, and never a crash.

const NUMBERS = [0, 1, -1, 2, 8, 64, 256, 1 << 31, -(1 << 31), (1 << 31) - 1, 1 << 62]
const FLOATS = [0.0, 0.5, 3.0, -1.0, 1e30, INF, NAN]


func _check_error(text):
	var error = Migung.get_error()
	check(error != null and error.message.contains(text), text)


func _one_of_each_class():
	var dungeon = Migung.generate("preset=keep", 1).make_editable_copy()
	var traveller = dungeon.make_traveller()
	var level = dungeon.get_floor(0)
	var made = [MigungMesh.new(), MigungSearch.new(), MigungField.new(), MigungView.new()]
	var grids = [level.make_grid(), traveller.get_grid(0), MigungGrid.create(Vector2i(3, 3))]
	return [dungeon, traveller, level] + made + grids


func _any_value(parameter, objects):
	var whole = func(): return NUMBERS.pick_random()
	var real = func(): return FLOATS.pick_random()
	match parameter.type:
		TYPE_OBJECT:
			var fitting = objects.filter(func(object): return object.is_class(parameter.class_name))
			return (fitting if randi() % 8 else objects + [null]).pick_random()
		TYPE_STRING:
			return ["", "#", "미궁"].pick_random()
		TYPE_FLOAT:
			return real.call()
		TYPE_VECTOR2I:
			return Vector2i(whole.call(), whole.call())
		TYPE_VECTOR3I:
			return Vector3i(whole.call(), whole.call(), whole.call())
		TYPE_VECTOR2:
			return Vector2(real.call(), real.call())
		TYPE_VECTOR3:
			return Vector3(real.call(), real.call(), real.call())
		TYPE_PACKED_VECTOR2_ARRAY:
			return range(randi() % 3).map(func(_i): return Vector2(real.call(), real.call()))
		TYPE_PACKED_BYTE_ARRAY, TYPE_PACKED_INT64_ARRAY:
			return range(randi() % 3).map(func(_i): return whole.call())
	return whole.call()


func test_every_method_survives_odd_arguments():
	seed(1)
	var objects = _one_of_each_class()
	for _round in 100:
		for object in objects:
			for method in ClassDB.class_get_method_list(object.get_class(), true):
				var arguments = method.args.map(func(parameter): return _any_value(parameter, objects))
				var result = object.callv(method.name, arguments)
				if method.return.type != TYPE_OBJECT:
					check_equal(typeof(result), method.return.type, method.name)


func test_a_wrong_recipe():
	check_equal(Migung.generate("rooms.count=many", 1), null)
	var error = Migung.get_error()
	check_equal([error.status, error.key], [Migung.BAD_INPUT, "rooms.count"])
	_check_error("many")
	check_equal(Migung.generate("map.width=20&map.height=20&rooms.count=500", 1), null)
	check_equal(Migung.get_error().status, Migung.NO_FIT)
	Migung.generate("", 1)
	check_equal(Migung.get_error(), null)


func test_wrong_numbers():
	var dungeon: MigungDungeon = Migung.generate("", 1)
	check_equal(dungeon.get_floor(1), null)
	_check_error("no floor 1")
	check_equal(dungeon.get_floor(1 << 32), null)
	_check_error("index is 4294967296")
	check_equal(Migung.generate("", 1.5), null)
	_check_error("int or a String")
	check_equal(MigungGrid.create(Vector2i(2, 2), [1]), null)
	_check_error("1 bytes")
	check(not MigungGrid.create(Vector2i(2, 2)).set_cost(Vector2i.ZERO, 256))
	_check_error("0 to 255")
	check(not dungeon.get_floor(0).set_tile(Vector2i.ZERO, Migung.TILE_WALL))
	_check_error("editable")


func test_null_and_foreign_objects():
	var search: MigungSearch = MigungSearch.new()
	var none: MigungGrid = null
	check(search.find_path(none, Vector2i.ZERO, Vector2i.ZERO).is_empty())
	_check_error("grid must be a MigungGrid")
	var freed = Node.new()
	freed.free()
	for wrong in [null, freed, self, search]:
		check(search.call("find_path", wrong, Vector2i.ZERO, Vector2i.ZERO).is_empty())
		_check_error("grid must be a MigungGrid")


func test_wrong_types_are_the_engines_errors():
	var dungeon = Migung.generate("", 1)
	for arguments in [["one"], [], [0, 0]]:
		check_equal(dungeon.callv("get_floor", arguments), null)
	expect_error("get_floor")


func test_parts_keep_their_dungeon_alive_and_no_longer():
	var dungeon = Migung.generate("", 1)
	var watcher = weakref(dungeon)
	var start = dungeon.get_floor(0).get_start()
	var grid = dungeon.make_traveller().get_grid(0)
	dungeon = null
	check_equal(grid.get_cost(start), 1)
	grid = null
	await get_tree().process_frame
	check_equal(watcher.get_ref(), null)


func test_each_thread_has_its_own_error():
	Migung.generate("wrong=1", 1)
	var thread = Thread.new()
	thread.start(func(): return Migung.generate("", 1).get_hash())
	var made = thread.wait_to_finish()
	_check_error("wrong")
	check_equal(made, Migung.generate("", 1).get_hash())
