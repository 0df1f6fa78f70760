extends "res://tests/case.gd"
## Runs each script of godot.md. One that extends nothing is the body of a node's _ready.


func test_the_scripts_run():
	var page = FileAccess.get_file_as_string(OS.get_environment("MANUAL") + "/godot.md")
	var blocks = RegEx.create_from_string("(?s)```gdscript\n(.*?)```").search_all(page)
	check(not blocks.is_empty())
	for block in blocks:
		var source = block.get_string(1)
		if not source.begins_with("extends"):
			source = "extends Node\nfunc _ready() -> void:\n" + source.indent("\t")
		var script = GDScript.new()
		script.source_code = source
		check_equal(script.reload(), OK, source)
		add_child(script.new())
	check(get_viewport().get_camera_2d() != null, "the first level has its camera")
