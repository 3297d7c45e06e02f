# Feeds cases to the adapter, in what Godot 3 and 4 have in common. core/code/runner/runner.cpp describes the
# lines. Godot cannot read a pipe, so each batch comes as a file.
extends SceneTree


func serve(code: Object) -> void:
	printerr("@graze ready")
	var batch := 1
	while true:
		var text = call("text_of", "batch-%s-%d" % [OS.get_environment("GRAZE_RUN"), batch])
		if text == null:
			OS.delay_usec(300)
			continue
		for line in text.split("\n", false):
			printerr("@graze = ", reply(code.graze_call(numbers_in(line))))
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
