extends "res://tests/case.gd"

const SAVED = "user://recipe.tres"

# As the first release with the add-on saves it. It must open for good.
const FIRST_FORMAT = """[gd_resource type="Resource" script_class="MigungRecipe" format=3]

[ext_resource type="Script" path="res://addons/migung/recipe.gd" id="1"]

[resource]
script = ExtResource("1")
preset = "classic"
values = {
"prefab.보물 창고.map": "##+##
#...#
#####",
"prefab.보물 창고.min": "1"
}
"""


func reopened(recipe):
	check_equal(ResourceSaver.save(recipe, SAVED), OK)
	return ResourceLoader.load(SAVED, "", ResourceLoader.CACHE_MODE_IGNORE)


func opened(text):
	FileAccess.open(SAVED, FileAccess.WRITE).store_string(text)
	return ResourceLoader.load(SAVED, "", ResourceLoader.CACHE_MODE_IGNORE)


func hash_of(recipe):
	return Migung.generate(recipe.get_code(), 7).get_hash()


func command_hash(flags):
	return JSON.parse_string(run_command(["generate", "--seed", "7", "--format", "json"] + flags)).hash


func property_of(recipe, property_name):
	for property in recipe.get_property_list():
		if property.name == property_name:
			return property
	return {}


func test_every_preset_gives_the_commands_hash_after_saving():
	for preset in Migung.get_presets():
		var expected = command_hash(["--preset", preset.name])
		var named = MigungRecipe.from_code("preset=" + preset.name)
		check_equal([named.preset, named.values], [preset.name, {}])
		check_equal(hash_of(reopened(named)), expected, preset.name)
		var spelt_out = MigungRecipe.from_code(Migung.normalize_code(named.get_code()))
		check_equal(hash_of(reopened(spelt_out)), expected, preset.name + ", spelt out")


func test_writing_every_property_back_changes_nothing():
	for preset in ["keep", "caverns"]:
		var recipe = MigungRecipe.from_code("preset=" + preset)
		for property in recipe.get_property_list():
			if "/" in property.name:
				recipe.set(property.name, recipe.get(property.name))
		check_equal(recipe.values, {}, preset)


func test_the_first_format_opens_with_either_line_ending():
	var code = "preset=classic&prefab.보물 창고.min=1&prefab.보물 창고.map=##+##\n#...#\n#####"
	var expected = Migung.generate(code, 7).get_hash()
	check_equal(hash_of(opened(FIRST_FORMAT)), expected)
	check_equal(hash_of(opened(FIRST_FORMAT.replace("\n", "\r\n"))), expected)
	check_equal(hash_of(opened(FIRST_FORMAT.replace('min": "1"', 'min": 1'))), expected)


func test_only_differences_are_stored_a_line_each():
	var recipe = MigungRecipe.from_code("preset=keep")
	recipe.set("map/width", 90)
	recipe.set("map/height", recipe.get("map/height"))
	recipe.set("corridors/loops", 0.1 + 0.2)
	reopened(recipe)
	var stored = 'preset = "keep"\nvalues = {\n"corridors.loops": "0.3",\n"map.width": "90"\n}\n'
	check(FileAccess.get_file_as_string(SAVED).ends_with(stored))
	recipe.set("map/width", recipe.property_get_revert("map/width"))
	check_equal(recipe.values.keys(), ["corridors.loops"])


func test_properties_come_from_the_option_table():
	var recipe = MigungRecipe.from_code("preset=caverns")
	for option in Migung.get_options():
		check(property_of(recipe, option.key.replace(".", "/")), option.key)
	check_equal(property_of(recipe, "map/layout").hint_string, "rooms,building")
	check_equal(property_of(recipe, "corridors/loops").hint_string, "0.0,1.0,0.001")
	check_equal(recipe.get("terrain/lake/color"), Color("2f6f9f"))


func test_wrong_values_are_kept_with_their_messages():
	var recipe = MigungRecipe.new()
	recipe.set_value("map.width", "wide")
	recipe.set_value("map.hieght", 40)
	recipe = reopened(recipe)
	check_equal([recipe.get("map/width"), recipe.get("map/hieght")], ["wide", "40"])
	var errors = recipe.get_errors()
	check(errors.size() == 2 and "map.height" in errors[0] and "wide" in errors[1], str(errors))
	check_equal(Migung.generate(recipe.get_code(), 1), null)
	for property in ["map/width", "map/hieght"]:
		recipe.set(property, recipe.property_get_revert(property))
	check_equal(recipe.get_errors().size(), 0)


func test_a_wrong_code_changes_nothing():
	var recipe = MigungRecipe.from_code(" ?preset=keep&floors.count=2\r\n")
	check("map.width" in recipe.import_code("map.widht=3"))
	check_equal(recipe.get_code(), "preset=keep&floors.count=2")


func test_entries_are_added_and_removed():
	for group in ["flow", "piece", "prefab", "spawn", "terrain", "tier"]:
		var recipe = MigungRecipe.from_code("edition=2")
		check_equal(recipe.add_entry(group, "a/b & 방"), "")
		check_equal(Array(recipe.get_entries(group)), ["a/b & 방"])
		check(Migung.generate(recipe.get_code(), 1), group + str(recipe.get_errors()))
		check("already" in recipe.add_entry(group, "a/b & 방"))
		recipe.remove_entry(group, "a/b & 방")
		check_equal(recipe.get_code(), "edition=2")


func test_an_entry_of_the_preset_is_switched_off():
	var recipe = MigungRecipe.from_code("preset=caverns")
	recipe.remove_entry("spawn", "gem")
	check_equal(hash_of(recipe), command_hash(["--preset", "caverns", "--set", "spawn.gem.floors=none"]))


func test_a_tier_keeps_a_key_at_its_default():
	var code = "floors.count=2&locks.count=1&tier.deep.floors=2&tier.deep.locks.count=0"
	check_equal(hash_of(MigungRecipe.from_code(code)), command_hash(["--code", code]))


func test_letters_of_a_map_get_properties():
	var recipe = MigungRecipe.new()
	recipe.set_value("prefab.cell.map", "##+##\n#.B.#\n#####")
	check(property_of(recipe, "prefab/cell/markers/B"))
	recipe.set("prefab/cell/markers/B", "bones")
	check_equal(recipe.get_errors().size(), 0)


func test_changes_are_announced_and_warned_of():
	var recipe = MigungRecipe.from_code("spawn.rat.count=2")
	var heard = []
	recipe.changed.connect(func(): heard.append(recipe.get_warnings()), CONNECT_ONE_SHOT)
	recipe.set_value("spawn.rat.roles", ["tresure"])
	check(heard.size() == 1 and "treasure" in heard[0][0], str(heard))
