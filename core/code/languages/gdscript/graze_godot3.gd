# What Godot 3 spells in its own way.
extends "graze_harness.gd"


func _init() -> void:
	var code: GDScript = load("graze_code.gd")
	if code != null and code.can_instance():
		serve(code.new())
	quit()


func text_of(path: String):
	var file := File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else null
