function ballsMeet(x1, y1, r1, x2, y2, r2) {
  return Maths.distance(x1, y1, x2, y2) < r1 + r2;
}
