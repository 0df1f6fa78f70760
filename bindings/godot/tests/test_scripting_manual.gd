extends "res://tests/case.gd"
## Runs the examples of godot-scripting.md as one function. A comment after a print is its output.

var page = FileAccess.get_file_as_string(OS.get_environment("MANUAL") + "/godot-scripting.md")


func test_the_examples():
	var body = ""
	for block in RegEx.create_from_string("(?s)```gdscript\n(.*?)```").search_all(page):
		body += block.get_string(1)
	var printed = RegEx.create_from_string("(?m)print\\((.*)\\)  # (.*)$")
	var script = GDScript.new()
	var checked = printed.sub(body, "case.check_equal(str($1), '$2')", true)
	script.source_code = "extends Node\nfunc run(case: Node) -> void:\n" + checked.indent("\t")
	check_equal(script.reload(), OK)
	var node = script.new()
	add_child(node)
	node.run(self)
	check(checks > 10)


func test_it_names_every_method():
	for type in ClassDB.get_class_list():
		if type.begins_with("Migung") and type != "MigungError":
			for method in ClassDB.class_get_method_list(type, true):
				check(page.contains(method.name + "("), "%s.%s" % [type, method.name])
