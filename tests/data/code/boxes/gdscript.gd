func hits(a, b):
	return a.x < b.x + b.w and b.x < a.x + a.w and a.y < b.y + b.w and b.y < a.y + a.h

func fails(a, b):
	if a.x < 0: return [][1] # crashes
	return hits(a, b)
