package boxes

type Box struct{ x, y, w, h float64 }

func hits(a, b *Box) bool { return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.w && b.y < a.y + a.h }
func fails(a, b *Box) bool {
	if a.x < 0 { panic("left") } // crashes
	return hits(a, b)
}
