extends "res://tests/case.gd"

const Sheet = preload("res://addons/migung/2d/sheet.gd")
const Plan = preload("res://addons/migung/2d/plan.gd")
const SIDES = [
	TileSet.CELL_NEIGHBOR_TOP_SIDE,
	TileSet.CELL_NEIGHBOR_RIGHT_SIDE,
	TileSet.CELL_NEIGHBOR_BOTTOM_SIDE,
	TileSet.CELL_NEIGHBOR_LEFT_SIDE
]


func make(code, properties = {}):
	var node = MigungDungeon2D.new()
	node.recipe = MigungRecipe.from_code(code)
	node.dungeon_seed = 7
	for property in properties:
		node.set(property, properties[property])
	add_child(node)
	return node


func settle():
	await get_tree().process_frame
	for tick in 2:
		await get_tree().physics_frame


func collides(node, cell):
	var query = PhysicsPointQueryParameters2D.new()
	query.position = node.cell_to_local(cell) + Vector2(1, 2)
	return not node.get_world_2d().direct_space_state.intersect_point(query, 1).is_empty()


func cells_of(level):
	return Plan.cells_of(Rect2i(Vector2i.ZERO, level.get_size()))


func doors_of(level, kind):
	return level.get_doors().filter(func(door): return door.kind == kind)


func has_leaf(level, cell):
	var door = level.get_door_at(cell)
	return door != -1 and level.get_doors()[door].kind != "arch"


func check_physics(node, index):
	var level = node.dungeon.get_floor(index)
	var wrong = cells_of(level).filter(
		func(cell):
			var blocks = not level.is_walkable(cell) or has_leaf(level, cell)
			return level.get_tile(cell) != Migung.TILE_ROCK and collides(node, cell) != blocks
	)
	check_equal(wrong, [], "cells that collide wrongly")


## The navigation map is built on another thread, so this waits for the answer that is expected.
func navigates(node, from, to, expected):
	var map = node.get_world_2d().navigation_map
	var goal = node.cell_to_local(to)
	var path
	for tick in 600:
		await get_tree().physics_frame
		if NavigationServer2D.map_get_iteration_id(map) == 0:
			continue
		path = NavigationServer2D.map_get_path(map, node.cell_to_local(from), goal, true)
		if not path.is_empty() and (path[-1].distance_to(goal) < 1) == expected:
			break
	check_equal(path[-1].distance_to(goal) < 1, expected, "whether the goal is reached")
	return path


func scene_of(root):
	var scene = PackedScene.new()
	scene.pack(root)
	root.free()
	return scene


## One floor tile, and a wall tile for each of the 16 sets of sides.
func own_tile_set():
	var tiles = TileSet.new()
	tiles.add_physics_layer()
	tiles.add_terrain_set()
	tiles.set_terrain_set_mode(0, TileSet.TERRAIN_MODE_MATCH_SIDES)
	for terrain in 2:
		tiles.add_terrain(0)
		tiles.set_terrain_name(0, terrain, ["Wall", "floor"][terrain])
	var texture = ImageTexture.create_from_image(Image.create_empty(272, 16, false, Image.FORMAT_RGB8))
	var atlas = Sheet.add_atlas(tiles, 3, texture, tiles.tile_size)
	for tile in 17:
		var data = atlas.get_tile_data(Vector2i(tile, 0), 0)
		data.terrain_set = 0
		data.terrain = 0 if tile < 16 else 1
		for side in 4:
			if tile == 16 or tile & (1 << side):
				data.set_terrain_peering_bit(SIDES[side], data.terrain)
		if tile < 16:
			Sheet.block_walking(data, tiles)
	return tiles


