package yard

type Vec[T ~int | ~float64] struct{ X, Y T }

type Well struct {
	Centre struct{ X, Y float64 }
	Radius float64
}

func (w Well) Holds(p Vec[float64]) bool {
	dx, dy := p.X-w.Centre.X, p.Y-w.Centre.Y
	return dx*dx+dy*dy < w.Radius*w.Radius
}
