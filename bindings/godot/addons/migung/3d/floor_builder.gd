@tool
extends RefCounted
## Makes the nodes of each floor, by the settings of a MigungDungeon3D.

const Materials := preload("materials.gd")
const Navigation := preload("navigation.gd")

var _settings: MigungDungeon3D
var _mesh: MigungMesh
var _materials: Materials
var _placer: MigungPlacer


func _init(settings: MigungDungeon3D, mesh: MigungMesh) -> void:
	_settings = settings
	_mesh = mesh
	_materials = Materials.new(settings)
	_placer = MigungPlacer.new(settings.marker_scenes, settings.door_scenes, settings.prefab_scenes)
	if settings.plain_doors:
		_placer.fallback = _plain_door


## A node with a child for each floor.
func build_all() -> Node3D:
	var root := Node3D.new()
	root.name = "Level"
	for index: int in _settings.dungeon.get_floor_count():
		_add(root, _build(_settings.dungeon.get_floor(index)), "Floor%d" % index)
	return root


func _build(level: MigungFloor) -> Node3D:
	var index := level.get_index()
	var node := Node3D.new()
	node.position = _mesh.get_point(index, Vector2.ZERO)
	var surfaces := _mesh.build_surfaces(level)
	var meshes := _add(node, Node3D.new(), "Meshes")
	for surface: Dictionary in surfaces:
		_add(meshes, _drawn(surface), "%s_%d" % [surface.surface, surface.terrain])
	if _settings.collision_layer != 0:
		_add(node, _solid(surfaces), "Body")
	if _settings.water_layer != 0 and level.get_tiles().has(Migung.TILE_WATER):
		_add(node, _water_boxes(level), "Water")
	if _settings.navigation_layers != 0:
		_add(node, Navigation.region(level, _settings), "Navigation")
		if index + 1 < _settings.dungeon.get_floor_count():
			_add(node, Navigation.stairs(level, _settings), "Stairs")
	var scenes := _add(node, Node3D.new(), "Scenes")
	_placer.place(_settings.dungeon, index, scenes, _pose.bind(level, node.position))
	return node


## A mesh to each surface, since a recipe may have more kinds of terrain than a mesh has slots.
func _drawn(surface: Dictionary) -> MeshInstance3D:
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, surface.arrays)
	mesh.surface_set_material(0, _materials.of(surface.surface, surface.terrain))
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	return instance


func _solid(surfaces: Array[Dictionary]) -> StaticBody3D:
	var faces := PackedVector3Array()
	for surface: Dictionary in surfaces:
		var vertices: PackedVector3Array = surface.arrays[Mesh.ARRAY_VERTEX]
		for index: int in surface.arrays[Mesh.ARRAY_INDEX]:
			faces.append(vertices[index])
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	var body := StaticBody3D.new()
	body.collision_layer = _settings.collision_layer
	_add_shape(body, shape, Vector3.ZERO)
	return body


## A box as high as the walls on each run of water in a row.
func _water_boxes(level: MigungFloor) -> StaticBody3D:
	var body := StaticBody3D.new()
	body.collision_layer = _settings.water_layer
	var tiles := level.get_tiles()
	var width := level.get_size().x
	var tile := Vector3(_settings.tile_length, _settings.wall_height, _settings.tile_length)
	var first := tiles.find(Migung.TILE_WATER)
	while first >= 0:
		var end := first + 1
		while end % width != 0 and tiles[end] == Migung.TILE_WATER:
			end += 1
		var box := BoxShape3D.new()
		box.size = tile * Vector3(end - first, 1, 1)
		@warning_ignore("integer_division")
		_add_shape(body, box, tile * Vector3(first % width, 0, first / width) + box.size / 2.0)
		first = tiles.find(Migung.TILE_WATER, end)
	return body


func _plain_door(info: Dictionary) -> Node:
	if info.what != "door" or info.kind == "arch":
		return null
	var tiles := maxi(info.rect.size.x, info.rect.size.y)
	var door := MigungDoor3D.new()
	door.collision_layer = _settings.collision_layer
	var size := Vector3(tiles * _settings.tile_length, _settings.wall_height, _settings.tile_length)
	door.build(info.kind, size, _materials.of_door(info.kind))
	return door


func _pose(node: Node, info: Dictionary, level: MigungFloor, floor_origin: Vector3) -> void:
	if node is not Node3D:
		return
	var pose: Transform3D
	match info.what:
		"prefab":
			pose = _mesh.get_room_transform(level, info.index)
		"door":
			pose = _mesh.get_door_transform(level, info.index)
		"marker":
			pose = _mesh.get_marker_transform(level, info.index)
	if node is MigungDoor3D:
		# It is built to its doorway's size, since bodies must not be stretched.
		pose = pose.orthonormalized()
	node.transform = pose.translated(-floor_origin) * node.transform


static func _add(parent: Node, child: Node, name: String) -> Node:
	child.name = name
	parent.add_child(child)
	return child


## Shapes with no nodes of their own, whose outlines would hide the preview in the editor.
static func _add_shape(body: StaticBody3D, shape: Shape3D, position: Vector3) -> void:
	var holder := body.create_shape_owner(body)
	body.shape_owner_add_shape(holder, shape)
	body.shape_owner_set_transform(holder, Transform3D(Basis.IDENTITY, position))