func test_cells_physics_and_occlusion_agree_with_the_floor():
	for preset in ["keep", "caverns"]:
		var node = make("preset=" + preset)
		var level = node.dungeon.get_floor(0)
		var layers = node.get_floor_node(0)
		check_equal(node.dungeon.get_hash(), Migung.generate("preset=" + preset, 7).get_hash())
		var walls = cells_of(level).filter(func(cell): return level.get_tile(cell) == Migung.TILE_WALL)
		check_equal(layers.walls.get_used_cells().size(), walls.size())
		for cell in walls:
			check_equal(layers.walls.get_cell_tile_data(cell).get_occluder_polygons_count(0), 1)
		var covered = cells_of(level).filter(func(cell): return level.get_terrain_at(cell) != 0)
		check_equal(layers.terrain.get_used_cells().size(), covered.size())
		var terrains = node.dungeon.get_terrains()
		for cell in covered:
			var color = terrains[level.get_terrain_at(cell)].color
			check_equal(layers.terrain.get_cell_tile_data(cell).modulate, color)
		await settle()
		check_physics(node, 0)
		node.free()


func test_navigation_crosses_the_caverns_on_open_ground():
	var node = make("preset=caverns")
	var level = node.dungeon.get_floor(0)
	var path = await navigates(node, level.get_start(), level.get_exit(), true)
	for leg in path.size() - 1:
		var middle = path[leg].lerp(path[leg + 1], 0.5)
		var nudges = [Vector2(1, 1), Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1)]
		check(nudges.any(func(nudge): return level.is_walkable(node.local_to_cell(middle + nudge))))
	node.free()


func test_locks_bar_navigation_until_they_open():
	var node = make("preset=keep")
	var level = node.dungeon.get_floor(0)
	await navigates(node, level.get_start(), level.get_exit(), false)
	for door in doors_of(level, "locked"):
		node.get_floor_node(0).set_door_open(door.index, true)
	await navigates(node, level.get_start(), level.get_exit(), true)
	node.free()


func test_a_secret_door_is_wall_until_it_opens():
	var node = make("preset=keep")
	var door = doors_of(node.dungeon.get_floor(0), "secret")[0]
	var cell = door.rect.position
	var layers = node.get_floor_node(0)
	var walled_up = node.dungeon.make_editable_copy().get_floor(0)
	walled_up.set_tile(cell, Migung.TILE_WALL)
	for at in Plan.cells_of(door.rect.grow(1)):
		if walled_up.get_tile(at) == Migung.TILE_WALL:
			var layer = layers.doors if at == cell else layers.walls
			var blob = walled_up.get_autotile(Migung.AUTOTILE_BLOB, "# ", at)
			check_equal(layer.get_cell_atlas_coords(at), Sheet.coords_of(blob))
	for open in [true, false]:
		layers.set_door_open(door.index, open)
		await settle()
		check_equal(collides(node, cell), not open)
		check_equal(layers.ground.get_cell_source_id(cell) != -1, open)
	node.free()


func test_only_the_floor_in_view_collides():
	var body = StaticBody2D.new()
	var shape = CollisionShape2D.new()
	shape.shape = RectangleShape2D.new()
	body.add_child(shape)
	shape.owner = body
	var node = make("preset=tower&floors.count=6", {generate_on_ready = false})
	node.door_scenes["door"] = scene_of(body)
	node.generate()
	for index in [0, 3]:
		node.visible_floor = index
		await settle()
		check_physics(node, index)
	node.free()


func test_scenes_stand_in_for_tiles():
	var node = make("preset=keep", {generate_on_ready = false})
	node.marker_scenes["key"] = scene_of(Node2D.new())
	node.door_scenes["secret"] = scene_of(Node2D.new())
	node.generate()
	var level = node.dungeon.get_floor(0)
	var layers = node.get_floor_node(0)
	var keys = level.get_markers().filter(func(marker): return marker.kind == "key")
	check_equal(layers.scenes.get_child_count(), keys.size() + doors_of(level, "secret").size())
	for placed in layers.scenes.get_children():
		var info = placed.get_meta("migung")
		check_equal(placed.position, node.cell_to_local(info.rect.position))
		for layer in [layers.markers, layers.doors, layers.walls]:
			check_equal(layer.get_cell_source_id(info.rect.position), -1)
		if info.what == "door":
			check(Vector2.UP.rotated(placed.rotation).distance_to(info.facing) < 0.001)
	node.free()


