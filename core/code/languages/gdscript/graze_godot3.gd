# Feeds cases to the adapter in Godot 3. core/code/runner/runner.cpp describes the lines.
# Godot cannot read a pipe, so each batch comes as a file.
extends SceneTree


func _init() -> void:
	var script: GDScript = load("graze_code.gd")
	if script == null or not script.can_instance():
		quit()
		return
	var code: Object = script.new()
	printerr("@graze ready")
	var batch := 1
	while true:
		var path := "batch-%s-%d" % [OS.get_environment("GRAZE_RUN"), batch]
		var file := File.new()
		if file.open(path, File.READ) != OK:
			OS.delay_usec(300)
			continue
		for line in file.get_as_text().split("\n", false):
			printerr("@graze = ", reply(code.graze_call(numbers_in(line))))
		file.close()
		batch += 1


func reply(result) -> String:
	if typeof(result) == TYPE_INT or typeof(result) == TYPE_REAL:
		return str(result)
	return "y" if result or typeof(result) == TYPE_VECTOR2 else "n"


# split_floats would round them to 32 bits.
func numbers_in(line: String) -> Array:
	var numbers := []
	for word in line.split(" "):
		numbers.append(float(word))
	return numbers
