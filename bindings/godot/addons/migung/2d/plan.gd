@tool
extends RefCounted
## What a painter needs to know of one floor. Arrays run row after row.

const SOLID := "# "

var size: Vector2i
var tiles: PackedByteArray
## The floor as a player takes it to be: its secret doors are wall.
var seeming: MigungFloor
var seeming_tiles: PackedByteArray
var terrain: PackedByteArray
var terrains: Array[Dictionary]
## The doors and markers that no scene stands for.
var doors: Array[Dictionary] = []
var markers: Array[Dictionary] = []

var _natural := PackedByteArray()


## [param editable] is an editable copy of the floor, whose secret doors are walled up here.
func _init(real: MigungFloor, editable: MigungFloor) -> void:
	size = real.get_size()
	tiles = real.get_tiles()
	terrain = real.get_terrain()
	terrains.assign(real.get_dungeon().get_terrains())
	seeming = editable
	for door: Dictionary in real.get_doors():
		if door.kind == "secret":
			for cell in cells_of(door.rect):
				seeming.set_tile(cell, Migung.TILE_WALL)
	seeming_tiles = seeming.get_tiles()
	_find_caves(real)


static func cells_of(rect: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			cells.append(Vector2i(x, y))
	return cells


static func is_solid(tile: int) -> bool:
	return tile == Migung.TILE_WALL or tile == Migung.TILE_ROCK


func index_of(cell: Vector2i) -> int:
	return cell.y * size.x + cell.x


## Whether open ground is that of a cave, or of a tunnel out of one.
func is_cave(cell: Vector2i) -> bool:
	return _natural[index_of(cell)] != 0


## Whether a wall borders on caves alone.
func is_crag(cell: Vector2i) -> bool:
	var by_cave := false
	for y in range(maxi(cell.y - 1, 0), mini(cell.y + 2, size.y)):
		for x in range(maxi(cell.x - 1, 0), mini(cell.x + 2, size.x)):
			var at := y * size.x + x
			if _natural[at]:
				by_cave = true
			elif seeming_tiles[at] == Migung.TILE_FLOOR or seeming_tiles[at] == Migung.TILE_CORRIDOR:
				return false
	return by_cave


func _find_caves(real: MigungFloor) -> void:
	_natural.resize(tiles.size())
	var rooms := real.get_rooms()
	var pending: Array[Vector2i] = []
	for room: Dictionary in rooms:
		if room.shape == "cave":
			pending.append_array(cells_of(room.rect))
	if pending.is_empty():
		return
	var built := PackedByteArray()
	built.resize(tiles.size())
	for room: Dictionary in rooms:
		if room.shape != "cave":
			for cell in cells_of(room.rect.grow(1)):
				built[index_of(cell)] = int(tiles[index_of(cell)] != Migung.TILE_CORRIDOR)
	while not pending.is_empty():
		var cell: Vector2i = pending.pop_back()
		if is_solid(real.get_tile(cell)) or is_cave(cell) or built[index_of(cell)]:
			continue
		_natural[index_of(cell)] = 1
		for step: Vector2i in [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]:
			pending.append(cell + step)
