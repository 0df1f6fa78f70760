extends Sprite2D
## Hides what the player has not seen, and dims what they saw earlier. It has a pixel for each tile.

const RADIUS := 12
const UNSEEN := Color(0.102, 0.122, 0.169, 1)
const REMEMBERED := Color(UNSEEN, 0.55)
const SEEN := Color(UNSEEN, 0)

var _grids: Array[MigungGrid] = []
var _images: Array[Image] = []
var _view := MigungView.new()
var _lit_floor := 0
var _lit := PackedVector2Array()


func cover(dungeon: MigungDungeon, tile_size: Vector2) -> void:
	_grids.clear()
	_images.clear()
	_lit.clear()
	var size := dungeon.get_size()
	for index in dungeon.get_floor_count():
		_grids.append(dungeon.get_floor(index).make_sight_grid())
		_images.append(Image.create_empty(size.x, size.y, false, Image.FORMAT_RGBA8))
		_images[index].fill(UNSEEN)
	texture = ImageTexture.create_from_image(_images[0])
	scale = tile_size


func open_door(floor_index: int, rect: Rect2i) -> void:
	for y in range(rect.position.y, rect.end.y):
		for x in range(rect.position.x, rect.end.x):
			_grids[floor_index].set_cost(Vector2i(x, y), 1)


func look_from(floor_index: int, cell: Vector2i) -> void:
	_shade_lit(REMEMBERED)
	_view.fill(_grids[floor_index], cell, RADIUS)
	_lit_floor = floor_index
	_lit = _view.get_cells()
	_shade_lit(SEEN)
	(texture as ImageTexture).update(_images[floor_index])


func _shade_lit(color: Color) -> void:
	for cell in _lit:
		_images[_lit_floor].set_pixelv(cell, color)
