@tool
extends RefCounted
## Paints floors with a sheet of 8 × 11 tiles.

const Nature := preload("nature.gd")
const Plan := preload("plan.gd")
const Sheet := preload("sheet.gd")

const WORN_ONE_IN := 6
const GROUND: Dictionary[int, int] = {
	Migung.TILE_ROCK: Sheet.Tile.ROCK,
	Migung.TILE_WALL: Sheet.Tile.ROCK,
	Migung.TILE_FLOOR: Sheet.Tile.FLOOR,
	Migung.TILE_CORRIDOR: Sheet.Tile.CORRIDOR,
	Migung.TILE_DOORWAY: Sheet.Tile.CORRIDOR,
	Migung.TILE_STAIRS_UP: Sheet.Tile.STAIRS_UP,
	Migung.TILE_STAIRS_DOWN: Sheet.Tile.STAIRS_DOWN,
	Migung.TILE_WATER: Sheet.Tile.WATER,
}

var tile_set: TileSet

var _nature: Nature
var _draws_caves: bool


## Without [param draws_caves], caves have the sheet's walls and floors.
func _init(sheet: Texture2D, draws_caves: bool) -> void:
	tile_set = Sheet.make_tile_set(sheet)
	_nature = Nature.new(tile_set)
	_draws_caves = draws_caves


func paint(plan: Plan, floor_node: MigungFloor2D) -> void:
	var blobs := plan.seeming.get_autotiles(Migung.AUTOTILE_BLOB, Plan.SOLID)
	for cell in Plan.cells_of(Rect2i(Vector2i.ZERO, plan.size)):
		var at := plan.index_of(cell)
		_paint_ground(plan, floor_node.ground, cell)
		if plan.terrain[at] != 0 and not _is_stairs(plan.tiles[at]):
			_paint_terrain(plan.terrains[plan.terrain[at]], floor_node.terrain, cell)
		if plan.seeming_tiles[at] == Migung.TILE_WALL:
			_paint_wall(plan, floor_node.walls, cell, blobs[at])
		elif plan.tiles[at] != Migung.TILE_ROCK and not _shows_cave(plan, cell):
			_paint_shadow(plan, floor_node.shadows, cell)
	for door in plan.doors:
		_paint_leaf(door, floor_node.doors)
	for marker in plan.markers:
		if not _is_stairs(plan.tiles[plan.index_of(marker.cell)]):
			_put(floor_node.markers, marker.cell, Sheet.icon_of(marker.kind))


func _paint_ground(plan: Plan, layer: TileMapLayer, cell: Vector2i) -> void:
	var tile := GROUND[plan.tiles[plan.index_of(cell)]]
	if (tile == Sheet.Tile.FLOOR or tile == Sheet.Tile.CORRIDOR) and _shows_cave(plan, cell):
		_put_nature(layer, cell, Nature.Row.EARTH)
	elif tile == Sheet.Tile.FLOOR and hash(cell) % WORN_ONE_IN == 0:
		_put(layer, cell, Sheet.Tile.WORN_FLOOR)
	else:
		_put(layer, cell, tile)


func _paint_terrain(kind: Dictionary, layer: TileMapLayer, cell: Vector2i) -> void:
	var row := Nature.Row.POOL if kind.cost == 0 else Nature.Row.PATCH
	_put_nature(layer, cell, row, _nature.tint_of(kind.color))


func _paint_wall(plan: Plan, layer: TileMapLayer, cell: Vector2i, blob: int) -> void:
	if _draws_caves and plan.is_crag(cell):
		_put_nature(layer, cell, Nature.Row.CRAG)
	else:
		_put(layer, cell, blob)


func _paint_shadow(plan: Plan, layer: TileMapLayer, cell: Vector2i) -> void:
	var north := Plan.is_solid(plan.seeming.get_tile(cell + Vector2i.UP))
	var west := Plan.is_solid(plan.seeming.get_tile(cell + Vector2i.LEFT))
	if north:
		_put(layer, cell, Sheet.Tile.SHADOW_BOTH if west else Sheet.Tile.SHADOW_NORTH)
	elif west:
		_put(layer, cell, Sheet.Tile.SHADOW_WEST)


func _paint_leaf(door: Dictionary, layer: TileMapLayer) -> void:
	if door.kind in ["arch", "secret"]:
		return
	var tile := Sheet.Tile.DOOR if door.facing.x == 0 else Sheet.Tile.SIDE_DOOR
	if door.kind == "locked":
		tile = Sheet.Tile.LOCKED_DOOR if door.facing.x == 0 else Sheet.Tile.LOCKED_SIDE_DOOR
	for cell in Plan.cells_of(door.rect):
		_put(layer, cell, tile)


func _shows_cave(plan: Plan, cell: Vector2i) -> bool:
	return _draws_caves and plan.is_cave(cell)


static func _is_stairs(tile: int) -> bool:
	return tile == Migung.TILE_STAIRS_UP or tile == Migung.TILE_STAIRS_DOWN


static func _put(layer: TileMapLayer, cell: Vector2i, tile: int) -> void:
	layer.set_cell(cell, Sheet.SOURCE, Sheet.coords_of(tile))


static func _put_nature(layer: TileMapLayer, cell: Vector2i, row: int, tint: int = 0) -> void:
	layer.set_cell(cell, Nature.SOURCE, Vector2i(hash(cell) % Nature.VARIANTS, row), tint)
