extends "res://tests/case.gd"

var level: MigungFloor = Migung.generate("preset=crypt", 4).get_floor(1)


func _count_walkable():
	var tiles = level.get_tiles()
	var kinds = Migung.get_tile_kinds().filter(func(kind): return kind.walkable)
	return kinds.reduce(func(sum, kind): return sum + tiles.count(kind.tile), 0)


func _triangles(records):
	var corners = []
	for record in records:
		var vertices = record.arrays[Mesh.ARRAY_VERTEX]
		for index in record.arrays[Mesh.ARRAY_INDEX]:
			corners.append([record.surface, vertices[index]])
	corners.sort()
	return corners


func test_boxes_and_outlines_have_the_floors_area():
	var open = level.get_tiles().size()
	for box in level.get_boxes(Migung.BLOCKS_WALKING):
		open -= box.get_area()
	check_equal(open, _count_walkable())
	var twice = 0.0
	for outline in level.get_outlines(Migung.BLOCKS_WALKING):
		for i in outline.points.size():
			twice += outline.points[i - 1].cross(outline.points[i])
	check_equal(twice / 2, _count_walkable())


func test_autotiles():
	var masks = level.get_autotiles(Migung.AUTOTILE_NEIGHBOURS, "#")
	var width = level.get_size().x
	for i in masks.size():
		var cell = Vector2i(i % width, i / width)
		check_equal(masks[i] & 1 == 1, level.get_tile(cell + Vector2i.UP) == Migung.TILE_WALL)
		check_equal(Migung.get_blob_index(masks[i]), level.get_autotile(Migung.AUTOTILE_BLOB, "#", cell))
	check_equal(Migung.get_blob_mask(46), 255)


func test_triangles_face_the_way_that_godot_expects():
	var shaper = MigungMesh.new()
	shaper.set_ceilings(true)
	var surfaces = shaper.build_surfaces(level)
	check(surfaces.any(func(record): return record.surface == "ceiling"))
	check(_triangles(surfaces) == _triangles(shaper.build_parts(level)))
	for record in surfaces:
		var points = record.arrays[Mesh.ARRAY_VERTEX]
		var indices = record.arrays[Mesh.ARRAY_INDEX]
		for i in range(0, indices.size(), 3):
			var plane = Plane(points[indices[i]], points[indices[i + 1]], points[indices[i + 2]])
			check(plane.normal.dot(record.arrays[Mesh.ARRAY_NORMAL][indices[i]]) > 0.99, record.surface)


func test_things_stand_on_their_tiles_and_face_their_way():
	var shaper = MigungMesh.new()
	check(shaper.set_size(1.5, 4))
	check_equal(shaper.get_point(1, Vector2(2, 4)), Vector3(3, -shaper.get_floor_spacing(), 6))
	for marker in level.get_markers():
		var pose = shaper.get_marker_transform(level, marker.index)
		var facing = marker.facing if marker.facing else Vector2i.UP
		var place = shaper.locate(level.get_dungeon(), pose.origin)
		check_equal(place, Vector3i(marker.cell.x, marker.cell.y, 1))
		check_equal(pose.basis * Vector3.FORWARD, Vector3(facing.x, 0, facing.y))
	for door in level.get_doors():
		var pose = shaper.get_door_transform(level, door.index)
		check_equal(pose.basis * Vector3.FORWARD, Vector3(door.facing.x, 0, door.facing.y))
		check_equal(pose.basis.x.length(), door.rect.get_area())
	for room in level.get_rooms():
		var pose = shaper.get_room_transform(level, room.index)
		check_equal(pose.origin, shaper.get_point(1, Rect2(room.rect).get_center()))
		check_equal(pose.basis.determinant() < 0, room.mirrored)
	check_equal(shaper.locate(level.get_dungeon(), Vector3(-1, 0, NAN)), Vector3i(-1, -1, -1))
