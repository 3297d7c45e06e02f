extends Node2D

var width = 16
var height = 16
var right: float:
	get:
		return position.x + width
var bottom: get = get_bottom


func get_bottom():
	return position.y + height


func is_hovered():
	var mouse = get_global_mouse_position()
	return mouse.x > position.x and mouse.x < self.right and mouse.y > position.y and mouse.y < self.bottom


func holds(node, point: Vector2i):
	return node.get_position().distance_to(point) < node.radius
