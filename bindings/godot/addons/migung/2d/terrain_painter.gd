@tool
extends RefCounted
## Paints floors with a user's TileSet, whose terrains are found by their names.

const Plan := preload("plan.gd")

const REQUIRED: Array[String] = ["floor", "wall"]
## What is painted where the TileSet has no terrain of a name.
const STAND_INS: Dictionary[String, String] = {
	"corridor": "floor",
	"doorway": "corridor",
	"stairs_up": "floor",
	"stairs_down": "floor",
	"cave_floor": "floor",
	"cave_wall": "wall",
	"rock": "wall",
	"water": "wall",
	"locked_door": "door",
}

var tile_set: TileSet

## A terrain's set and its index there.
var _terrains: Dictionary[String, Vector2i]
var _tile_names: Dictionary[int, String] = {}


func _init(own: TileSet) -> void:
	tile_set = own
	_terrains = _terrains_of(own)
	for kind: Dictionary in Migung.get_tile_kinds():
		_tile_names[kind.tile] = kind.name


## Why a TileSet cannot be painted with, or "".
static func fault_of(own: TileSet) -> String:
	var terrains := _terrains_of(own)
	for required in REQUIRED:
		if not terrains.has(required):
			return 'tile_set needs a terrain named "%s", and has %s' % [required, terrains.keys()]
	return ""


func paint(plan: Plan, floor_node: MigungFloor2D) -> void:
	var ground := {}
	var walls := {}
	var covers := {}
	var leaves := {}
	for cell in Plan.cells_of(Rect2i(Vector2i.ZERO, plan.size)):
		var at := plan.index_of(cell)
		if not Plan.is_solid(plan.tiles[at]):
			_note(ground, _ground_name(plan, cell), cell)
		if Plan.is_solid(plan.seeming_tiles[at]):
			_note(walls, _wall_name(plan, cell), cell)
		if plan.terrain[at] != 0:
			_note(covers, plan.terrains[plan.terrain[at]].name, cell)
	for door in plan.doors:
		if door.kind not in ["arch", "secret"]:
			for cell in Plan.cells_of(door.rect):
				_note(leaves, "locked_door" if door.kind == "locked" else "door", cell)
	_connect(floor_node.ground, ground)
	_connect(floor_node.walls, walls)
	_connect(floor_node.terrain, covers)
	_connect(floor_node.doors, leaves)


func _ground_name(plan: Plan, cell: Vector2i) -> String:
	var tile_name := _tile_names[plan.tiles[plan.index_of(cell)]]
	var is_plain := tile_name in ["floor", "corridor", "doorway"]
	return "cave_floor" if is_plain and plan.is_cave(cell) else tile_name


func _wall_name(plan: Plan, cell: Vector2i) -> String:
	if plan.seeming_tiles[plan.index_of(cell)] == Migung.TILE_ROCK:
		return "rock"
	return "cave_wall" if plan.is_crag(cell) else "wall"


## Adds a cell to the list of the terrain that stands for a name, if any does.
func _note(cells_by_terrain: Dictionary, wanted: String, cell: Vector2i) -> void:
	var found := wanted.to_lower()
	while not _terrains.has(found) and STAND_INS.has(found):
		found = STAND_INS[found]
	if _terrains.has(found):
		cells_by_terrain.get_or_add(_terrains[found], []).append(cell)


static func _connect(layer: TileMapLayer, cells_by_terrain: Dictionary) -> void:
	for terrain: Vector2i in cells_by_terrain:
		var cells: Array[Vector2i] = []
		cells.assign(cells_by_terrain[terrain])
		layer.set_cells_terrain_connect(cells, terrain.x, terrain.y, false)


static func _terrains_of(own: TileSet) -> Dictionary[String, Vector2i]:
	var terrains: Dictionary[String, Vector2i] = {}
	for terrain_set in own.get_terrain_sets_count():
		for terrain in own.get_terrains_count(terrain_set):
			var terrain_name := own.get_terrain_name(terrain_set, terrain)
			terrains[terrain_name.strip_edges().to_lower()] = Vector2i(terrain_set, terrain)
	return terrains
