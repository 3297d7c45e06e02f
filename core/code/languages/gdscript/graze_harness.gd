# Feeds cases to the adapter, in what Godot 3 and 4 have in common. core/code/runner/runner.cpp describes the
# lines. Godot cannot read a pipe, so each batch comes as a file.
extends SceneTree

var said := ""


func serve(code: Object) -> void:
	code.set("graze_harness", self)
	printerr("@graze ready")
	var batch := 1
	while true:
		var text = call("text_of", "batch-%s-%d" % [OS.get_environment("GRAZE_RUN"), batch])
		if text == null:
			OS.delay_usec(300)
			continue
		for line in text.split("\n", false):
			said = ""
			var result := reply(code.graze_call(numbers_in(line)))
			printerr("@graze = ", result, said)
		batch += 1


func reply(result) -> String:
	if result is int or result is float:
		return str(result)
	return "y" if result or result is Vector2 else "n"


# In Godot 3, split_floats would round them to 32 bits.
func numbers_in(line: String) -> Array:
	var numbers := []
	for word in line.split(" "):
		numbers.append(float(word))
	return numbers


# Reports each number and boolean in a value.
func out(path: String, value, depth: int) -> void:
	if value is bool:
		said += " %s=%d" % [path.insert(1 if path.begins_with("^") else 0, "?"), int(value)]
	elif value is int or value is float:
		said += " %s=%s" % [path, "%.12f" % value if abs(value) < 1e15 else str(value)]
	elif depth > 3:
		return
	elif value is Vector2:
		out(path + ".x", value.x, depth)
		out(path + ".y", value.y, depth)
	elif value is Rect2:
		out(path + ".position", value.position, depth)
	elif value is Dictionary:
		for key in value:
			if key is String and key.is_valid_identifier():
				out("%s['%s']" % [path, key], value[key], depth + 1)
	elif value is Array:
		for index in int(min(value.size(), 8 if depth == 0 else 2)):
			out("%s[%d]" % [path, index], value[index], depth + 1)
	elif value is Object and value != self:
		for field in value.get_property_list():
			if field.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				out(path + "." + field.name, value.get(field.name), depth + 1)
