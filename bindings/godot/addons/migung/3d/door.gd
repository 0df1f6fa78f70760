@tool
class_name MigungDoor3D
extends StaticBody3D
## A plain door. A shut one opens while a CharacterBody3D is near, and a one-way one for those who
## come from outside its room. Your game opens locked and secret ones, with [member is_open].

const LEAF_SHARE_OF_TILE := 0.15
const EVERY_LAYER := 0xFFFFFFFF

## An open door is neither seen nor solid.
var is_open := false:
	set(value):
		is_open = value
		visible = not is_open
		_collider.set_deferred(&"disabled", is_open)

var _collider := CollisionShape3D.new()
var _visitors := 0


func _init() -> void:
	add_child(_collider, false, INTERNAL_MODE_BACK)


## Fills a doorway of this size. The door faces -Z, out of its room.
func build(kind: String, doorway: Vector3, material: Material) -> void:
	var size := doorway if kind == "secret" else doorway * Vector3(1, 1, LEAF_SHARE_OF_TILE)
	_collider.shape = _box(size)
	_collider.position.y = size.y / 2.0
	var leaf := MeshInstance3D.new()
	leaf.mesh = _leaf_mesh(size, doorway.z)
	leaf.material_override = material
	leaf.position = _collider.position
	add_child(leaf)
	if kind == "door":
		_add_sensor(doorway * Vector3(1, 1, 2), 0.0)
	elif kind == "one_way":
		_add_sensor(doorway, -doorway.z / 2.0)


func _add_sensor(size: Vector3, z: float) -> void:
	var reach := CollisionShape3D.new()
	reach.shape = _box(size)
	reach.position = Vector3(0.0, size.y / 2.0, z)
	var sensor := Area3D.new()
	sensor.collision_layer = 0
	sensor.collision_mask = EVERY_LAYER
	sensor.add_child(reach)
	sensor.body_entered.connect(_count_visitor.bind(1))
	sensor.body_exited.connect(_count_visitor.bind(-1))
	add_child(sensor)


func _count_visitor(body: Node3D, change: int) -> void:
	if body is CharacterBody3D:
		_visitors += change
		is_open = _visitors > 0


static func _box(size: Vector3) -> BoxShape3D:
	var box := BoxShape3D.new()
	box.size = size
	return box


## A box whose texture repeats once a tile, as that of the walls does.
static func _leaf_mesh(size: Vector3, tile_length: float) -> ArrayMesh:
	var box := BoxMesh.new()
	box.size = size
	var arrays := box.get_mesh_arrays()
	var uvs := PackedVector2Array()
	for vertex: Vector3 in arrays[Mesh.ARRAY_VERTEX]:
		var from_corner := vertex + size / 2.0
		uvs.append(Vector2(from_corner.x, -from_corner.y) / tile_length)
	arrays[Mesh.ARRAY_TEX_UV] = uvs
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh
