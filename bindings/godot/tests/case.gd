extends Node
## What every test script extends. runner.gd calls each of its methods that starts with test_.

var failures := PackedStringArray()
var checks := 0


func check(condition, what = ""):
	checks += 1
	if not condition:
		failures.append("%s: %s" % [_caller(), what])


func check_equal(actual, expected, what = ""):
	var numbers = [actual, expected].all(func(x): return x is int or x is float)
	var texts = [actual, expected].all(func(x): return x is String or x is StringName)
	if (numbers or texts or typeof(actual) == typeof(expected)) and actual == expected:
		check(true)
	elif not is_instance_valid(actual) and typeof(actual) == TYPE_OBJECT and expected == null:
		check(true)
	else:
		check(false, "%s: got %s, expected %s" % [what, str(actual).left(500), str(expected).left(500)])


## An error with this text must be printed before the test ends. run.sh reads the line.
func expect_error(text):
	checks += 1
	printerr("EXPECT ", text)


## What the migung command prints.
func run_command(arguments):
	var output = []
	var status = OS.execute(OS.get_environment("MIGUNG"), arguments, output)
	if status != 0:
		check(false, "migung %s ended with %d" % [" ".join(arguments), status])
	return output[0]


func _caller():
	for frame in get_stack():
		if not frame.source.ends_with("/case.gd"):
			return "%s:%d" % [frame.source.get_file(), frame.line]
	return "a check"
