extends Node2D
## The rules of the demo: doors open when walked into, locks take keys, and stairs join the floors.

signal won

const Fog := preload("fog.gd")
const Keyring := preload("keyring.gd")
const Player := preload("player.gd")
const ACTIONS: Dictionary[String, Array] = {
	"walk_left": [KEY_LEFT, KEY_A],
	"walk_right": [KEY_RIGHT, KEY_D],
	"walk_up": [KEY_UP, KEY_W],
	"walk_down": [KEY_DOWN, KEY_S],
	"take_stairs": [KEY_SPACE, KEY_ENTER],
	"next_dungeon": [KEY_N],
}

var _keyrings: Array[Keyring] = []
var _floor: MigungFloor
var _cell: Vector2i

@onready var level: MigungDungeon2D = $Level
@onready var player: Player = $Player
@onready var _fog: Fog = $Fog
@onready var _status: Label = $Hud/Status


func _ready() -> void:
	_add_actions()
	player.bumped.connect(_on_bumped)
	player.found_key.connect(_on_found_key)
	level.generated.connect(_on_generated)
	level.failed.connect(_status.set_text)
	level.generate()


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed("next_dungeon"):
		level.dungeon_seed += 1
		level.generate()
	if _floor == null:
		return
	if _cell != level.local_to_cell(player.position):
		_step_on(level.local_to_cell(player.position))
	if Input.is_action_just_pressed("take_stairs"):
		_take_stairs()


func _on_generated(dungeon: MigungDungeon) -> void:
	_keyrings.clear()
	for index in dungeon.get_floor_count():
		_keyrings.append(Keyring.new(dungeon.get_floor(index)))
	_fog.cover(dungeon, level.get_floor_node(0).ground.tile_set.tile_size)
	_enter(0, dungeon.get_floor(0).get_start())
	_say("Find the exit. Arrows or WASD walk, and N makes another dungeon.")


func _enter(floor_index: int, cell: Vector2i) -> void:
	_floor = level.dungeon.get_floor(floor_index)
	level.visible_floor = floor_index
	player.position = level.cell_to_local(cell)
	_step_on(cell)


func _step_on(cell: Vector2i) -> void:
	_cell = cell
	_fog.look_from(level.visible_floor, cell)
	if cell == _floor.get_exit() or _floor.get_tile(cell) == Migung.TILE_STAIRS_UP:
		_say("Space takes you on.")


func _take_stairs() -> void:
	var index := level.visible_floor
	if _cell == _floor.get_exit() and index == level.dungeon.get_floor_count() - 1:
		_say("You are out! N makes another dungeon.")
		won.emit()
	elif _cell == _floor.get_exit():
		_enter(index + 1, level.dungeon.get_floor(index + 1).get_start())
	elif _cell == _floor.get_start() and index > 0:
		_enter(index - 1, level.dungeon.get_floor(index - 1).get_exit())


func _on_bumped(point: Vector2) -> void:
	var index := _floor.get_door_at(level.local_to_cell(point))
	if index == Migung.NONE:
		return
	var door := _floor.get_doors()[index]
	var keyring := _keyrings[level.visible_floor]
	if door.kind == "locked" and not keyring.unlock(door.lock):
		_say("This door needs %s." % keyring.name_of(door.lock))
	elif door.kind == "one_way" and Vector2(_cell - door.rect.position).dot(door.facing) < 0:
		_say("This door opens from the other side.")
	else:
		level.get_floor_node(level.visible_floor).set_door_open(index, true)
		_fog.open_door(level.visible_floor, door.rect)
		_fog.look_from(level.visible_floor, _cell)
		_say("A secret door!" if door.kind == "secret" else "")


func _on_found_key(floor_index: int, lock: int) -> void:
	_keyrings[floor_index].add(lock)
	_say("You found %s." % _keyrings[floor_index].name_of(lock))


func _say(message: String) -> void:
	var index := level.visible_floor
	var held := _keyrings[index].describe()
	_status.text = "Floor %d of %d, %s\n%s" % [index + 1, _keyrings.size(), held, message]


## Here rather than in the project's settings, so that this folder works in any project.
static func _add_actions() -> void:
	for action in ACTIONS:
		if InputMap.has_action(action):
			continue
		InputMap.add_action(action)
		for key: Key in ACTIONS[action]:
			var event := InputEventKey.new()
			event.physical_keycode = key
			InputMap.action_add_event(action, event)
