@tool
extends Node3D
## Uses the inspector of a recipe in the real editor. test_editor.sh opens its scene.


func _ready():
	if Engine.is_editor_hint() and owner == null:
		await drive()
		get_tree().quit()


func check(condition, what):
	if not condition:
		printerr("FAILED: ", what)


func settle():
	for frame in 5:
		await get_tree().process_frame


func control(type, property, text):
	for each in EditorInterface.get_inspector().find_children("*", type, true, false):
		if text in each.get(property):
			return each
	return null


func pick(menu, item):
	var button = control("MenuButton", "text", menu)
	button.about_to_popup.emit()
	var popup = button.get_popup()
	popup.index_pressed.emit(range(popup.item_count).map(popup.get_item_text).find(item))
	await settle()


func drive():
	while EditorInterface.get_resource_filesystem().is_scanning():
		await settle()
	await settle()
	var node = $Dungeon
	var recipe = node.recipe
	check(node.dungeon.get_hash() == Migung.generate("preset=classic", 1).get_hash(), "the preview")
	EditorInterface.edit_resource(recipe)
	await settle()
	check(control("Label", "text", "The width of each floor"), "help")

	control("LineEdit", "placeholder_text", "Recipe code").text = "preset=caverns&floors.count=2"
	control("Button", "text", "Import").pressed.emit()
	await settle()
	check(node.dungeon.get_floor_count() == 2, "the preview follows an import")

	control("LineEdit", "placeholder_text", "New name").text = "deep"
	await pick("Add", "tier")
	check(control("Label", "text", "tier.deep"), "a warning of the empty tier")
	await pick("Add a key to tier deep", "corridors.loops")
	check(recipe.values.get("tier.deep.corridors.loops") == "0.2", "a key in the tier")
	await pick("Remove", "tier.deep")
	check(recipe.get_entries("tier").is_empty(), "removing")
	var histories = EditorInterface.get_editor_undo_redo()
	histories.get_history_undo_redo(histories.get_object_history_id(recipe)).undo()
	check(recipe.get_entries("tier").has("deep"), "undoing")
	await settle()

	var old = node.get_floor_node(0)
	recipe.set("rooms/count", "many")
	await settle()
	check(control("Label", "text", '"many"'), "the error in the inspector")
	check("many" in node.error and node.get_floor_node(0) == old, "the old level stays")
	EditorInterface.save_scene_as(scene_file_path, false)
	var saved = FileAccess.get_file_as_string(scene_file_path)
	check("many" in saved and saved.length() < 1500, "a small saved scene")
	print("editor driven")
