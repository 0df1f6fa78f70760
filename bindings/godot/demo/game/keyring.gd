extends RefCounted
## The keys that are held on one floor. A named key is kept, and a small key is used up.

var _locks: Array[Dictionary]
var _opens: Dictionary[int, bool] = {}
var _small_keys := 0


func _init(level: MigungFloor) -> void:
	_locks = level.get_locks()


func add(lock: int) -> void:
	if _is_small(lock):
		_small_keys += 1
	else:
		_opens[lock] = true


func unlock(lock: int) -> bool:
	if _is_small(lock) and not _opens.has(lock) and _small_keys > 0:
		_small_keys -= 1
		_opens[lock] = true
	return _opens.has(lock)


## Only a floor with a flow names its locks.
func name_of(lock: int) -> String:
	if lock >= _locks.size():
		return "key %d" % (lock + 1)
	return "a small key" if _is_small(lock) else "the %s key" % _locks[lock].name


func describe() -> String:
	var held := PackedStringArray()
	for lock in _opens:
		if not _is_small(lock):
			held.append(name_of(lock))
	if _small_keys > 0:
		held.append("small keys × %d" % _small_keys)
	return "no keys" if held.is_empty() else ", ".join(held)


func _is_small(lock: int) -> bool:
	return lock < _locks.size() and _locks[lock].small
