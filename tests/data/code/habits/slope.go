package main

func gap(p, centre Vec) (dx, dy float64) {
	dx, dy = p.X-centre.X, p.Y-centre.Y
	return
}

func Inside(p, centre Vec, radius float64) bool {
	x, y := gap(p, centre)
	return x*x+y*y < radius*radius
}
