def rect_meets_circle(circle_pos, circle_size, rect_pos, rect_size):
    dx = max(rect_pos.x - circle_pos.x, 0, circle_pos.x - rect_pos.x - rect_size.x) / circle_size.x
    dy = max(rect_pos.y - circle_pos.y, 0, circle_pos.y - rect_pos.y - rect_size.y) / circle_size.y
    return dx * dx + dy * dy < 1
