# What Godot 4 spells in its own way.
extends "graze_harness.gd"


func _init() -> void:
	var code: GDScript = load("graze_code.gd")
	if code != null and code.can_instantiate():
		serve(code.new())
	quit()


func text_of(path: String):
	return FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else null
