return {
  touch = function(a, b) return a.pos:dist(b.pos) < a.r + b.r end,
}
