package mixed

type Pad struct {
	owner  *engine.Node
	radius float32
}

func (a *Pad) Meets(b *Pad) bool {
	dx, dy := a.owner.X-b.owner.X, a.owner.Y-b.owner.Y
	return dx*dx+dy*dy < (a.radius+b.radius)*(a.radius+b.radius)
}

func HullHolds(points []planar.Vec2, point planar.Vec2) bool {
	left, right := false, false
	for i := range len(points) {
		side := points[(i+1)%len(points)].Sub(points[i]).Ortho().Dot(point.Sub(points[i]))
		left, right = left || side > 0, right || side < 0
	}
	return !(left && right)
}
