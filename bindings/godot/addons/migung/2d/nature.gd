@tool
extends RefCounted
## Draws the tiles that the sheet lacks: crags, earth and terrain. Each picture is larger than its
## cell and ragged, so that neighbours overlap and hide the grid.

const Sheet := preload("sheet.gd")

## The rows of the atlas. Patches and pools are grey, and take their terrain's colour.
enum Row { CRAG, EARTH, PATCH, POOL }

const SOURCE := 1
const VARIANTS := 8
## A picture's side, in cells.
const SPAN := 1.5
const EARTH := Color("cbb089")
const GRIT := Color("b39770")
const CRACK := Color("17171f")
const STONE := Color("4c4850")
const STONE_RIM := Color("766d6b")
const RAGGED_CORNERS := 12

var _atlas: TileSetAtlasSource
var _tints: Dictionary[Color, int] = {}
var _random := RandomNumberGenerator.new()


func _init(tile_set: TileSet) -> void:
	_random.seed = 1
	var region := Vector2i(tile_set.tile_size * SPAN)
	var image := Image.new()
	image.load_svg_from_string(_draw_atlas(region))
	image.fix_alpha_edges()
	_atlas = Sheet.add_atlas(tile_set, SOURCE, ImageTexture.create_from_image(image), region)
	for variant in VARIANTS:
		var crag := _atlas.get_tile_data(Vector2i(variant, Row.CRAG), 0)
		Sheet.block_walking(crag, tile_set)
		Sheet.block_light(crag, tile_set)
		Sheet.allow_walking(_atlas.get_tile_data(Vector2i(variant, Row.EARTH), 0), tile_set)


## The alternative tile that shows a patch or a pool in a colour.
func tint_of(color: Color) -> int:
	if not _tints.has(color):
		_tints[color] = _tints.size() + 1
		for row: int in [Row.PATCH, Row.POOL]:
			for variant in VARIANTS:
				var coords := Vector2i(variant, row)
				_atlas.create_alternative_tile(coords, _tints[color])
				_atlas.get_tile_data(coords, _tints[color]).modulate = color
	return _tints[color]


## As SVG, in which a cell's side is 1.
func _draw_atlas(region: Vector2i) -> String:
	var grid := Vector2i(VARIANTS, Row.size())
	var svg := '<svg xmlns="http://www.w3.org/2000/svg" preserveAspectRatio="none"'
	svg += ' width="%d" height="%d"' % [grid.x * region.x, grid.y * region.y]
	svg += ' viewBox="0 0 %f %f">' % [grid.x * SPAN, grid.y * SPAN]
	for row in grid.y:
		for variant in grid.x:
			svg += _draw_tile(row, (Vector2(variant, row) + Vector2(0.5, 0.5)) * SPAN)
	return svg + "</svg>"


func _draw_tile(row: int, middle: Vector2) -> String:
	match row:
		Row.CRAG:
			return _draw_crag(middle)
		Row.EARTH:
			return _draw_ragged(middle, EARTH) + _draw_specks(middle, 3, 0.035, GRIT)
		Row.PATCH:
			return _draw_ragged(middle, Color.WHITE) + _draw_specks(middle, 6, 0.05, Color.LIGHT_GRAY)
	var ripple := middle + _scatter(0.2)
	var ripple_ends := Vector2(_random.randf_range(0.12, 0.26), 0)
	var lift := Vector2(0, 0.06)
	var crest := [ripple - ripple_ends, ripple - lift, ripple + ripple_ends]
	return _draw_ragged(middle, Color(0.86, 0.86, 0.86)) + _draw_polygon(crest, Color.WHITE)


func _draw_crag(middle: Vector2) -> String:
	var svg := _draw_ragged(middle, CRACK)
	for corner: Vector2 in [Vector2(-1, -1), Vector2(1, -1), Vector2(-1, 1), Vector2(1, 1)]:
		svg += _draw_stone(middle + corner * 0.27 + _scatter(0.06), _random.randf_range(0.24, 0.33))
	return svg + _draw_stone(middle + _scatter(0.14), _random.randf_range(0.22, 0.42))


func _draw_stone(middle: Vector2, radius: float) -> String:
	var outline: Array[Vector2] = []
	var top: Array[Vector2] = []
	var corners := _random.randi_range(5, 7)
	var turn := _random.randf() * TAU
	for corner in corners:
		var reach := Vector2.from_angle(turn + TAU * corner / corners) * radius
		reach *= _random.randf_range(0.85, 1.15)
		outline.append(middle + reach)
		top.append(middle + reach * 0.76 - Vector2(0.02, 0.05))
	var color := STONE.lerp(STONE_RIM, _random.randf_range(-0.2, 0.8))
	return _draw_polygon(outline, color.darkened(0.42)) + _draw_polygon(top, color)


## Covers the whole cell, and a little of each neighbour.
func _draw_ragged(middle: Vector2, color: Color) -> String:
	var outline: Array[Vector2] = []
	for corner in RAGGED_CORNERS:
		var way := Vector2.from_angle(TAU * (corner + 0.5) / RAGGED_CORNERS)
		var to_edge := 0.5 / maxf(absf(way.x), absf(way.y))
		outline.append(middle + way * maxf(to_edge + 0.02, _random.randf_range(0.58, 0.72)))
	return _draw_polygon(outline, color)


func _draw_specks(middle: Vector2, count: int, radius: float, color: Color) -> String:
	var svg := ""
	for speck in count:
		var at := middle + _scatter(0.42)
		var size := radius * _random.randf_range(0.6, 1.3)
		svg += '<circle cx="%f" cy="%f" r="%f" fill="#%s"/>' % [at.x, at.y, size, color.to_html(false)]
	return svg


func _draw_polygon(corners: Array, color: Color) -> String:
	var points := ""
	for corner: Vector2 in corners:
		points += "%f,%f " % [corner.x, corner.y]
	return '<polygon points="%s" fill="#%s"/>' % [points, color.to_html(false)]


func _scatter(reach: float) -> Vector2:
	return Vector2(_random.randf_range(-reach, reach), _random.randf_range(-reach, reach))
