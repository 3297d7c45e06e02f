# Feeds cases to the adapter in Godot 4. core/code/runner/runner.cpp describes the lines.
# Godot cannot read a pipe, so each batch comes as a file.
extends SceneTree


func _init() -> void:
	var script: GDScript = load("graze_code.gd")
	if script == null or not script.can_instantiate():
		quit()
		return
	var code: Object = script.new()
	printerr("@graze ready")
	var batch := 1
	while true:
		var path := "batch-%s-%d" % [OS.get_environment("GRAZE_RUN"), batch]
		var file := FileAccess.open(path, FileAccess.READ)
		if file == null:
			OS.delay_usec(300)
			continue
		for line in file.get_as_text().split("\n", false):
			printerr("@graze = ", reply(code.graze_call(line.split_floats(" "))))
		file.close()
		batch += 1


func reply(result) -> String:
	if typeof(result) == TYPE_INT or typeof(result) == TYPE_FLOAT:
		return str(result)
	return "y" if result or typeof(result) == TYPE_VECTOR2 else "n"
