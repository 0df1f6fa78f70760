extends "res://tests/case.gd"
## Generating, recipes and seeds, against what the command says.

const FACINGS = {
	null: Vector2i.ZERO,
	"north": Vector2i.UP,
	"east": Vector2i.RIGHT,
	"south": Vector2i.DOWN,
	"west": Vector2i.LEFT,
}


func _json(code, seed_text):
	var arguments = ["generate", "--code", code, "--seed", seed_text, "--format", "json"]
	return JSON.parse_string(run_command(arguments))


func _check_records(records, written, what):
	check_equal(records.size(), written.size(), what)
	for record in records:
		var entry = written[record.index]
		if record.has("rect"):
			check_equal(record.rect, Rect2i(entry.x, entry.y, entry.w, entry.h), what)
		if record.has("cell"):
			check_equal(record.cell, Vector2i(entry.x, entry.y), what)
		for key in entry.keys().filter(func(name): return name in record):
			var expected = entry[key]
			if key == "facing":
				expected = FACINGS[expected]
			elif expected == null:
				expected = "" if record[key] is String else Migung.NONE
			check_equal(record[key], expected, "%s %s" % [what, key])


func test_every_preset_is_the_commands():
	for preset in Migung.get_presets():
		var code = "preset=" + preset.name
		var dungeon = Migung.generate(code, 7)
		var json = _json(code, "7")
		check_equal(dungeon.get_hash(), json.hash, code)
		check_equal(dungeon.get_floor_count(), json.floors.size(), code)
		var level = dungeon.get_floor(json.floors.size() - 1)
		var written = json.floors[-1]
		check_equal(level.get_text(), "\n".join(written.tiles), code)
		check_equal(level.get_tiles().get_string_from_ascii(), "".join(written.tiles), code)
		_check_records(level.get_rooms(), written.rooms, code)
		_check_records(level.get_doors(), written.doors, code)
		_check_records(level.get_markers(), written.markers, code)
		_check_records(level.get_locks(), written.get("locks", []), code)


func test_seeds_have_64_bits():
	for text in ["0", "9007199254740993", "9223372036854775808", "18446744073709551615"]:
		var number: int = Migung.seed_from_text(text)
		var expected = _json("preset=classic", text).hash
		check_equal(Migung.seed_to_text(number), text)
		check_equal(Migung.generate("preset=classic", number).get_hash(), expected)
		check_equal(Migung.generate("preset=classic", text).get_hash(), expected)
		check_equal(Migung.generate("", number).get_seed(), number)
	check_equal(Migung.generate("", " 미궁 A").get_seed(), Migung.seed_from_text("미궁 a"))
	check(Migung.derive_seed(1, 2) != Migung.derive_seed(1, 3))


func test_the_option_table_holds_the_defaults():
	var values = Migung.get_values("")
	for option in Migung.get_options():
		check_equal(values[option.key], option.default, option.key)
	for option in Migung.get_options() + Migung.get_option_patterns():
		check(option.type != "unknown", option.key)
		check_equal(option.choices.has(option.default), option.type == "choice", option.key)


func test_a_code_survives_any_text():
	var code = Migung.set_value("", "spawn.도깨비 & co.per_room", "1")
	check_equal(Migung.get_values(code)["spawn.도깨비 & co.per_room"], "1")
	var dungeon = Migung.generate(code, 1)
	check_equal(dungeon.get_code(), Migung.normalize_code(code))
	check(dungeon.get_floor(0).get_markers().any(func(marker): return marker.kind == "도깨비 & co"))


func test_lookups_agree_with_the_lists():
	var level = Migung.generate("preset=keep", 2).get_floor(0)
	for door in level.get_doors():
		check_equal(level.get_door_at(door.rect.position), door.index)
		check(level.get_rooms()[door.room].doors.has(door.index))
		check(door.passage < 0 or level.get_passages()[door.passage].doors.has(door.index))
	var start = level.get_markers()[level.get_marker_at(level.get_start())]
	check_equal(start.kind, "start")
	check_equal(level.get_room_at(start.cell), start.room)
	check(level.get_flow_text().contains("start") and level.get_flow_name() != "")


func test_terrain_and_traits():
	var dungeon = Migung.generate("preset=caverns", 1)
	var level = dungeon.get_floor(0)
	var terrain = level.get_terrain()
	var grid = level.make_grid(Migung.ALL_KEYS, true)
	var terrains = dungeon.get_terrains()
	var values = Migung.get_values("preset=caverns")
	var walkable = {}
	for kind in Migung.get_tile_kinds():
		walkable[kind.tile] = kind.walkable
	check(terrain.count(0) < terrain.size())
	for kind in terrains.slice(1):
		check_equal(kind.color.to_html(false), values["terrain.%s.color" % kind.name].right(6))
	for i in terrain.size():
		var cell = Vector2i(i % level.get_size().x, i / level.get_size().x)
		var is_open = walkable[level.get_tile(cell)]
		check_equal(level.get_terrain_at(cell), terrain[i])
		check_equal(level.is_walkable(cell), is_open)
		check_equal(grid.get_cost(cell), terrains[terrain[i]].cost if is_open else 0)
	var plain = Migung.generate("", 1).get_floor(0)
	check_equal(plain.get_terrain().count(0), plain.get_tiles().size())