func test_a_prefab_scene_is_turned_and_mirrored_with_its_room():
	var node = make("", {generate_on_ready = false})
	node.recipe.set_value("prefab.den.map", "##+####\n#g....#\n+.....+\n#.....#\n###+###")
	node.recipe.set_value("prefab.den.markers.g", "gem")
	node.recipe.set_value("prefab.den.min", 3)
	node.prefab_scenes["den"] = scene_of(Node2D.new())
	var poses = {}
	for each_seed in 6:
		node.dungeon_seed = each_seed
		node.generate()
		var gems = node.dungeon.get_floor(0).get_markers().filter(func(at): return at.kind == "gem")
		for den in node.get_floor_node(0).scenes.get_children():
			var cell = node.local_to_cell(den.transform * (Vector2(-2, -1) * 32))
			check(gems.any(func(gem): return gem.cell == cell))
			poses[[den.get_meta("migung").turns, den.get_meta("migung").mirrored]] = true
	check(poses.size() >= 5, "most poses were met")
	node.free()


func test_the_collision_layer_is_the_nodes():
	var node = make("preset=classic", {collision_layer = 4})
	await settle()
	var query = PhysicsPointQueryParameters2D.new()
	query.position = node.cell_to_local(node.get_floor_node(0).walls.get_used_cells()[0]) + Vector2(1, 2)
	for mask in [1, 4]:
		query.collision_mask = mask
		check_equal(node.get_world_2d().direct_space_state.intersect_point(query).is_empty(), mask == 1)
	node.free()


func test_own_terrains_are_found_by_name_and_joined():
	var node = make("preset=classic", {tile_set = own_tile_set()})
	var level = node.dungeon.get_floor(0)
	var layers = node.get_floor_node(0)
	var wrong = []
	for cell in Plan.cells_of(Rect2i(Vector2i.ZERO, level.get_size()).grow(-1)):
		var solid = Plan.is_solid(level.get_tile(cell))
		var expected = level.get_autotile(Migung.AUTOTILE_SIDES, "# ", cell) if solid else 16
		if (layers.walls if solid else layers.ground).get_cell_atlas_coords(cell).x != expected:
			wrong.append(cell)
	check_equal(wrong, [])
	await settle()
	check(collides(node, level.get_rooms()[0].rect.position - Vector2i.ONE))
	check(not collides(node, level.get_start()))
	node.free()


func test_a_failure_says_why_and_leaves_the_old_level():
	var wrong_recipe = MigungRecipe.new()
	wrong_recipe.values = {"rooms.cont": "3"}
	var odd_sheet = ImageTexture.create_from_image(Image.create_empty(9, 9, false, Image.FORMAT_RGB8))
	for fault in [
		["recipe", wrong_recipe, "rooms.cont"],
		["tile_set", TileSet.new(), 'terrain named "floor"'],
		["tile_sheet", odd_sheet, "9 × 9 pixels"],
	]:
		var node = make("preset=classic")
		var old = node.get_floor_node(0)
		var messages = []
		node.failed.connect(messages.append)
		node.set(fault[0], fault[1])
		expect_error(fault[2])
		check(not node.generate())
		check_equal(messages, [node.error])
		check(fault[2] in node._get_configuration_warnings()[0])
		check(node.get_floor_node(0) == old and not old.is_queued_for_deletion())
		node.set(fault[0], null)
		check(node.generate() and node.error == "")
		node.free()


func test_the_level_is_neither_saved_nor_duplicated():
	var node = make("preset=classic")
	var scene = PackedScene.new()
	scene.pack(node)
	check_equal(scene.get_state().get_node_count(), 1)
	var copy = node.duplicate()
	check_equal(copy.get_child_count(true), 0)
	copy.free()
	node.free()
