@tool
extends Node2D
## Edits a 2D node in the real editor, and saves its scene. test_editor_2d.sh opens that scene.


func _ready():
	if Engine.is_editor_hint() and owner == null:
		await drive($Dungeon)
		get_tree().quit()


func check(condition, what):
	if not condition:
		printerr("FAILED: ", what)


func settle():
	for frame in 5:
		await get_tree().process_frame


func shows(node, code):
	return node.dungeon != null and node.dungeon.get_hash() == Migung.generate(code, 7).get_hash()


func drive(node):
	while EditorInterface.get_resource_filesystem().is_scanning():
		await settle()
	node.dungeon_seed = 7
	await settle()
	check(shows(node, ""), "the preview follows the seed")
	node.recipe = MigungRecipe.new()
	await settle()
	node.recipe.preset = "caverns"
	await settle()
	check(shows(node, "preset=caverns"), "the preview follows the recipe")

	EditorInterface.save_scene_as(scene_file_path, false)
	var saved = FileAccess.get_file_as_string(scene_file_path)
	check("caverns" in saved and saved.length() < 1000, "the scene holds the recipe alone")

	printerr("EXPECT rooms.cont")
	node.recipe = MigungRecipe.new()
	node.recipe.values = {"rooms.cont": "3"}
	await settle()
	check("rooms.cont" in node._get_configuration_warnings()[0], "a wrong recipe is a warning")
	check(shows(node, "preset=caverns"), "a wrong recipe leaves the old level")
	node.preview = false
	await settle()
	check(node.get_child_count(true) == 0, "the preview can be turned off")
	print("editor driven")
