package mixed

type Pad struct {
	owner  *engine.Node
	radius float32
}

func (a *Pad) Meets(b *Pad) bool {
	dx, dy := a.owner.X-b.owner.X, a.owner.Y-b.owner.Y
	return dx*dx+dy*dy < (a.radius+b.radius)*(a.radius+b.radius)
}
