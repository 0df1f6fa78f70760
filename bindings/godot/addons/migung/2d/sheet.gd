@tool
extends RefCounted
## The layout of the sheet of 8 × 11 tiles that the command's Tiled export draws, and its TileSet.

## A tile's number, counted row after row. Walls come first, by their blob index.
enum Tile {
	ROCK = 47,
	FLOOR,
	WORN_FLOOR,
	CORRIDOR,
	WATER,
	STAIRS_UP,
	STAIRS_DOWN,
	START,
	EXIT,
	DOOR,
	SIDE_DOOR,
	LOCKED_DOOR,
	LOCKED_SIDE_DOOR,
	KEY,
	SHADOW_NORTH,
	SHADOW_WEST,
	SHADOW_BOTH,
	FIRST_ICON,
}

const SOURCE := 0
const GRID := Vector2i(8, 11)
const WALKABLE: Array[int] = [
	Tile.FLOOR, Tile.WORN_FLOOR, Tile.CORRIDOR, Tile.STAIRS_UP, Tile.STAIRS_DOWN
]
const OWN_ICONS: Dictionary[String, int] = {"start": Tile.START, "exit": Tile.EXIT, "key": Tile.KEY}
## The words for each icon, in the sheet's order. Plain shapes follow them.
const ICON_WORDS: Array[String] = [
	"chest treasure",
	"torch light",
	"altar shrine",
	"monster enemy",
	"skull skeleton",
	"boss throne",
	"trap",
	"potion",
	"gem relic",
	"coin gold",
	"npc guard prisoner",
	"pillar statue",
	"barrel urn",
	"fountain",
	"book",
	"sword weapon",
]


static func coords_of(tile: int) -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(tile % GRID.x, tile / GRID.x)


static func icon_of(kind: String) -> int:
	if OWN_ICONS.has(kind):
		return OWN_ICONS[kind]
	var last_word := kind.to_lower().get_slice("_", kind.count("_"))
	for icon in ICON_WORDS.size():
		if last_word in ICON_WORDS[icon].split(" "):
			return Tile.FIRST_ICON + icon
	var first_shape := Tile.FIRST_ICON + ICON_WORDS.size()
	return first_shape + kind.hash() % (GRID.x * GRID.y - first_shape)


## Why a texture cannot be a sheet, or "".
static func fault_of(texture: Texture2D) -> String:
	var size := Vector2i(texture.get_size())
	if size.x > 0 and size == _tile_size_of(texture) * GRID:
		return ""
	return (
		"tile_sheet is %d × %d pixels, but must be %d × %d tiles with nothing between them"
		% [size.x, size.y, GRID.x, GRID.y]
	)


## Rock has no shapes, since walls enclose all open ground.
static func make_tile_set(texture: Texture2D) -> TileSet:
	var tile_set := TileSet.new()
	tile_set.tile_size = _tile_size_of(texture)
	tile_set.add_physics_layer()
	tile_set.add_navigation_layer()
	tile_set.add_occlusion_layer()
	var atlas := add_atlas(tile_set, SOURCE, texture, tile_set.tile_size)
	for tile in GRID.x * GRID.y:
		var data := atlas.get_tile_data(coords_of(tile), 0)
		if tile < Tile.ROCK or (tile >= Tile.DOOR and tile <= Tile.LOCKED_SIDE_DOOR):
			block_walking(data, tile_set)
			block_light(data, tile_set)
		elif tile == Tile.WATER:
			block_walking(data, tile_set)
		elif tile in WALKABLE:
			allow_walking(data, tile_set)
	return tile_set


## Adds a source with a tile for each region of the texture.
static func add_atlas(
	tile_set: TileSet, source: int, texture: Texture2D, region: Vector2i
) -> TileSetAtlasSource:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = texture
	atlas.texture_region_size = region
	var grid := atlas.get_atlas_grid_size()
	for y in grid.y:
		for x in grid.x:
			atlas.create_tile(Vector2i(x, y))
	tile_set.add_source(atlas, source)
	return atlas


static func block_walking(data: TileData, tile_set: TileSet) -> void:
	data.add_collision_polygon(0)
	data.set_collision_polygon_points(0, 0, _square_of(tile_set))


static func block_light(data: TileData, tile_set: TileSet) -> void:
	var occluder := OccluderPolygon2D.new()
	occluder.polygon = _square_of(tile_set)
	data.add_occluder_polygon(0)
	data.set_occluder_polygon(0, 0, occluder)


static func allow_walking(data: TileData, tile_set: TileSet) -> void:
	var polygon := NavigationPolygon.new()
	polygon.vertices = _square_of(tile_set)
	polygon.add_polygon(PackedInt32Array([0, 1, 2, 3]))
	data.set_navigation_polygon(0, polygon)


static func _tile_size_of(texture: Texture2D) -> Vector2i:
	@warning_ignore("integer_division")
	return Vector2i(texture.get_size()) / GRID


static func _square_of(tile_set: TileSet) -> PackedVector2Array:
	var half := Vector2(tile_set.tile_size) / 2
	return [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]
