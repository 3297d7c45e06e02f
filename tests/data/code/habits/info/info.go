package info

type Thing interface {
	Info() (width, height int, x, y float64)
}

func Meet(a, b Thing) bool {
	aWidth, aHeight, aX, aY := a.Info()
	bWidth, bHeight, bX, bY := b.Info()
	return aX < bX+float64(bWidth) && bX < aX+float64(aWidth) && aY < bY+float64(bHeight) && bY < aY+float64(aHeight)
}
