extends Area2D
## The scene that the level places on each marker of the kind "key".

const Player := preload("player.gd")


func _ready() -> void:
	body_entered.connect(_on_body_entered)


func _on_body_entered(body: Node2D) -> void:
	if body is Player:
		var info: Dictionary = get_meta("migung")
		body.found_key.emit(info.floor, info.lock)
		queue_free()
