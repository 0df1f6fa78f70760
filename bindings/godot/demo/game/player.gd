extends CharacterBody2D
## Walks by the input actions, and tells the game what it meets.

## [param point] lies just inside what it walked into.
signal bumped(point: Vector2)
@warning_ignore("unused_signal")
signal found_key(floor_index: int, lock: int)

const SPEED := 230.0

var _heading := Vector2.DOWN


func _physics_process(_delta: float) -> void:
	velocity = Input.get_vector("walk_left", "walk_right", "walk_up", "walk_down") * SPEED
	if velocity != Vector2.ZERO:
		_heading = velocity.normalized()
		queue_redraw()
	move_and_slide()
	for index in get_slide_collision_count():
		var collision := get_slide_collision(index)
		bumped.emit(collision.get_position() - collision.get_normal())


func _draw() -> void:
	draw_circle(Vector2.ZERO, 12, Color("171a24"), true, -1, true)
	draw_circle(Vector2.ZERO, 10, Color("7a35d6"), true, -1, true)
	for side: float in [-0.6, 0.6]:
		draw_circle(_heading.rotated(side) * 6, 2.2, Color.WHITE, true, -1, true)
