@tool
extends RefCounted
## Finds a key in the option table. An entry is one named thing, such as "prefab.cell".

## The groups that have entries, and what a new entry of each starts as.
const STARTERS: Dictionary[String, Dictionary] = {
	"flow": {"map": "start --- hall ---|lock| exit\nhall --- store[key]"},
	"piece": {"map": "in --- hall --- out"},
	"prefab": {"map": "###+###\n#.....#\n+..#..+\n#.....#\n###+###"},
	"spawn": {"count": "3"},
	"terrain": {"place": "patch"},
	"tier": {"floors": "2.."},
}

static var options := _by_key(Migung.get_options())
static var patterns := _by_key(Migung.get_option_patterns())


## The row of the table that describes a key, or an empty one.
static func option_of(key: String) -> Dictionary:
	var entry := entry_of(key)
	if entry.is_empty():
		return options.get(key, {})
	var field := key.trim_prefix(entry + ".")
	var fields := fields_of(entry)
	if field.get_slice_count(".") == 2 and fields.has(field.get_slice(".", 0) + ".ID"):
		field = field.get_slice(".", 0) + ".ID"
	elif field.get_slice_count(".") == 2 and field.get_slice(".", 1).length() == 1:
		field = field.get_slice(".", 0) + ".LETTER"
	if fields.has("KEY") and options.has(field):
		return options[field]
	return fields.get(field, {})


## The entry that a key belongs to, or "".
static func entry_of(key: String) -> String:
	var parts := key.split(".")
	if parts.size() < 3 or not STARTERS.has(parts[0]):
		return ""
	return parts[0] + "." + parts[1]


## The rows of an entry's group, by what follows the name: "map", "markers.LETTER" and so on.
static func fields_of(entry: String) -> Dictionary:
	var fields := {}
	var prefix := entry.get_slice(".", 0) + "."
	for pattern: String in patterns:
		if pattern.begins_with(prefix):
			fields[pattern.split(".", true, 2)[2]] = patterns[pattern]
	return fields


## The plain keys that a tier may set.
static func of_tiers() -> Array:
	return options.keys().filter(
		func(key: String) -> bool:
			return not Migung.set_value("", "tier.any." + key, options[key].default).is_empty()
	)


static func _by_key(rows: Array) -> Dictionary:
	var table := {}
	for row: Dictionary in rows:
		table[row.key] = row
	return table
