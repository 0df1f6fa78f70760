extends "res://tests/case.gd"

const CODES = ["preset=keep&floors.count=2", "preset=caverns"]


class Listener:
	extends Node3D
	var told

	func _migung_placed(info):
		told = info


func built(code, settings = {}):
	var node = MigungDungeon3D.new()
	node.recipe = MigungRecipe.from_code(code)
	node.dungeon_seed = 7
	for setting in settings:
		node.set(setting, settings[setting])
	add_child(node)
	return node


func physics_frames(count):
	for frame in count:
		await get_tree().physics_frame


func cast(node, from, offset):
	var query = PhysicsRayQueryParameters3D.create(from, from + offset)
	return node.get_world_3d().direct_space_state.intersect_ray(query)


func placed(node, what, kind):
	return node.get_floor_node(0).get_node("Scenes").get_children().filter(
		func(child): return child.get_meta("migung").what == what and child.get_meta("migung").kind == kind
	)


func check_rays(node, index):
	var level = node.dungeon.get_floor(index)
	var hits = {Migung.TILE_WALL: 0, Migung.TILE_WATER: 0}
	for at in range(0, level.get_tiles().size(), 3):
		var cell = Vector2i(at % level.get_size().x, at / level.get_size().x)
		if level.get_tile(cell) != Migung.TILE_FLOOR:
			continue
		var eye = node.cell_to_local(cell, index) + Vector3(0, 1, 0.13)
		var ground = cast(node, eye, Vector3.DOWN * 2)
		check(ground and ground.position.distance_to(eye + Vector3.DOWN) < 0.01, "ground %s" % cell)
		var beside = level.get_tile(cell + Vector2i.RIGHT)
		var side = cast(node, eye, Vector3.RIGHT * 1.5)
		if beside in hits:
			check(side and side.position.distance_to(eye + Vector3.RIGHT) < 0.01, "side %s" % cell)
			hits[beside] += 1
		elif beside == Migung.TILE_FLOOR:
			check(side.is_empty(), "open %s" % cell)
	check(hits[Migung.TILE_WALL] > 10)


func test_rays_hit_ground_walls_and_water():
	for code in CODES:
		var node = built(code)
		await physics_frames(2)
		for index in node.dungeon.get_floor_count():
			check_rays(node, index)
		node.free()


func test_navigation_leads_from_the_first_start_to_the_last_exit():
	for code in CODES:
		var node = built(code)
		var last = node.dungeon.get_floor_count() - 1
		var start = node.cell_to_local(node.dungeon.get_floor(0).get_start())
		var exit = node.cell_to_local(node.dungeon.get_floor(last).get_exit(), last)
		var path = []
		# The map is built on another thread, over some frames.
		for frame in 200:
			await physics_frames(1)
			path = NavigationServer3D.map_get_path(node.get_world_3d().navigation_map, start, exit, true)
			if path and path[0].distance_to(start) < 0.01 and path[-1].distance_to(exit) < 0.01:
				break
		check(path and path[0].distance_to(start) < 0.01 and path[-1].distance_to(exit) < 0.01, code)
		for step in path.size() - 1:
			for part in 20:
				var place = node.local_to_place(path[step].lerp(path[step + 1], part / 20.0))
				check(node.dungeon.get_floor(place.z).is_walkable(Vector2i(place.x, place.y)), str(place))
		node.free()


func test_a_wrong_recipe_leaves_the_old_level():
	var node = built("preset=caverns")
	var old = node.get_floor_node(0)
	var heard = []
	node.failed.connect(func(message): heard.append(message))
	node.generated.connect(func(dungeon): heard.append(dungeon.get_hash()))
	node.recipe.set_value("map.width", "wide")
	expect_error("map.width")
	check(not node.generate())
	check(node.get_floor_node(0) == old and old.is_inside_tree())
	check("map.width" in node.error)
	check_equal(Array(node._get_configuration_warnings()), heard)
	node.recipe.reset_value("map.width")
	check(node.generate() and node.error == "" and not old.is_inside_tree())
	check_equal(heard[1], Migung.generate("preset=caverns", 7).get_hash())
	node.free()


func test_the_level_is_neither_saved_nor_duplicated():
	var node = built("preset=keep")
	var scene = PackedScene.new()
	scene.pack(node)
	check_equal(scene.get_state().get_node_count(), 1)
	var copy = node.duplicate()
	check_equal(copy.get_child_count(true), 0)
	copy.free()
	node.free()


func test_scenes_are_placed_and_told_what_they_are():
	var source = Listener.new()
	var scene = PackedScene.new()
	scene.pack(source)
	source.free()
	var node = built("preset=keep")
	var level = node.dungeon.get_floor(0)
	var room = level.get_rooms().filter(func(each): return each.prefab != "")[0]
	node.marker_scenes["key"] = scene
	node.door_scenes["locked"] = scene
	node.prefab_scenes[room.prefab] = scene
	node.generate()
	var keys = placed(node, "marker", "key")
	check_equal(keys.size(), 3)
	check_equal(keys.filter(func(key): return key.told.lock_name == "boss").size(), 1)
	for thing in keys + placed(node, "door", "locked") + placed(node, "prefab", room.prefab):
		var middle = Rect2(thing.told.rect).get_center() * node.tile_length
		check(thing.global_position.is_equal_approx(Vector3(middle.x, 0, middle.y)), thing.name)
	for door in placed(node, "door", "locked"):
		check_equal(door.told.lock, level.get_doors()[door.told.index].lock)
		check_equal(Vector2i(Vector2(-door.basis.z.x, -door.basis.z.z).round()), door.told.facing)
	check_equal(placed(node, "prefab", room.prefab)[0].told.role, room.role)
	node.free()


func test_plain_doors_open_only_for_whom_they_should():
	var node = built("preset=keep")
	var walker = CharacterBody3D.new()
	walker.add_child(CollisionShape3D.new())
	walker.get_child(0).shape = SphereShape3D.new()
	walker.collision_layer = 2
	node.add_child(walker)
	for trial in [["door", 1, true], ["locked", -1, false], ["one_way", 1, false], ["one_way", -1, true]]:
		var door = placed(node, "door", trial[0])[0]
		walker.global_position = door.to_global(Vector3(0, 1, trial[1]))
		await physics_frames(4)
		var stopped = walker.test_move(walker.global_transform, door.basis.z * -trial[1] * 1.2)
		check_equal([door.is_open, stopped], [trial[2], not trial[2]], str(trial))
	node.free()


func test_materials_are_the_users_or_the_terrains_colour():
	var node = built("preset=caverns")
	var own = StandardMaterial3D.new()
	node.surface_materials["wall"] = own
	node.generate()
	var meshes = node.get_floor_node(0).get_node("Meshes")
	check_equal(meshes.get_node("wall_0").get_active_material(0), own)
	var colors = meshes.get_children().map(func(mesh): return mesh.get_active_material(0).albedo_color.to_html(false))
	check("2f6f9f" in colors and "6f9a4b" in colors, str(colors))
	node.free()
