extends "res://tests/case.gd"
## Plays the demo by its input actions alone, with the clock run fast.

const HASTE = 50
const TICKS = 60
const TICKS_FOR_A_TILE = 40

var game


func start_game():
	Engine.time_scale = HASTE
	Engine.physics_ticks_per_second = TICKS * HASTE
	Engine.max_physics_steps_per_frame = HASTE * 4
	game = load("res://game/game.tscn").instantiate()
	add_child(game)
	await get_tree().process_frame


func end_game():
	steer(Vector2.ZERO)
	Engine.time_scale = 1
	Engine.physics_ticks_per_second = TICKS
	Engine.max_physics_steps_per_frame = 8
	game.queue_free()
	await get_tree().process_frame


func steer(way):
	var strengths = {walk_left = -way.x, walk_right = way.x, walk_up = -way.y, walk_down = way.y}
	for action in strengths:
		if strengths[action] > 0:
			Input.action_press(action, strengths[action])
		else:
			Input.action_release(action)


func walk_to(cell):
	for tick in TICKS_FOR_A_TILE:
		var rest = game.level.cell_to_local(cell) - game.player.position
		if rest.length() < 4:
			return true
		steer(rest.normalized())
		await get_tree().physics_frame
	return false


func take_stairs():
	steer(Vector2.ZERO)
	Input.action_press("take_stairs")
	for tick in 3:
		await get_tree().physics_frame
	Input.action_release("take_stairs")


## Returns the place that could not be reached, or null.
func follow(route):
	for place in route:
		if int(place.z) != game.level.visible_floor:
			await take_stairs()
		if int(place.z) != game.level.visible_floor or not await walk_to(Vector2i(place.x, place.y)):
			return Vector3i(place)
	return null


func test_the_demo_is_won_by_keys_and_stairs():
	await start_game()
	var seen = {keys = 0, wins = 0}
	game.player.found_key.connect(func(_floor, _lock): seen.keys += 1)
	game.won.connect(func(): seen.wins += 1)
	var route = MigungSearch.new().walk_through(game.level.dungeon.make_traveller())
	check_equal(await follow(route), null, "where the player was stuck")
	check_equal(seen.wins, 0)
	await take_stairs()
	check_equal(seen.wins, 1)
	check_equal(game.level.visible_floor, 1)
	check(seen.keys >= 4, "keys were picked up on the way")
	await end_game()


func test_a_lock_stops_a_player_with_no_key():
	await start_game()
	var level = game.level.dungeon.get_floor(0)
	for key in game.level.get_floor_node(0).scenes.get_children():
		key.free()
	var route = MigungSearch.new().walk_through(game.level.dungeon.make_traveller())
	var stuck = await follow(route)
	check(stuck != null, "the player was stopped")
	check_equal(level.get_doors()[level.get_door_at(Vector2i(stuck.x, stuck.y))].kind, "locked")
	await end_game()
