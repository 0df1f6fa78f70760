@tool
class_name MigungDungeon3D
extends Node3D
## Builds a dungeon as meshes, with colliders, navigation and your own scenes.
##
## What it builds is never saved with the scene: the recipe and the seed make it again.

## The new level is in the tree.
signal generated(dungeon: MigungDungeon)
## No level could be made, and the old one stays.
signal failed(message: String)

const FloorBuilder := preload("3d/floor_builder.gd")

## Without one, every key has its default.
@export var recipe: MigungRecipe:
	set(value):
		if recipe != null:
			recipe.changed.disconnect(_queue_preview)
		recipe = value
		if recipe != null:
			recipe.changed.connect(_queue_preview)
		_queue_preview()
@export var dungeon_seed := 1:
	set(value):
		dungeon_seed = value
		_queue_preview()
## Whether the game builds the level as soon as this node is ready.
@export var generate_on_ready := true
## Whether the editor shows the level.
@export var preview := true:
	set(value):
		preview = value
		_queue_preview()
## The index of the only floor that is drawn, or -1 for all. Hidden floors still collide.
@export_range(-1, 255) var visible_floor := -1:
	set(value):
		visible_floor = value
		_show_floors()

@export_group("Mesh")
@export_range(0.1, 10.0, 0.01, "or_greater", "suffix:m") var tile_length := 2.0:
	set(value):
		tile_length = value
		_queue_preview()
@export_range(0.1, 10.0, 0.01, "or_greater", "suffix:m") var wall_height := 3.0:
	set(value):
		wall_height = value
		_queue_preview()
## Ceilings for a view from inside, in place of the tops and backs of walls.
@export var ceilings := false:
	set(value):
		ceilings = value
		_queue_preview()
## By surface: floor, wall, ceiling, water, stairs, wall_top or outside.
@export var surface_materials: Dictionary[String, Material] = {}:
	set(value):
		surface_materials = value
		_queue_preview()
## By the terrain's name. Terrain without one has its recipe's colour.
@export var terrain_materials: Dictionary[String, Material] = {}:
	set(value):
		terrain_materials = value
		_queue_preview()

@export_group("Physics and navigation")
## The layers of ground, walls and plain doors. With none, they get no colliders.
@export_flags_3d_physics var collision_layer := 1
## The layers of unseen boxes that keep walkers out of water. With none, there are no boxes.
@export_flags_3d_physics var water_layer := 1
## With none, no navigation is built.
@export_flags_3d_navigation var navigation_layers := 1
## How far paths keep from walls. It must be under half a tile.
@export_range(0.0, 2.0, 0.01, "or_greater", "suffix:m") var agent_radius := 0.5:
	set(value):
		agent_radius = value
		_queue_preview()

@export_group("Scenes")
## By the marker's kind, such as start, key or chest.
@export var marker_scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		marker_scenes = value
		_queue_preview()
## By the door's kind: door, arch, locked, secret or one_way.
@export var door_scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		door_scenes = value
		_queue_preview()
## By the prefab's name.
@export var prefab_scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		prefab_scenes = value
		_queue_preview()
## Whether a door with no scene gets a [MigungDoor3D].
@export var plain_doors := true:
	set(value):
		plain_doors = value
		_queue_preview()

## The dungeon that is shown, or null.
var dungeon: MigungDungeon
## Why the last [method generate] failed, or "".
var error := ""

var _level: Node3D
var _mesh: MigungMesh
var _preview_is_queued := false


func _ready() -> void:
	if Engine.is_editor_hint():
		_queue_preview()
	elif generate_on_ready:
		generate()


## Replaces the level. On failure it returns false, and the old level stays.
func generate() -> bool:
	var mesh := MigungMesh.new()
	mesh.set_ceilings(ceilings)
	if not mesh.set_size(tile_length, wall_height):
		return _fail(Migung.get_error().message)
	if navigation_layers != 0 and agent_radius * 2.0 >= tile_length:
		return _fail("agent_radius closes the corridors; make it less than half of tile_length")
	var made := Migung.generate(recipe.get_code() if recipe else "", dungeon_seed)
	if made == null:
		var refusal := Migung.get_error().message
		# The recipe's own messages are clearer, since they point at no column of a code.
		var mistakes := recipe.get_errors() if recipe else PackedStringArray()
		return _fail("\n".join(mistakes) if mistakes else refusal)

	clear()
	dungeon = made
	_mesh = mesh
	_level = FloorBuilder.new(self, mesh).build_all()
	_show_floors()
	# An internal child with no owner is neither saved nor duplicated.
	add_child(_level, false, INTERNAL_MODE_BACK)
	generated.emit(dungeon)
	return true


## Removes the level, with the scenes that were placed in it.
func clear() -> void:
	if _level != null:
		remove_child(_level)
		_level.queue_free()
	_level = null
	dungeon = null
	_set_error("")


## The node that holds all of one floor, or null.
func get_floor_node(index: int) -> Node3D:
	if dungeon == null or index < 0 or index >= dungeon.get_floor_count():
		return null
	return _level.get_child(index)


## The middle of a tile of the level, on the ground.
func cell_to_local(cell: Vector2i, floor_index := 0) -> Vector3:
	if dungeon == null:
		return Vector3.ZERO
	return _mesh.get_point(floor_index, Vector2(cell) + Vector2(0.5, 0.5))


## The tile that holds a point, as (x, y, floor). Beside the map, each is -1.
func local_to_place(point: Vector3) -> Vector3i:
	return _mesh.locate(dungeon, point) if dungeon else -Vector3i.ONE


func _get_configuration_warnings() -> PackedStringArray:
	if not error.is_empty():
		return PackedStringArray([error])
	return recipe.get_warnings() if recipe else PackedStringArray()


func _fail(message: String) -> bool:
	if message != error or not Engine.is_editor_hint():
		push_error("%s: %s" % [name, message])
	_set_error(message)
	failed.emit(message)
	return false


func _set_error(message: String) -> void:
	error = message
	update_configuration_warnings()


func _show_floors() -> void:
	for index: int in dungeon.get_floor_count() if dungeon else 0:
		get_floor_node(index).visible = visible_floor < 0 or visible_floor == index


func _queue_preview() -> void:
	if Engine.is_editor_hint() and is_node_ready() and not _preview_is_queued:
		_preview_is_queued = true
		_update_preview.call_deferred()


func _update_preview() -> void:
	_preview_is_queued = false
	if preview:
		generate()
	else:
		clear()
