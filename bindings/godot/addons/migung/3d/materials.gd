@tool
extends RefCounted
## Chooses each surface's material: the user's, or else plain stone or the terrain's colour.

const SURFACE_COLORS: Dictionary[String, Color] = {
	"floor": Color("b9ad98"),
	"wall": Color("8b8378"),
	"ceiling": Color("6f6a63"),
	"water": Color("3d7fae"),
	"stairs": Color("d3c7ae"),
	"wall_top": Color("4b4845"),
	"outside": Color("625d57"),
}
## The rows of stones in a tile's length, on the surfaces that are masonry.
const COURSES: Dictionary[String, int] = {"floor": 2, "wall": 4, "outside": 4}
const DOOR_COLORS: Dictionary[String, Color] = {
	"door": Color("8a5a2b"),
	"locked": Color("c9372c"),
	"one_way": Color("2f9e8f"),
}
const TEXTURE_SIDE := 64
const JOINT_SHADE := Color(0.72, 0.72, 0.72)
const WATER_ROUGHNESS := 0.35

var _settings: MigungDungeon3D
var _terrains: Array[Dictionary]
var _plain: Dictionary[Array, Material] = {}


func _init(settings: MigungDungeon3D) -> void:
	_settings = settings
	_terrains = settings.dungeon.get_terrains()


func of(surface: String, terrain := 0) -> Material:
	var own: Material
	if terrain == 0:
		own = _settings.surface_materials.get(surface)
		return own if own else _plain_of(surface, SURFACE_COLORS[surface], COURSES.get(surface, 0))
	own = _settings.terrain_materials.get(_terrains[terrain].name)
	return own if own else _plain_of(surface, _terrains[terrain].color, 0)


## A secret door looks like the wall.
func of_door(kind: String) -> Material:
	if kind == "secret":
		return of("wall")
	return _plain_of("door", DOOR_COLORS.get(kind, DOOR_COLORS.door), 0)


func _plain_of(surface: String, color: Color, courses: int) -> Material:
	var key := [surface, color]
	if not _plain.has(key):
		var material := StandardMaterial3D.new()
		material.albedo_color = color
		material.roughness = WATER_ROUGHNESS if surface == "water" else 1.0
		if courses > 0:
			material.albedo_texture = _masonry(courses)
			material.texture_filter = BaseMaterial3D.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS_ANISOTROPIC
		_plain[key] = material
	return _plain[key]


## White stones in courses, each shifted by half a stone.
static func _masonry(courses: int) -> Texture2D:
	var image := Image.create_empty(TEXTURE_SIDE, TEXTURE_SIDE, false, Image.FORMAT_RGB8)
	image.fill(Color.WHITE)
	var stone := Vector2i(Vector2(0.5, 1.0 / courses) * TEXTURE_SIDE)
	for course: int in courses:
		var top := course * stone.y
		image.fill_rect(Rect2i(0, top, TEXTURE_SIDE, 1), JOINT_SHADE)
		for left: int in range(course % 2 * (stone.x >> 1), TEXTURE_SIDE, stone.x):
			image.fill_rect(Rect2i(left, top, 1, stone.y), JOINT_SHADE)
	image.generate_mipmaps()
	return ImageTexture.create_from_image(image)
