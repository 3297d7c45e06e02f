boolean leapsOn(Pad pad, float x, float y) {
  return squared(x - pad.x) + squared(y - pad.y) < squared(pad.radius);
}
