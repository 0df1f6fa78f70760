@tool
class_name MigungFloor2D
extends Node2D
## One floor of a [MigungDungeon2D]: its tile layers, and the scenes that were placed on it.

const Plan := preload("plan.gd")

var ground := _add_layer("Ground")
## The ground under locked doors, which takes no part in navigation until they open.
var barred_ground := _add_layer("BarredGround")
var terrain := _add_layer("Terrain")
var shadows := _add_layer("Shadows")
var doors := _add_layer("Doors")
var walls := _add_layer("Walls")
var markers := _add_layer("Markers")
## The parent of the placed scenes.
var scenes := Node2D.new()

var _doors: Array[Dictionary] = []
var _open_doors: Dictionary[int, bool] = {}
## These two are never enabled, and only keep tiles for later.
var _open_leaves := _add_layer("OpenLeaves")
var _secret_ground := _add_layer("SecretGround")


func _init() -> void:
	_open_leaves.enabled = false
	_secret_ground.enabled = false
	scenes.name = "Scenes"
	add_child(scenes)


## Every layer that is drawn, from the bottom up.
func get_layers() -> Array[TileMapLayer]:
	return [ground, barred_ground, terrain, shadows, doors, walls, markers]


func is_door_open(door: int) -> bool:
	return _open_doors.get(door, false)


## Takes a door's leaf away, or puts it back. [param door] is its index on this floor.
func set_door_open(door: int, open: bool) -> void:
	if door < 0 or door >= _doors.size():
		push_error("%s has %d doors, and so no door %d" % [name, _doors.size(), door])
		return
	_open_doors[door] = open
	var rect: Rect2i = _doors[door].rect
	_shift(rect, doors, _open_leaves, open)
	match _doors[door].kind:
		"locked":
			_shift(rect, barred_ground, ground, open)
		"secret":
			_shift(rect, _secret_ground, ground, open)


func _use_tile_set(tile_set: TileSet, navigation: bool) -> void:
	for layer: TileMapLayer in get_layers() + [_open_leaves, _secret_ground]:
		layer.tile_set = tile_set
		layer.navigation_enabled = navigation and layer == ground


## Finishes a painted floor. A secret door was painted as wall, and that tile becomes its leaf.
## Only the [param tiled] doors keep a leaf, since scenes stand for the others.
func _hang_doors(all: Array[Dictionary], tiled: Array[Dictionary]) -> void:
	_doors = all
	for door in tiled:
		_shift(door.rect, walls, doors, true)
	for door in all:
		for cell in Plan.cells_of(door.rect):
			walls.erase_cell(cell)
		set_door_open(door.index, false)


## A floor out of view is not drawn, and has no physics, navigation or processing.
func _set_in_view(in_view: bool) -> void:
	visible = in_view
	process_mode = PROCESS_MODE_INHERIT if in_view else PROCESS_MODE_DISABLED
	for layer in get_layers():
		layer.enabled = in_view


func _add_layer(layer_name: String) -> TileMapLayer:
	var layer := TileMapLayer.new()
	layer.name = layer_name
	add_child(layer)
	return layer


## Moves the tiles of a rectangle from one layer to another, or back.
static func _shift(rect: Rect2i, first: TileMapLayer, second: TileMapLayer, forth: bool) -> void:
	var from := first if forth else second
	var to := second if forth else first
	for cell in Plan.cells_of(rect):
		var source := from.get_cell_source_id(cell)
		if source != -1:
			var coords := from.get_cell_atlas_coords(cell)
			to.set_cell(cell, source, coords, from.get_cell_alternative_tile(cell))
			from.erase_cell(cell)
