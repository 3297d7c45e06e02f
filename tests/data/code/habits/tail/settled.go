package game

type Crate struct{ X, Y, W, H float64 }

func Bumps(a, b Crate) bool {
	across := min(a.X+a.W, b.X+b.W) - max(a.X, b.X)
	down := min(a.Y+a.H, b.Y+b.H) - max(a.Y, b.Y)
	area := across * down
	if across <= 0 || down <= 0 {
		return false
	}
	loudness := mixer.Scale(area)
	if loudness < 1 {
		return true
	}
	mixer.Play("thud", loudness)
	return true
}
