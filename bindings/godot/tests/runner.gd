extends SceneTree
## Runs the tests of the script that is named after `--`, each in a node of its own.


func _initialize():
	await process_frame
	var script = load(OS.get_cmdline_user_args()[0])
	if script == null or not script.can_instantiate():
		quit(1)
		return
	var names = script.get_script_method_list().map(func(method): return method.name)
	var tests = names.filter(func(name): return name.begins_with("test_"))
	var passed = not tests.is_empty()
	for test in tests:
		passed = await _run(script, test) and passed
	quit(0 if passed else 1)


func _run(script, test):
	printerr("BEGIN ", test)
	var case = script.new()
	root.add_child(case)
	await case.call(test)
	var failures = case.failures if case.checks > 0 else ["it checks nothing"]
	case.queue_free()
	await process_frame
	for failure in failures.slice(0, 10):
		printerr("FAILED ", test, ": ", failure)
	printerr("END ", test)
	return failures.is_empty()
