@tool
class_name MigungPlacer
extends RefCounted
## Places your scenes on a floor, by marker kind, door kind and prefab.
##
## Each placed scene is told what it stands for, before its [code]_ready[/code]: by the metadata
## "migung", and by a call of [code]_migung_placed(info)[/code] if its root has that method.

## Quarter turns clockwise from north.
const TURNS: Dictionary[Vector2i, int] = {
	Vector2i.UP: 0, Vector2i.RIGHT: 1, Vector2i.DOWN: 2, Vector2i.LEFT: 3, Vector2i.ZERO: 0
}

## Takes the info of a thing that has no scene, and returns a Node for it or null.
var fallback := Callable()

var _scenes: Dictionary[String, Dictionary]


func _init(marker_scenes := {}, door_scenes := {}, prefab_scenes := {}) -> void:
	_scenes = {"marker": marker_scenes, "door": door_scenes, "prefab": prefab_scenes}


## The info of each prefab, door and marker of a floor.
static func describe(dungeon: MigungDungeon, floor_index: int) -> Array[Dictionary]:
	var level := dungeon.get_floor(floor_index)
	var rooms := level.get_rooms()
	var locks := level.get_locks()
	var infos: Array[Dictionary] = []
	for room: Dictionary in rooms:
		if not room.prefab.is_empty():
			infos.append(_of_prefab(room))
	for door: Dictionary in level.get_doors():
		infos.append(_of_thing("door", door, door.rect))
	for marker: Dictionary in level.get_markers():
		infos.append(_of_thing("marker", marker, Rect2i(marker.cell, Vector2i.ONE)))
	for info: Dictionary in infos:
		info.floor = floor_index
		info.role = rooms[info.room].role if info.room >= 0 else ""
		info.lock_name = locks[info.lock].name if info.lock >= 0 and locks else ""
	return infos


## Adds a floor's scenes to [param parent], and returns them. [param pose] takes a node and its
## info, and sets its transform.
func place(dungeon: MigungDungeon, floor_index: int, parent: Node, pose: Callable) -> Array[Node]:
	var placed: Array[Node] = []
	for info: Dictionary in describe(dungeon, floor_index):
		var node := _make(info)
		if node == null:
			continue
		node.name = "%s_%s_%d" % [info.what, info.kind, info.index]
		node.set_meta(&"migung", info)
		pose.call(node, info)
		if _listens(node):
			node.call(&"_migung_placed", info)
		parent.add_child(node)
		placed.append(node)
	return placed


func _make(info: Dictionary) -> Node:
	var scene: PackedScene = _scenes[info.what].get(info.kind)
	if scene != null:
		return scene.instantiate()
	return fallback.call(info) if fallback.is_valid() else null


## In the editor, only a tool script can be called.
static func _listens(node: Node) -> bool:
	if not node.has_method(&"_migung_placed"):
		return false
	return not Engine.is_editor_hint() or node.get_script().is_tool()


static func _of_prefab(room: Dictionary) -> Dictionary:
	return {
		"what": "prefab",
		"kind": room.prefab,
		"index": room.index,
		"rect": room.rect,
		"room": room.index,
		"lock": Migung.NONE,
		"facing": TURNS.find_key(room.turns),
		"turns": room.turns,
		"mirrored": room.mirrored,
	}


static func _of_thing(what: String, thing: Dictionary, rect: Rect2i) -> Dictionary:
	return {
		"what": what,
		"kind": thing.kind,
		"index": thing.index,
		"rect": rect,
		"room": thing.room,
		"lock": thing.lock,
		"facing": thing.facing,
		"turns": TURNS[thing.facing],
		"mirrored": false,
	}
