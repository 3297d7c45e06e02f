# Writes a recording for Graze, from Godot 3 or 4. Save this as graze_recorder.gd, and add to your game:
#
#     var rec = preload("graze_recorder.gd").new(FileAccess.open("res://run.jsonl", FileAccess.WRITE))
#     rec.rect("wall 1", Rect2(0, 64, 16, 16))    # each solid once, by a name of its own
#     # In every physics frame, after the collisions:
#     rec.rect("player", Rect2(position - size / 2, size))    # where it is now
#     rec.wanted(velocity_before * delta)                     # the move that it tried
#     rec.end_frame()
#
# In Godot 3, give it a File that is open for writing. Then run: graze run.jsonl

var _file
var _frame: int = 0
var _shapes: String = ""
var _gone: String = ""
var _values: String = ""


func _init(file) -> void:
	_file = file


func rect(name: String, box: Rect2) -> void:
	var numbers: Array = [_number(box.position.x), _number(box.position.y), _number(box.size.x), _number(box.size.y)]
	_shape(name, "rect", '"x":%s,"y":%s,"w":%s,"h":%s' % numbers)


func circle(name: String, centre: Vector2, radius: float) -> void:
	_shape(name, "circle", '"x":%s,"y":%s,"r":%s' % [_number(centre.x), _number(centre.y), _number(radius)])


# Each point is a Vector2, in global coordinates.
func polygon(name: String, points) -> void:
	var listed: String = ""
	for point in points:
		listed += ("" if listed == "" else ",") + _pair(point)
	_shape(name, "polygon", '"points":[%s]' % listed)


# Of the last shape: its speed times the frame's time, before any collision.
func wanted(move: Vector2) -> void:
	_shapes += ',"move":' + _pair(move)


# Of the last shape, if it is not plainly solid: "one-way", "trigger", "hazard" and so on.
func role(word: String) -> void:
	_shapes += ',"role":' + _text(word)


# Anything that you want to see beside this frame.
func value(key: String, shown) -> void:
	_values += "," + _text(key) + ":"
	if shown is bool:
		_values += "true" if shown else "false"
	elif shown is int or shown is float:
		_values += _number(shown)
	else:
		_values += _text(str(shown))


func gone(name: String) -> void:
	_gone += ("" if _gone == "" else ",") + _text(name)


func end_frame() -> void:
	var closing: String = "" if _shapes == "" else "}"
	_file.store_line('{"frame":%d,"shapes":[%s],"gone":[%s]%s}' % [_frame, _shapes + closing, _gone, _values])
	if _file.has_method("flush"):
		_file.flush()
	_frame += 1
	_shapes = ""
	_gone = ""
	_values = ""


func _shape(name: String, type: String, numbers: String) -> void:
	_shapes += ("" if _shapes == "" else "},") + '{"name":%s,"type":"%s",%s' % [_text(name), type, numbers]


func _pair(point: Vector2) -> String:
	return "[%s,%s]" % [_number(point.x), _number(point.y)]


func _number(number: float) -> String:
	if is_nan(number) or is_inf(number):
		return _text(str(number))
	return ("%.9f" % number).replace(",", ".").rstrip("0").rstrip(".")


func _text(plain: String) -> String:
	var escaped: String = plain.replace("\\", "\\\\").replace('"', '\\"')
	for code in range(1, 32):
		escaped = escaped.replace(char(code), "\\" + "u%04x" % code)
	return '"' + escaped + '"'
