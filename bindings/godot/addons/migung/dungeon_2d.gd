@tool
class_name MigungDungeon2D
extends Node2D
## Builds a dungeon out of [TileMapLayer]s, with collision, navigation and occlusion.
##
## Nothing that it builds is saved with the scene: the recipe and the seed make it again.

## Emitted once the new level is in the tree.
signal generated(dungeon: MigungDungeon)
## Emitted when no level could be made. The old one stays.
signal failed(message: String)

const Plan := preload("2d/plan.gd")
const Sheet := preload("2d/sheet.gd")
const SheetPainter := preload("2d/sheet_painter.gd")
const TerrainPainter := preload("2d/terrain_painter.gd")
const DRAWN_SHEET := preload("2d/tiles.png")

## Without one, every key has its default.
@export var recipe: MigungRecipe:
	set(value):
		_watch(recipe, value)
		recipe = value
@export var dungeon_seed: int = 1:
	set(value):
		dungeon_seed = value
		_queue_preview()
@export var generate_on_ready := true
## Shows the level in the editor, and rebuilds it on every change.
@export var preview := true:
	set(value):
		preview = value
		_queue_preview()
## The floor in view, from 0. No other is drawn, collides or is navigated.
@export_range(0, 255) var visible_floor: int = 0:
	set(value):
		visible_floor = value
		_show_visible_floor()

@export_group("Tiles")
## A repainted copy of the add-on's sheet of 8 × 11 tiles, at any size.
@export var tile_sheet: Texture2D:
	set(value):
		tile_sheet = value
		_queue_preview()
## Your own tiles, in place of a sheet. It needs terrains named "floor" and "wall".
@export var tile_set: TileSet:
	set(value):
		_watch(tile_set, value)
		tile_set = value
## Draws the sheet's icon for each marker that has no scene.
@export var marker_icons := true:
	set(value):
		marker_icons = value
		_queue_preview()

@export_group("Physics and navigation")
## Of a sheet's walls, doors and water. Your own TileSet keeps its layers.
@export_flags_2d_physics var collision_layer := 1
## Of a sheet's ground. With none, no tiles are navigated, and large floors are ready sooner.
@export_flags_2d_navigation var navigation_layers := 1

@export_group("Scenes")
## By a marker's kind, such as "start" or "chest".
@export var marker_scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		marker_scenes = value
		_queue_preview()
## By a door's kind: door, arch, locked, secret or one_way. A scene replaces the door's tile.
@export var door_scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		door_scenes = value
		_queue_preview()
## By a prefab's name.
@export var prefab_scenes: Dictionary[String, PackedScene] = {}:
	set(value):
		prefab_scenes = value
		_queue_preview()

## The last dungeon that was made, or null.
var dungeon: MigungDungeon
## Why the last [method generate] failed, or "".
var error := ""

var _floors: Array[MigungFloor2D] = []
var _tile_size := Vector2.ONE
var _is_preview_queued := false


func _ready() -> void:
	if Engine.is_editor_hint():
		_queue_preview()
	elif generate_on_ready:
		generate()


func _get_configuration_warnings() -> PackedStringArray:
	if not error.is_empty():
		return [error]
	return recipe.get_warnings() if recipe else PackedStringArray()


## Replaces the level with that of the recipe and the seed. On failure, the old level stays.
func generate() -> bool:
	var fault := _fault_of_tiles()
	if not fault.is_empty():
		return _fail(fault)
	var made := Migung.generate(recipe.get_code() if recipe else "", dungeon_seed)
	if made == null:
		return _fail(Migung.get_error().message)
	clear()
	dungeon = made
	_build()
	generated.emit(dungeon)
	return true


func clear() -> void:
	for floor_node in _floors:
		floor_node.name = "Cleared"
		floor_node._set_in_view(false)
		floor_node.queue_free()
	_floors.clear()
	dungeon = null
	error = ""
	update_configuration_warnings()


## Null if there is no such floor.
func get_floor_node(index: int) -> MigungFloor2D:
	return _floors[index] if index >= 0 and index < _floors.size() else null


## The middle of a tile. Floors lie on top of each other, so it is the same on each.
func cell_to_local(cell: Vector2i, _floor_index: int = 0) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * _tile_size


func local_to_cell(point: Vector2) -> Vector2i:
	return Vector2i((point / _tile_size).floor())


func _fault_of_tiles() -> String:
	if tile_set:
		return TerrainPainter.fault_of(tile_set)
	return Sheet.fault_of(tile_sheet) if tile_sheet else ""


func _fail(message: String) -> bool:
	error = message
	update_configuration_warnings()
	push_error("%s: %s" % [name, message])
	failed.emit(message)
	return false


func _make_painter() -> RefCounted:
	if tile_set:
		return TerrainPainter.new(tile_set)
	var painter := SheetPainter.new(tile_sheet if tile_sheet else DRAWN_SHEET, tile_sheet == null)
	painter.tile_set.set_physics_layer_collision_layer(0, collision_layer)
	painter.tile_set.set_navigation_layer_layers(0, navigation_layers)
	return painter


## Scenes come last, so that each finds every floor there when it becomes ready.
func _build() -> void:
	var painter := _make_painter()
	_tile_size = painter.tile_set.tile_size
	var editable := dungeon.make_editable_copy()
	for index in dungeon.get_floor_count():
		_floors.append(_paint_floor(painter, index, editable.get_floor(index)))
	_show_visible_floor()
	for floor_node in _floors:
		add_child(floor_node, false, INTERNAL_MODE_FRONT)
	var placer := MigungPlacer.new(marker_scenes, door_scenes, prefab_scenes)
	for index in _floors.size():
		placer.place(dungeon, index, _floors[index].scenes, _pose)


func _paint_floor(painter: RefCounted, index: int, editable: MigungFloor) -> MigungFloor2D:
	var level := dungeon.get_floor(index)
	var plan := Plan.new(level, editable)
	for door: Dictionary in level.get_doors():
		if not door_scenes.get(door.kind):
			plan.doors.append(door)
	for marker: Dictionary in level.get_markers():
		if marker_icons and not marker_scenes.get(marker.kind):
			plan.markers.append(marker)
	var floor_node := MigungFloor2D.new()
	floor_node.name = "Floor%d" % index
	floor_node._use_tile_set(painter.tile_set, navigation_layers != 0)
	painter.paint(plan, floor_node)
	floor_node._hang_doors(level.get_doors(), plan.doors)
	return floor_node


## Markers stay upright, as sprites are drawn; their info has the facing.
func _pose(node: Node, info: Dictionary) -> void:
	var placed := node as Node2D
	if placed == null:
		return
	var rect: Rect2i = info.rect
	placed.position = Rect2(rect).get_center() * _tile_size
	if info.what != "marker":
		placed.rotation = info.turns * PI / 2
	if info.what == "door":
		placed.scale.x *= maxi(rect.size.x, rect.size.y)
	if info.mirrored:
		placed.scale.x *= -1


func _show_visible_floor() -> void:
	for index in _floors.size():
		_floors[index]._set_in_view(index == clampi(visible_floor, 0, _floors.size() - 1))


func _watch(old: Resource, new: Resource) -> void:
	if old:
		old.changed.disconnect(_queue_preview)
	if new:
		new.changed.connect(_queue_preview)
	_queue_preview()


func _queue_preview() -> void:
	if Engine.is_editor_hint() and is_inside_tree() and not _is_preview_queued:
		_is_preview_queued = true
		_refresh_preview.call_deferred()


func _refresh_preview() -> void:
	_is_preview_queued = false
	if preview:
		generate()
	else:
		clear()
